import type { Bbox } from "../geometry/bbox.ts";
import { normalizeName, toText } from "../properties/names.ts";
import { prepareQuery } from "../readonly-db.ts";
import type { FeatureEntry, GeometryKind } from "../schemas/map.ts";
import type { ColumnProfile } from "../style/profiles.ts";
import { getColorClass, getSymbolSize } from "../style/values.ts";
import { findNumbersByName, readFeature } from "./feature-blocks.ts";
import type { Layer, StoredMap } from "./maps.ts";

interface FeatureRow extends FeatureEntry {
  layerId: number;
  bbox: Bbox;
  properties: Record<string, unknown>;
}

/** The label and symbol of a feature under its layer's style. */
export interface FeatureStyle {
  number: number;
  layerId: number;
  name: string | null;
  /** An index into the legend's classes. Null if the value is missing or the layer has no color legend. */
  colorClass: number | null;
  /** From 0 to 1, proportional to the symbol's radius. */
  size: number | null;
}

// The writer stored an object.
const parseProperties = (json: string): Record<string, unknown> =>
  JSON.parse(json) as Record<string, unknown>;

export function findLayerByFeature({ layers }: StoredMap, feature: number): Layer | undefined {
  return layers.find(({ offset, metadata }) => feature > offset && feature <= offset + metadata.featureCount);
}

function readOutline(
  { file, offset }: Layer,
  number: number,
): { kind: GeometryKind; bbox: string } | undefined {
  return prepareQuery<{ kind: GeometryKind; bbox: string }>(
    file,
    "SELECT kind, bbox FROM outlines WHERE number = ?",
  ).get(number - offset);
}

function readEntry(layer: Layer, number: number, kind: GeometryKind = "point"): FeatureEntry {
  const { name, anchor } = readFeature(layer.file, number - layer.offset);

  return { number, kind, name, lat: anchor[1], lon: anchor[0] };
}

export function findFeature(map: StoredMap, number: number): FeatureRow | undefined {
  const layer = findLayerByFeature(map, number);
  if (!layer) return undefined;

  const outline = readOutline(layer, number);
  const entry = readEntry(layer, number, outline?.kind);

  return {
    ...entry,
    layerId: layer.id,
    // `LayerWriter` stored a `Bbox`.
    bbox: outline ? (JSON.parse(outline.bbox) as Bbox) : [entry.lon, entry.lat, entry.lon, entry.lat],
    properties: parseProperties(readFeature(layer.file, number - layer.offset).properties),
  };
}

/** Returns feature `number` as GeoJSON text in WGS 84, at full precision. The stored JSON is not parsed. */
export function getFeatureGeoJson(map: StoredMap, number: number): string {
  const layer = findLayerByFeature(map, number);
  if (!layer) throw new RangeError(`Feature number ${number} is not in a visible layer.`);

  const { file, offset } = layer;
  const { anchor, properties } = readFeature(file, number - offset);
  const outline = prepareQuery<string>(file, "SELECT geometry FROM outlines WHERE number = ?")
    .pluck()
    .get(number - offset);
  const geometry = outline ?? JSON.stringify({ type: "Point", coordinates: anchor });

  return `{"type":"Feature","properties":${properties},"geometry":${geometry}}`;
}

export function getFeatureStyles(map: StoredMap, numbers: number[]): FeatureStyle[] {
  return [...new Set(Uint32Array.from(numbers).sort())].flatMap((number) => {
    const layer = findLayerByFeature(map, number);
    if (!layer) return [];

    const { id: layerId, file, offset, legend, style } = layer;
    const stored = readFeature(file, number - offset);
    const isStyled = legend.color !== null || legend.size !== null || style.labelBy !== undefined;
    const properties = isStyled ? parseProperties(stored.properties) : {};

    return {
      number,
      layerId,
      name:
        style.labelBy === undefined ? stored.name : normalizeName(toText(properties[style.labelBy])) || null,
      colorClass: legend.color && getColorClass(legend.color, properties[legend.color.column]),
      size: legend.size && getSymbolSize(legend.size, properties[legend.size.column]),
    };
  });
}

/** Lists features by layer, in source order. `search` must already be folded. */
export function listFeatures(
  map: StoredMap,
  { offset: start, limit, search = "" }: { offset: number; limit: number; search?: string },
): { rows: FeatureEntry[]; total: number } {
  const rows: FeatureEntry[] = [];
  let total = 0;

  for (const layer of map.layers) {
    const matches = search === "" ? undefined : findNumbersByName(layer.file, search);
    const count = matches?.length ?? layer.metadata.featureCount;

    for (let index = Math.max(0, start - total); index < count && rows.length < limit; index++) {
      const number = layer.offset + (matches?.[index] ?? index + 1);

      rows.push(readEntry(layer, number, readOutline(layer, number)?.kind));
    }

    total += count;
  }

  return { rows, total };
}

/** Reads the column profiles that the import stored in `file`. */
export function readProfiles(file: string): Map<string, ColumnProfile> {
  const rows = prepareQuery<{ name: string; profile: string }>(
    file,
    "SELECT * FROM columns ORDER BY rowid",
  ).all();

  // The writer stored profiles.
  return new Map(rows.map(({ name, profile }) => [name, JSON.parse(profile) as ColumnProfile]));
}
