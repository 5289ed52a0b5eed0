import { quoted } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import { roundDegrees } from "../geometry/bbox.ts";
import type {
  AmbiguousName,
  FeatureEntry,
  GeometryKind,
  LayerEntry,
  MapSummary,
  Totals,
} from "../schemas/map.ts";

const PREPOSITIONS: Record<GeometryKind, string> = { point: "at", line: "through", area: "around" };

export function formatFeature({ number, kind, name, lat, lon }: FeatureEntry): string {
  const nameText = name === null ? "" : ` ${quoted(name)}`;

  return `${kind} no. ${number}${nameText} ${PREPOSITIONS[kind]} lat ${roundDegrees(lat)}, lon ${roundDegrees(lon)}`;
}

export function formatBbox([west = 0, south, east = 0, north]: number[]): string {
  const sides = `west ${roundDegrees(west)}, south ${roundDegrees(south)}, east ${roundDegrees(east)}, north ${roundDegrees(north)}`;

  return `Bounds: ${sides}${west > east ? " (across 180°)" : ""}.`;
}

function formatList(heading: string, names: string[], total = names.length): string[] {
  const more = total > names.length ? ` and ${total - names.length} more` : "";

  return total === 0 ? [] : [`${heading}: ${names.map((name) => quoted(name)).join(", ")}${more}.`];
}

function formatAmbiguousNames(ambiguousNames: AmbiguousName[], total: number): string[] {
  if (total === 0) return [];

  return [
    `Ambiguous, ${counted(total, "name")} (to choose otherwise, add the region or country):`,
    ...ambiguousNames.map(
      ({ query, chosen, others }) => `- ${quoted(query)} is shown as ${chosen}. Also: ${others.join("; ")}.`,
    ),
  ];
}

function formatTotals({ column, aggregate, top, matched, unmatched }: Totals): string[] {
  const formatNumber = (value: number | null): string =>
    value?.toLocaleString("en", { maximumSignificantDigits: 15 }) ?? "none";
  const formatSubtotal = ({ rows, value }: Totals["matched"]): string =>
    `${formatNumber(value)} in ${counted(rows, "row")}`;
  const subject = column === null ? "Rows" : `The ${aggregate} of ${quoted(column)}`;

  return [
    `${subject} by place, highest first: ${top.map(({ name, value }) => `${name} ${formatNumber(value)}`).join("; ") || "none"}.`,
    `On the map: ${formatSubtotal(matched)}. Unmatched: ${formatSubtotal(unmatched)}.`,
  ];
}

function formatLayer({
  layerId,
  name,
  status,
  percent,
  error,
  hidden,
  featureCount,
  color,
  legend,
}: LayerEntry): string {
  const prefix = `Layer ${layerId} ${quoted(name)}`;
  if (status === "loading") return `${prefix} is loading (${percent}%).`;
  if (status === "failed") return `${prefix} failed: ${error}`;

  const styleParts = [
    legend.color ? `coloured by ${quoted(legend.color.column)}` : color,
    ...(legend.size ? [`sized by ${quoted(legend.size.column)}`] : []),
    ...(hidden ? ["hidden"] : []),
  ];

  return `${prefix}: ${counted(featureCount, "feature")}, ${styleParts.join(", ")}.`;
}

export function formatMap(map: MapSummary): string {
  const kinds = Object.entries(map.kinds).flatMap(([kind, count]) =>
    count > 0 ? [counted(count, kind)] : [],
  );
  const unlistedCount = map.featureCount - map.features.length;
  const prefix = `Map ${quoted(map.title)} (mapId ${map.mapId})`;

  return [
    map.status === "loading"
      ? `${prefix} is loading, and the view will fill by itself. For the result, call show_map with the mapId.`
      : `${prefix} has ${counted(map.featureCount, "feature")}${kinds.length > 0 ? `: ${kinds.join(", ")}` : ""}.`,
    ...map.layers.map(formatLayer),
    ...(map.bbox ? [formatBbox(map.bbox)] : []),
    ...(map.totals ? formatTotals(map.totals) : []),
    ...(map.skipped > 0 ? [`Not shown: ${map.skipped.toLocaleString("en")}.`] : []),
    ...formatList(
      "Unresolved (check the spelling, or give coordinates)",
      map.unresolved,
      map.unresolvedCount,
    ),
    ...formatAmbiguousNames(map.ambiguous, map.ambiguousCount),
    ...map.notes,
    ...formatList("Properties", map.properties),
    ...map.features.map((feature) => `- ${formatFeature(feature)}`),
    ...(unlistedCount > 0 ? [`… and ${unlistedCount.toLocaleString("en")} more.`] : []),
  ].join("\n");
}
