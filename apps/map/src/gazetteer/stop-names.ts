import { toNameKey } from "./name-key.ts";

const PLACEHOLDER_PATTERN = /^(n\W+a\W*|#n\/a|central|(north|south)?-?(east|west)?(ern)?)$/i;

const GENERIC_WORDS =
  "none|null|nan|all|other|others|unknown|total|home|office|global|world|earth|international|domestic|export|rest|remote|online|various";

/** Geographic areas that are neither a country nor an administrative region. */
const UNSUPPORTED_AREAS =
  "Africa|Asia|Europe|Europa|Oceania|Eurasia|Americas|Middle East|Far East|Orient|Levant|Pacific|Atlantic|Baltic|" +
  "North Pole|South Pole|Equator|Sahara|Andes|Alps|Himalaya|Siberia|Patagonia|Lapland|Bohemia|Moravia|Silesia|" +
  "Transylvania|Yorkshire|Sussex|Midlands|Provence|Riviera|Java|Sumatra|Borneo|Long Island";

const STOP_KEYS = new Set(
  [GENERIC_WORDS, UNSUPPORTED_AREAS].flatMap((names) => names.split("|")).map(toNameKey),
);

/** Whether `name` must not match without a qualifier, even though some small town has that name. */
export function isStopName(name: string): boolean {
  return PLACEHOLDER_PATTERN.test(name.trim()) || STOP_KEYS.has(toNameKey(name));
}
