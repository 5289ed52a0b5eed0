import * as z from "zod";
import { COLORS, Legend } from "./style.ts";

export const MapId = z.string().describe("The id of a map, from show_map");

export const GeometryKind = z.enum(["point", "line", "area"]);
export type GeometryKind = z.infer<typeof GeometryKind>;

export const Bbox = z
  .array(z.number())
  .length(4)
  .describe("West, south, east, north. West is greater than east when the box crosses 180°");

export const FeatureEntry = z.object({
  number: z.int().describe("Its number on the map, from 1"),
  kind: GeometryKind,
  name: z.string().nullable(),
  lat: z.number(),
  lon: z.number().describe("With lat, the point itself or a position on the line or in the area"),
});
export type FeatureEntry = z.infer<typeof FeatureEntry>;

const KindCounts = z.object({ point: z.int(), line: z.int(), area: z.int() });

const AmbiguousName = z.object({ query: z.string(), chosen: z.string(), others: z.array(z.string()) });
export type AmbiguousName = z.infer<typeof AmbiguousName>;

export const AGGREGATES = ["sum", "mean", "median", "min", "max", "count"] as const;
export type Aggregate = (typeof AGGREGATES)[number];

const Totals = z.object({
  column: z.string().nullable(),
  aggregate: z.enum(AGGREGATES),
  top: z.array(z.object({ name: z.string(), value: z.number() })).describe("The highest values"),
  matched: z.object({ rows: z.int(), value: z.number().nullable() }),
  unmatched: z
    .object({ rows: z.int(), value: z.number().nullable() })
    .describe("The same aggregate of the rows that are not on the map"),
});
export type Totals = z.infer<typeof Totals>;

const LayerMetadata = z.object({
  featureCount: z.int().describe("Features on the map. One with several parts counts once"),
  kinds: KindCounts,
  bbox: Bbox.nullable(),
  properties: z.array(z.string()).describe("The first property names"),
  skipped: z.int().describe("Features or rows that could not be placed. The notes say why"),
  unresolved: z.array(z.string()).describe("The first names that were not found"),
  unresolvedCount: z.int(),
  ambiguous: z.array(AmbiguousName).describe("The first names that have close alternatives"),
  ambiguousCount: z.int(),
  totals: Totals.nullable().describe("For values by place, of the last such layer"),
  credits: z.array(z.string()),
  notes: z.array(z.string()),
});

/** The statistics and warnings of an import. Stored as JSON, so its keys must not change. */
export type LayerMetadata = z.infer<typeof LayerMetadata>;

export const LayerEntry = z.object({
  layerId: z.int(),
  name: z.string(),
  status: z.enum(["loading", "ready", "failed"]),
  percent: z.int(),
  error: z.string().nullable().describe("Why it failed"),
  hidden: z.boolean(),
  featureCount: z.int(),
  kinds: KindCounts,
  color: z.enum(COLORS),
  legend: Legend,
});
export type LayerEntry = z.infer<typeof LayerEntry>;

export const MapSummary = z.object({
  mapId: z.string(),
  status: z.enum(["loading", "ready"]),
  title: z.string(),
  ...LayerMetadata.shape,
  layers: z.array(LayerEntry).describe("Bottom first"),
  features: z.array(FeatureEntry).describe("The first features"),
});
export type MapSummary = z.infer<typeof MapSummary>;
