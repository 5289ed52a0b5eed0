import * as z from "zod";

export const PLACE_KINDS = ["country", "region", "city"] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export const Place = z.object({
  name: z.string(),
  kind: z.enum(PLACE_KINDS),
  region: z.string().nullable().describe("A city's state or province"),
  country: z.string(),
  countryCode: z.string(),
  lat: z.number(),
  lon: z.number(),
  population: z.int().nullable().describe("Of a city, where it is known"),
});
export type Place = z.infer<typeof Place>;

export const PlaceSearchResult = z.object({
  query: z.string(),
  places: z.array(Place).describe("Best first"),
  ambiguous: z.boolean().describe("Whether the first has close alternatives"),
  doubtful: z.boolean().describe("Whether the first is a town that may only share a landmark's name"),
});
export type PlaceSearchResult = z.infer<typeof PlaceSearchResult>;
