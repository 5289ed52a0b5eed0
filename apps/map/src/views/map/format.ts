import { counted, type Format } from "@oriel/view";
import type { BaseTile } from "../../schemas/basemap.ts";
import type { FeatureEntry, GeometryKind, MapSummary } from "../../schemas/map.ts";

export const KIND_NAMES: Record<GeometryKind, string> = { point: "Point", line: "Line", area: "Area" };

export function formatFeatureTitle({ name, kind, number }: FeatureEntry): string {
  return name ?? `${KIND_NAMES[kind]} ${number}`;
}

export function formatKindCounts({ kinds }: MapSummary, format: Format): string {
  return Object.entries(kinds)
    .flatMap(([kind, count]) => (count > 0 ? [counted(count, kind, format)] : []))
    .join(" · ");
}

const MAX_HEADING_NAMES = 3;

/** Summarizes the import warnings of `map` in one line. Returns "" if there are none. */
export function formatWarningSummary(map: MapSummary, format: Format): string {
  const { skipped, unresolved, unresolvedCount, ambiguousCount, totals, notes } = map;
  const listedNames = unresolved.slice(0, MAX_HEADING_NAMES);
  const unlistedCount = unresolvedCount - listedNames.length;
  const unmatchedSum = totals?.aggregate === "sum" && totals.unmatched.value;

  const parts = [
    skipped > 0 &&
      `${format.number(skipped)} not shown${unmatchedSum ? ` (${totals.column}: ${formatCompactNumber(unmatchedSum, format)})` : ""}`,
    listedNames.length > 0 && `Not found: ${listedNames.join("; ")}${unlistedCount > 0 ? "; …" : ""}`,
    ambiguousCount > 0 && `${counted(ambiguousCount, "name", format)} could mean another place`,
  ];

  return (
    parts.filter(Boolean).join(" · ") ||
    (notes.length > 0 ? `${counted(notes.length, "note", format)} on this data` : "")
  );
}

export function formatPosition({ lat, lon }: Pick<FeatureEntry, "lat" | "lon">, locale: string): string {
  const formatDegrees = (value: number): string =>
    Math.abs(value).toLocaleString(locale, { maximumFractionDigits: 5 });

  return `${formatDegrees(lat)}° ${lat < 0 ? "S" : "N"}, ${formatDegrees(lon)}° ${lon < 0 ? "W" : "E"}`;
}

/** Formats `value` for a legend or list. Values below 10,000, such as years, are not abbreviated or grouped. */
export function formatCompactNumber(value: number, format: Format): string {
  const magnitude = Math.abs(value);
  if (magnitude >= 10_000) return format.number(value, { notation: "compact", maximumSignificantDigits: 3 });

  return format.number(value, { maximumSignificantDigits: 4, useGrouping: false });
}

/** Formats class breaks compactly, or in full if distinct `values` would get the same label. */
export function formatBreaks(values: number[], format: Format): string[] {
  const compact = values.map((value) => formatCompactNumber(value, format));

  return new Set(compact).size === new Set(values).size
    ? compact
    : values.map((value) => format.number(value, { maximumSignificantDigits: 12 }));
}

/** The offline map's credit includes GeoNames, so the gazetteer's credit is added only if all tiles are street tiles. */
export function getCredits(baseTiles: BaseTile[], { credits }: MapSummary): string[] {
  const isAllStreets = baseTiles.every(({ source }) => source === "streets");

  return [...new Set([...baseTiles.map(({ credit }) => credit), ...(isAllStreets ? credits : [])])];
}
