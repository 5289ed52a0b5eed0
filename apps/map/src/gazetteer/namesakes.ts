// The gazetteer has no landmarks, but many towns are named after one. These heuristics detect a name that matches a
// town but probably refers to something else.
import type { Candidate } from "./gazetteer.ts";
import { splitWords, toNameKey } from "./name-key.ts";

/** Exclusive upper bounds of `Candidate.weight`. */
export const MAX_VILLAGE_WEIGHT = 10_000;
export const MAX_SMALL_TOWN_WEIGHT = 50_000;

const createKeySet = (...lists: string[]): Set<string> => new Set(lists.join("|").split("|").map(toNameKey));

const LANDMARK_WORDS = createKeySet(
  "mount|mt|mountain|mountains|peak|glacier|canyon|valley|desert|forest|lake|loch|lagoon|river|sea|cape|reef|rock",
  "island|isle|park|garden|gardens|square|plaza|gate|bridge|tower|wall|dam|castle|palace|house|hall|capitol",
  "abbey|cathedral|basilica|museum|opera|monument|memorial|stadium|zoo|airport|university|college|station",
  "chinatown|downtown|uptown|midtown|lac|lago|laguna|cabo|volcan|isla|parque|piazza|schloss|duomo",
);

/** Well-known landmarks that no other rule detects. */
const LANDMARKS = createKeySet(
  "Mont Blanc|Everest|Etna|Fuji|Ararat|Sinai|Ural|Olympus|Cappadocia|Arches|Zion|Mount Vernon|Monticello|Alamo",
  "Alhambra|Prado|Hermitage|Rialto|San Marco|St Peter|Belvedere|Notre Dame|Heathrow|Petra|Atlantis|Eden",
  "Copacabana|Corcovado|Maracanã|Pão de Açúcar|Hollywood|Broadway|Old Town",
);

/** Famous places with a more populous namesake. They require a qualifier. */
const NAMES_WITH_LARGER_NAMESAKES = createKeySet(
  "Westminster|Chelsea|Greenwich|Kensington|Troy|Sparta|Olympia|Babylon|Palmyra|Bethlehem",
);

/** Where towns are often named after places elsewhere: the Americas (west of 30° W) and `countries`. */
const NAMESAKE_REGIONS = { westOf: -30, countries: ["AU", "NZ", "PH", "ZA"] };

export const isLandmarkWord = (name: string): boolean => LANDMARK_WORDS.has(toNameKey(name));

/** How well a query's qualifiers confirm a town. `strong` is a region, a county or an unambiguous city. */
export type Qualification = "none" | "weak" | "strong";

export function mayBeNamesake(
  { weight, lon, countryCode }: Candidate,
  {
    name,
    qualification,
    hasAlternatives,
  }: { name: string; qualification: Qualification; hasAlternatives: boolean },
): boolean {
  if (qualification === "strong") return false;
  if (LANDMARKS.has(toNameKey(name))) return true;
  if (qualification === "none" && NAMES_WITH_LARGER_NAMESAKES.has(toNameKey(name))) return true;

  const isInNamesakeRegion =
    lon < NAMESAKE_REGIONS.westOf || NAMESAKE_REGIONS.countries.includes(countryCode);

  // Outside `NAMESAKE_REGIONS`, a town such as Bexhill-on-Sea or Waltham Abbey is the original.
  const minTrustedWeight =
    isInNamesakeRegion || isLandmarkWord(name) ? MAX_SMALL_TOWN_WEIGHT : MAX_VILLAGE_WEIGHT;
  if (weight < minTrustedWeight && splitWords(name).some(isLandmarkWord)) return true;

  return qualification === "none" && weight < MAX_VILLAGE_WEIGHT && (isInNamesakeRegion || hasAlternatives);
}
