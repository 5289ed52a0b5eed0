import { isLandmarkWord } from "./namesakes.ts";

const MAX_QUALIFIER_WORDS = 4;

/** Prevents splitting "West Texas" into the town of West, or "Bank of Spain" into a Spanish village. */
const INCOMPLETE_NAME =
  /^(new|old|port|central|upper|lower|(north|south)?-?(east|west)?(ern)?|.* (of|the))$/i;

/** Yields each way to split `query` into `[name, ...qualifiers]`, most likely first. */
export function* splitQuery(query: string): Generator<string[]> {
  yield [query];

  const withoutPostcode = query.replace(/\b\d{4,6}(-\d{4})?\b/g, " ");
  const parts = withoutPostcode.split(/[,;()、，]|\s[-–/]\s/).flatMap((part) => part.trim() || []);
  const [first = "", second, ...others] = parts;

  yield parts;
  if (second !== undefined && others.length > 0) yield [`${first} ${second}`, ...others];

  const words = first.split(/\s+/);

  for (
    let splitIndex = words.length - 1;
    splitIndex >= Math.max(1, words.length - MAX_QUALIFIER_WORDS);
    splitIndex--
  ) {
    const name = words.slice(0, splitIndex).join(" ");
    const qualifier = words.slice(splitIndex).join(" ");

    // Without a comma, a code must be uppercase: "Lunch in" is not in India.
    const isWord =
      qualifier.length <= 3 && qualifier !== qualifier.toUpperCase() && !/^(uk|usa)$/i.test(qualifier);
    if (!INCOMPLETE_NAME.test(name) && !isLandmarkWord(name) && !isWord)
      yield [name, qualifier, ...parts.slice(1)];
  }
}
