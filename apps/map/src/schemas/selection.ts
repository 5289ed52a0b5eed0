import * as z from "zod";
import { Bbox, FeatureEntry } from "./map.ts";

/** Longer property values are truncated in results. */
export const MAX_VALUE_LENGTH = 1000;

/** In order of precedence, narrowest first. */
export const EXPORT_SCOPES = ["feature", "point", "box", "all"] as const;
export type ExportScope = (typeof EXPORT_SCOPES)[number];

const lon = z.number().min(-180).max(180);
const lat = z.number().min(-90).max(90);

export const LatLon = z.object({ lat, lon });
export type LatLon = z.infer<typeof LatLon>;

export const Box = Bbox.pipe(
  z.tuple([lon, lat, lon, lat]).refine(([, south, , north]) => south <= north, "South must not exceed north"),
).describe("West, south, east, north, in degrees. West is greater than east across 180°");
export type Box = z.output<typeof Box>;

/** The user's selection as stored. `feature` and `box` can both be set. */
export const Picks = z.object({
  feature: z.int().min(1).optional(),
  point: LatLon.optional(),
  box: Box.optional(),
});
export type Picks = z.input<typeof Picks>;
export type ParsedPicks = z.output<typeof Picks>;

/** The viewport in degrees, as stored and reported to the model. */
export const VisibleArea = z.object({ bbox: Box, zoom: z.number().min(0).max(30) });
export type VisibleArea = z.output<typeof VisibleArea>;

export const FeatureDetail = FeatureEntry.extend({
  layerId: z.int(),
  bbox: Bbox,
  properties: z.array(z.object({ name: z.string(), value: z.string() })),
  omittedProperties: z.int(),
});
export type FeatureDetail = z.infer<typeof FeatureDetail>;

export const Selection = z.object({
  mapId: z.string(),
  picked: FeatureDetail.nullable().describe("The picked feature"),
  point: LatLon.nullable().describe("The picked point"),
  box: z
    .object({ bbox: Bbox, featureCount: z.int(), features: z.array(FeatureEntry).describe("The first ones") })
    .nullable()
    .describe("The picked box, and what lies in it or reaches into it"),
  viewport: z.object({ bbox: Bbox, zoom: z.number() }).nullable().describe("The user's last viewport"),
});
export type Selection = z.infer<typeof Selection>;

export const FeatureSearchResult = z.object({
  mapId: z.string(),
  total: z.int().nullable().describe("All the features in the box. Null for a search near a point"),
  features: z.array(
    FeatureDetail.omit({ bbox: true }).extend({ km: z.number().optional().describe("To its nearest part") }),
  ),
  nextOffset: z.int().nullable().describe("The offset of the next page, if there is one"),
});
export type FeatureSearchResult = z.infer<typeof FeatureSearchResult>;
