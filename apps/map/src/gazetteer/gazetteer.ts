import { LRUCache } from "lru-cache";
import path from "node:path";
import { prepareQuery } from "../readonly-db.ts";
import type { Place } from "../schemas/place.ts";
import { GAZETTEER_FILE } from "./model.ts";
import { toNameKey } from "./name-key.ts";

/** A place that matches a name. `nameType` is the `NAME_TYPE` of that name. */
export interface Candidate extends Omit<Place, "kind"> {
  id: number;
  kind: Place["kind"] | "county";
  countryId: number;
  regionId: number | null;
  countyId: number | null;
  weight: number;
  nameType: number;
}

const SELECT_BY_NAME = `
  SELECT matched.*, nameType, country.name AS country, country.code AS countryCode, region.name AS region
  FROM names JOIN places matched ON matched.id = names.place
  JOIN places country ON country.id = matched.countryId
  LEFT JOIN places region ON region.id = matched.regionId
  WHERE key = ?`;

export interface Gazetteer {
  findByName(name: string): readonly Candidate[];
  /** Returns the GeoJSON geometry of country or state `id`, if the gazetteer has one. */
  getShape(id: number): unknown;
}

/** Returns the gazetteer in `appDir`. Its database is opened on the first query. */
export function openGazetteer(appDir: string): Gazetteer {
  const file = path.join(appDir, GAZETTEER_FILE);

  // The rows of a table repeat the same few states and countries.
  const cache = new LRUCache<string, Candidate[]>({
    max: 1000,
    memoMethod: (name) => prepareQuery<Candidate>(file, SELECT_BY_NAME).all(toNameKey(name)),
  });

  return {
    findByName: (name) => cache.memo(name),

    getShape(id): unknown {
      const row = prepareQuery<{ geometry: string }>(file, "SELECT geometry FROM shapes WHERE place = ?").get(
        id,
      );

      return row && JSON.parse(row.geometry);
    },
  };
}
