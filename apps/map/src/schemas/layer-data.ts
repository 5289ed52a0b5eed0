import { GivenRows } from "@oriel/tabular/reading";
import * as z from "zod";

const Degrees = z.union([z.number(), z.string()]).nullish();

/** The data source of a layer. A call sets exactly one key. */
export const LayerData = z.object({
  path: z
    .string()
    .optional()
    .describe(
      "GeoJSON, TopoJSON, KML, KMZ, GPX, a shapefile, a ZIP, a table (CSV, XLSX, JSON, Parquet) or a folder of them",
    ),
  places: z
    .array(z.union([z.string(), z.looseObject({ name: z.string().nullish(), lat: Degrees, lon: Degrees })]))
    .optional()
    .describe(
      'Cities, states and countries by name, as "Paris, Texas", and anything else with lat and lon. Other fields become properties',
    ),
  rows: GivenRows.optional().describe("A table: objects, or arrays of which the first has the column names"),
  geojson: z
    .union([z.looseObject({}), z.array(z.unknown()), z.string()])
    .optional()
    .describe("A FeatureCollection, Feature or geometry, with longitude before latitude"),
});
export type LayerData = z.infer<typeof LayerData>;
