// Derives the offline gazetteer from GeoNames, ISO 3166, CLDR and Natural Earth data.
import Sqlite from "better-sqlite3";
import iso from "i18n-iso-countries";
import { renameSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GAZETTEER_FILE, GAZETTEER_SCHEMA } from "../src/gazetteer/model.ts";
import { toNameKey } from "../src/gazetteer/name-key.ts";
import { loadCities, loadDivisions, type City } from "./places/cities.ts";
import {
  getCityNames,
  getCountryName,
  getCountryNames,
  getDivisionNames,
  type TypedName,
} from "./places/names.ts";
import { findInteriorPosition, loadCountryShapes, loadRegionShapes, type Polygon } from "./places/shapes.ts";

/** Weight multipliers for a capital, a city section, and historical, abandoned and destroyed places. */
const FEATURE_CODE_WEIGHTS: Record<string, number> = { PPLC: 3, PPLX: 0.3, PPLH: 0.1, PPLQ: 0.1, PPLW: 0.1 };
const DEFAULT_POPULATION = 500;

interface PlaceRow {
  kind: string;
  name: string;
  code?: string;
  countryId?: number;
  regionId?: number;
  countyId?: number;
  lat: number;
  lon: number;
  population?: number | null;
  weight: number;
}

const sumPopulation = (towns: City[]): number =>
  towns.reduce((sum, town) => sum + (town.population ?? DEFAULT_POPULATION), 0);

/** Returns an area's weight and position: inside `polygons`, or else at the town nearest the centroid of `towns`. */
function summarizeArea(
  towns: City[],
  polygons: Polygon[] = [],
): Pick<PlaceRow, "lat" | "lon" | "weight"> | undefined {
  const getMean = (axis: "lat" | "lon"): number =>
    towns.reduce((sum, town) => sum + town[axis], 0) / towns.length;
  const [meanLon, meanLat] = [getMean("lon"), getMean("lat")];
  const getDistance = ({ lon, lat }: City): number => Math.hypot(lon - meanLon, lat - meanLat);

  const [centralTown] = towns.toSorted((a, b) => getDistance(a) - getDistance(b));
  const position = findInteriorPosition(polygons) ?? (centralTown && [centralTown.lon, centralTown.lat]);

  return (
    position && {
      lon: Number(position[0].toFixed(4)),
      lat: Number(position[1].toFixed(4)),
      weight: sumPopulation(towns),
    }
  );
}

/** Returns a function that inserts a place and returns its ID. Of `names` with the same key, the first wins. */
function createPlaceWriter(
  db: Sqlite.Database,
): (row: PlaceRow, names: TypedName[], polygons?: Polygon[]) => number {
  const insertPlace = db.prepare("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  const addName = db.prepare("INSERT OR IGNORE INTO names VALUES (?, ?, ?)");
  const addShape = db.prepare("INSERT INTO shapes VALUES (?, ?)");
  let id = 0;

  return (
    { kind, name, code, countryId, regionId, countyId, lat, lon, population, weight },
    names,
    polygons,
  ) => {
    insertPlace.run(
      ++id,
      kind,
      name,
      code,
      countryId ?? id,
      regionId,
      countyId,
      lat,
      lon,
      population,
      Math.round(weight),
    );

    for (const [index, [alias, nameType]] of names.entries()) {
      if (names.findIndex(([earlier]) => earlier === alias) === index)
        addName.run(toNameKey(alias) || alias, id, nameType);
    }

    if (polygons) addShape.run(id, JSON.stringify({ type: "MultiPolygon", coordinates: polygons }));

    return id;
  };
}

async function insertPlaces(db: Sqlite.Database): Promise<void> {
  const addPlace = createPlaceWriter(db);
  const cities = loadCities().sort((a, b) => (b.population ?? 0) - (a.population ?? 0));
  const [countries, regions] = [await loadCountryShapes(cities), await loadRegionShapes(cities)];
  const ids = new Map<string, number>();

  const byCountry = Map.groupBy(cities, ({ country }) => country);

  for (const code of Object.keys(iso.getAlpha2Codes())) {
    const polygons = countries.get(code);
    const area = summarizeArea(byCountry.get(code) ?? [], polygons);

    if (area)
      ids.set(
        code,
        addPlace(
          { kind: "country", name: getCountryName(code), code, ...area },
          getCountryNames(code),
          polygons,
        ),
      );
  }

  for (const [kind, names] of [
    ["region", loadDivisions(1)],
    ["county", loadDivisions(2)],
  ] as const) {
    for (const [code, towns] of Map.groupBy(cities, (city) => city[kind])) {
      const [name, country, shape] = [names.get(code), code.slice(0, 2), regions.get(code)];
      const [countryId, area] = [ids.get(country), summarizeArea(towns, shape?.polygons)];
      if (name === undefined || countryId === undefined || !area) continue;

      // For these countries, GeoNames uses the postal abbreviation as the region code.
      const postal = /^(US|CH)\.(\w\w)$/.exec(code)?.[2] ?? shape?.postal;
      const regionId = kind === "county" ? ids.get(code.replace(/\.[^.]*$/, "")) : undefined;

      ids.set(
        code,
        addPlace(
          { kind, name, countryId, regionId, ...area },
          getDivisionNames(country, name, postal),
          shape?.polygons,
        ),
      );
    }
  }

  const seen = new Set<string>();

  for (const city of cities) {
    const { name, country, lat, lon, population } = city;
    const [countryId, regionId, countyId] = [country, city.region, city.county].map((code) => ids.get(code));
    const weight = sumPopulation([city]) * (FEATURE_CODE_WEIGHTS[city.featureCode] ?? 1);
    const names = getCityNames(country, name, city.aliases, !seen.has(country + name));

    seen.add(country + name);
    if (countryId)
      addPlace({ kind: "city", name, countryId, regionId, countyId, lat, lon, population, weight }, names);
  }
}

export async function writeGazetteer(): Promise<void> {
  const file = fileURLToPath(new URL(`../${GAZETTEER_FILE}`, import.meta.url));
  const db = new Sqlite(":memory:");

  db.exec(`${GAZETTEER_SCHEMA}; BEGIN`);
  await insertPlaces(db);
  db.exec("COMMIT");

  rmSync(`${file}.new`, { force: true });
  db.prepare("VACUUM INTO ?").run(`${file}.new`);
  renameSync(`${file}.new`, file);
}
