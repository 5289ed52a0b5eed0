import { Reading as TableReading } from "@oriel/tabular/reading";
import * as z from "zod";
import { AGGREGATES } from "./map.ts";
import { PLACE_KINDS } from "./place.ts";

const OptionalName = z.string().max(300).optional();

/** The tool arguments that control parsing. */
export const ReadOptions = z.object({
  locationColumn: OptionalName.describe(
    "A table's column of country, state or city names, codes, WKT or 'lat, lon'",
  ),
  valueColumn: OptionalName.describe(
    "A column of numbers. With names, rows are totalled by place and countries are shaded",
  ),
  aggregate: z.enum(AGGREGATES).optional().describe("How to total by place. The default is sum"),
  latColumn: OptionalName.describe("Only if it is not found by its name"),
  lonColumn: OptionalName,
  placeKind: z
    .enum(PLACE_KINDS)
    .optional()
    .describe("What all the names are. A region is a state or province"),
  within: OptionalName.describe("The country or region that all the names are in"),
  crs: z
    .string()
    .max(4000)
    .optional()
    .describe('The system of coordinates that are not degrees, such as "EPSG:27700"'),
  swapCoordinates: z.boolean().optional().describe("The data has latitude and longitude the wrong way round"),
  ...TableReading.shape,
});
export type ReadOptions = z.infer<typeof ReadOptions>;

/** The options and environment that every reader receives. */
export interface ReadContext extends ReadOptions {
  appDir: string;
  /** Called with the fraction of the current file that has been read, from 0 to 1. */
  onProgress: (fraction: number) => void;
}
