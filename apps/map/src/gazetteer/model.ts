import type { Place } from "../schemas/place.ts";

export const GAZETTEER_FILE = "data/places.db";
export const GAZETTEER_CREDIT = "Places: GeoNames (CC BY 4.0)";

/** How a name relates to its place. `code` is an ISO or postal code; `foreign` is a country name in another language. */
export const NAME_TYPE = { main: 0, alias: 1, foreign: 2, code: 3 } as const;

/**
 * Counties serve mainly to qualify city names. `weight` approximates the population and is higher for a capital.
 * `shapes.geometry` is GeoJSON.
 */
export const GAZETTEER_SCHEMA = `
  CREATE TABLE places (
    id INTEGER PRIMARY KEY, kind TEXT, name TEXT, code TEXT, countryId INTEGER, regionId INTEGER, countyId INTEGER,
    lat REAL, lon REAL, population INTEGER, weight INTEGER
  );
  CREATE TABLE names (key TEXT, place INTEGER, nameType INTEGER, PRIMARY KEY (key, place)) WITHOUT ROWID;
  CREATE TABLE shapes (place INTEGER PRIMARY KEY, geometry TEXT);
`;

/** ISO 3166 lists these as countries, while US data lists them among the states. */
export const US_TERRITORIES = ["AS", "GU", "MP", "PR", "VI"];

export const getSovereignCode = ({ countryCode }: Place): string =>
  US_TERRITORIES.includes(countryCode) ? "US" : countryCode;

/** Formats a place with its region and country, such as "Paris, Texas, United States". */
export function formatFullName({ name, kind, region, country }: Place): string {
  return [name, region === name ? null : region, kind === "country" ? null : country]
    .filter(Boolean)
    .join(", ");
}
