import { PLACE_KINDS, type PlaceKind } from "../schemas/place.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { lookUpPlace, type PlaceMatch } from "./lookup.ts";
import { getSovereignCode } from "./model.ts";
import { MAX_SMALL_TOWN_WEIGHT } from "./namesakes.ts";

/** A column has one kind if that kind matches at least this fraction of the names that match any kind. */
const MIN_KIND_FRACTION = 0.75;

function findMostFrequentCountry(matches: PlaceMatch[][]): string | undefined {
  const counts = new Map<string, number>();

  for (const places of matches) {
    for (const id of new Set(places.map(getSovereignCode))) counts.set(id, (counts.get(id) ?? 0) + 1);
  }

  const [first, second] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && first[1] > (second?.[1] ?? 0) ? first[0] : undefined;
}

/**
 * Infers the place kind of a column from a sample of its `names` and the kind that its `heading` suggests. This makes
 * "Georgia" a state among states and "CA" Canada among countries, and keeps "Asia" from matching a town.
 */
export function inferPlaceKind(
  gazetteer: Gazetteer,
  names: string[],
  { kind, heading, within }: { kind?: PlaceKind; heading?: PlaceKind; within: string[] },
): { kind?: PlaceKind; likelyCountry?: string } {
  const lookUpAs = (kind: PlaceKind): PlaceMatch[][] =>
    names.map((name) => lookUpPlace(gazetteer, name, { kind, within }));
  const matches = { country: lookUpAs("country"), region: lookUpAs("region"), city: lookUpAs("city") };
  const regionsCountry = findMostFrequentCountry(matches.region);

  const isEvidence: Record<PlaceKind, (place: PlaceMatch) => boolean> = {
    country: () => true,
    region: (place) => regionsCountry === undefined || getSovereignCode(place) === regionsCountry,
    // Many villages share a name with a country or state, so only a large town is evidence.
    city: ({ weight }) => weight >= MAX_SMALL_TOWN_WEIGHT,
  };

  // Numbers are not evidence: they are ISO codes only if the heading says so.
  const matchesKind = (kind: PlaceKind, index: number): boolean =>
    /\D/.test(names[index] ?? "") && (matches[kind][index]?.some(isEvidence[kind]) ?? false);
  const countMatches = (kind: PlaceKind): number =>
    names.filter((_, index) => matchesKind(kind, index)).length;
  const matchedCount = names.filter((_, index) =>
    PLACE_KINDS.some((kind) => matchesKind(kind, index)),
  ).length;

  function detectKind(): PlaceKind | undefined {
    // A "State" column may contain countries, and a "Region" column anything.
    if (heading && (heading !== "region" || countMatches("region") >= matchedCount / 2)) return heading;

    const [best = "city"] = (["country", "city", "region"] as const).toSorted(
      (a, b) => countMatches(b) - countMatches(a),
    );
    return best !== "city" && matchedCount > 0 && countMatches(best) >= MIN_KIND_FRACTION * matchedCount
      ? best
      : undefined;
  }

  const chosen = kind ?? detectKind();
  return { kind: chosen, likelyCountry: chosen === "region" ? regionsCountry : undefined };
}
