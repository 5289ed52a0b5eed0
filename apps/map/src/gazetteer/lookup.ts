import { getDistanceKm } from "../geometry/measure.ts";
import type { PlaceKind } from "../schemas/place.ts";
import type { Candidate, Gazetteer } from "./gazetteer.ts";
import { NAME_TYPE, US_TERRITORIES } from "./model.ts";
import { mayBeNamesake, type Qualification } from "./namesakes.ts";
import { splitQuery } from "./split-query.ts";
import { isStopName } from "./stop-names.ts";

export interface PlaceMatch extends Candidate {
  kind: PlaceKind;
  /** Set on the best match if it is a town whose name probably refers to a landmark or a distant place. */
  doubtful?: boolean;
}

export interface LookupOptions {
  kind?: PlaceKind;
  /** Additional qualifiers: names of areas that must contain the match. */
  within?: string[];
}

const MAX_QUERY_LENGTH = 200;

/** Another match is a close alternative if it has at least this fraction of the best match's weight. */
const MIN_ALTERNATIVE_RATIO = 1 / 20;

/** A city outranks a region of equal population, and a main name outranks an alias. */
const REGION_WEIGHT_FACTOR = 1 / 4;
const ALIAS_WEIGHT_FACTOR = 1 / 10;

/** Aliases include historical names: "Victoria" must not resolve to Hong Kong because of its population. */
const MAX_ALIAS_WEIGHT = 200_000;

/** "Granada" is Spanish for Grenada, but a large city outranks a foreign country name. */
const FOREIGN_NAME_WEIGHT = 60_000;

/** A city of at least `weight` qualifies the places within `km`, as in "Westminster, London". */
const METROPOLIS = { weight: 500_000, km: 30 };

/** An acronym matches only cities of at least `weight`: "OSLO" and "ULM" do, "APAC" and "MAD" do not. */
const ACRONYM = { pattern: /^[A-Z]{2,4}$/, weight: 50_000 };

/** Matches "Washington State" and "Province of Quebec". */
const DIVISION_PATTERN = /^(?:state|province) of (.+)|^(.+?) (?:state|province|prefecture|region)\b(.*)/i;

const isCountryByName = ({ kind, nameType }: Candidate): boolean =>
  kind === "country" && (nameType === NAME_TYPE.main || nameType === NAME_TYPE.code);

function getRankingWeight({ kind, nameType, weight }: Candidate): number {
  if (kind === "country") return nameType === NAME_TYPE.foreign ? FOREIGN_NAME_WEIGHT + weight / 1e6 : weight;
  if (kind === "region") return weight * REGION_WEIGHT_FACTOR;

  if (nameType === NAME_TYPE.main) return weight;

  return Math.min(weight * ALIAS_WEIGHT_FACTOR, MAX_ALIAS_WEIGHT + weight / 1e6);
}

function isWithin(place: Candidate, area: Candidate): boolean {
  if (area.kind !== "city")
    return [place.id, place.countryId, place.regionId, place.countyId].includes(area.id);

  return (
    area.weight >= METROPOLIS.weight &&
    getDistanceKm([place.lon, place.lat], [area.lon, area.lat]) <= METROPOLIS.km
  );
}

/** Drops a region that contains a major city of the same name, such as Madrid or New York, but not Texas. */
function dropShadowedRegions(places: PlaceMatch[]): PlaceMatch[] {
  const isShadowedBy = (area: PlaceMatch, city: PlaceMatch): boolean =>
    city.kind === "city" &&
    isWithin(city, area) &&
    city.weight >= (city.nameType === NAME_TYPE.main ? MIN_ALTERNATIVE_RATIO : 1 / 2) * area.weight;

  return places.filter((area) => area.kind !== "region" || !places.some((city) => isShadowedBy(area, city)));
}

/** A county matches as a region only if `name` says "county" or similar, or in Britain, where "Kent" is usual. */
function toMatch(place: Candidate, name: string): PlaceMatch | undefined {
  const { kind } = place;
  if (kind !== "county") return { ...place, kind };

  return place.countryCode === "GB" || /\b(county|parish|landkreis)\b/i.test(name)
    ? { ...place, kind: "region" }
    : undefined;
}

function isOfKind(place: PlaceMatch, kind: PlaceKind): boolean {
  const isTerritory = place.kind === "country" && US_TERRITORIES.includes(place.countryCode);

  return place.kind === kind || (kind === "region" && isTerritory);
}

function findMatches(
  gazetteer: Gazetteer,
  name: string,
  qualifiers: string[],
  kind?: PlaceKind,
): PlaceMatch[] {
  // Without `kind`, a code must be uppercase ("no" and "can" are words), and a state code needs a qualifier.
  const allowsCode = (place: Candidate): boolean =>
    kind !== undefined ||
    (/^[A-Z][A-Z.-]+$/.test(name) && (place.kind === "country" || qualifiers.length > 0));

  const isAcronym = qualifiers.length === 0 && ACRONYM.pattern.test(name);

  let places = gazetteer
    .findByName(name)
    .map((place) => toMatch(place, name))
    .filter((place) => place !== undefined)
    .filter((place) => kind === undefined || isOfKind(place, kind))
    .filter((place) => place.nameType !== NAME_TYPE.code || allowsCode(place))
    .filter((place) => !isAcronym || place.kind !== "city" || place.weight >= ACRONYM.weight);

  let qualification: Qualification = qualifiers.length === 0 ? "none" : "weak";

  for (const qualifier of qualifiers) {
    const areas = places.length === 0 ? [] : gazetteer.findByName(qualifier);

    // In "Paris, Georgia" and "Springfield, New York", prefer the area to the surroundings of a city of that name.
    const inArea = places.filter((place) =>
      areas.some((area) => area.kind !== "city" && isWithin(place, area)),
    );
    places =
      inArea.length > 0 ? inArea : places.filter((place) => areas.some((area) => isWithin(place, area)));

    // A country is too large to confirm a town, and "Mount Rainier, Washington" is not the suburb of the capital.
    const isWeakQualifier = (area: Candidate): boolean =>
      area.kind === "country"
        ? places.every(({ countryId }) => countryId === area.id)
        : area.kind === "region" && inArea.length === 0;
    if (!areas.some(isWeakQualifier)) qualification = "strong";
  }

  // Only a country's main name has priority, not its code: "LA" is Los Angeles before Laos.
  const getPriority = (place: PlaceMatch): number =>
    Number(place.kind === "country" && place.nameType === NAME_TYPE.main);

  const ranked = dropShadowedRegions(places).sort(
    (a, b) => getPriority(b) - getPriority(a) || getRankingWeight(b) - getRankingWeight(a) || a.id - b.id,
  );

  const [best] = ranked;
  if (best?.kind === "city" && kind === undefined)
    best.doubtful = mayBeNamesake(best, {
      name,
      qualification,
      hasAlternatives: getAlternatives(ranked).length > 0,
    });

  return ranked;
}

/**
 * Returns the places that match `query`, such as "München" or "Paris, Texas", best first. There is no fuzzy matching,
 * and a place must satisfy every qualifier.
 */
export function lookUpPlace(
  gazetteer: Gazetteer,
  query: string,
  { kind, within = [] }: LookupOptions = {},
): PlaceMatch[] {
  const isQualified = within.length > 0 && !/^#?n\W/i.test(query);
  if (query.length > MAX_QUERY_LENGTH || (!isQualified && isStopName(query))) return [];

  for (const [name = "", ...qualifiers] of splitQuery(query.trim())) {
    const matches = findMatches(gazetteer, name, [...qualifiers, ...within], kind);
    if (matches.length > 0) return matches;
  }

  const [, after, before = after, rest = ""] = DIVISION_PATTERN.exec(query.trim()) ?? [];
  const mayBeRegion = before !== undefined && (kind ?? "region") === "region";

  return mayBeRegion ? lookUpPlace(gazetteer, before + rest, { kind: "region", within }) : [];
}

/** Returns the matches that are about as likely as the first. A city-state's own city is not an alternative. */
export function getAlternatives([chosen, ...others]: PlaceMatch[]): PlaceMatch[] {
  if (!chosen) return [];

  const isClose = (other: PlaceMatch): boolean =>
    isCountryByName(chosen)
      ? other.countryId !== chosen.id &&
        other.nameType !== NAME_TYPE.foreign &&
        other.weight >= MIN_ALTERNATIVE_RATIO * chosen.weight
      : getRankingWeight(other) >= MIN_ALTERNATIVE_RATIO * getRankingWeight(chosen);

  return others.filter(isClose);
}
