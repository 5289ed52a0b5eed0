import { countFilled, findMostFrequent } from "../../values/cells.ts";
import type { Cells } from "../../model.ts";
import { getCellKind } from "../../values/cell-kind.ts";
import { parseRecords } from "./records.ts";

export interface Dialect {
  delimiter: string;
  /** Whether a space follows every delimiter, as in `a, b, c`. */
  hasSpaceAfterDelimiter: boolean;
  /** Whether the first line is Excel's `sep=;`. */
  hasSepLine: boolean;
}

/** In order of how rarely each occurs inside values. The earlier one wins a tie. */
const DELIMITERS = ["\t", ";", "|", ","];

/** These are more often part of a value, so they are tried only if none of `DELIMITERS` splits the sample. */
const RARE_DELIMITERS = ["\x01", "\x1f", "~", "^", ":", " "];

/** The delimiter of a single-column file: it matches nothing. */
export const NO_DELIMITER = "\0";

const SAMPLE_RECORD_COUNT = 300;

function parseSample(sample: string, delimiter: string, isComplete: boolean): Cells[] {
  const { records } = parseRecords(sample, delimiter, isComplete || !/[\r\n]/.test(sample));

  return records.filter((cells) => countFilled(cells) > 0).slice(0, SAMPLE_RECORD_COUNT);
}

function getLongestSplitRun(records: Cells[]): number {
  let maxRunLength = 0;
  let runLength = 0;

  for (const cells of records) {
    runLength = cells.length > 1 ? runLength + 1 : 0;
    maxRunLength = Math.max(maxRunLength, runLength);
  }

  return maxRunLength;
}

/** Scores a delimiter by the `records` it produced: best is a contiguous block of equal width with no leftover quotes. */
function scoreRecords(records: Cells[]): number {
  const splitRecords = records.filter((cells) => cells.length > 1);
  const width = findMostFrequent(splitRecords.map((cells) => cells.length));
  const uniformRecords = splitRecords.filter((cells) => cells.length === width);

  const runLength = getLongestSplitRun(records);
  const isRare = splitRecords[0] !== records[0] && splitRecords.length < records.length / 2;
  if (runLength === 0 || (isRare && runLength < 3)) return 0;

  const misquotedCount = splitRecords.filter((cells) =>
    cells.some((cell) => /^"|[,;\t|]"/.test(cell)),
  ).length;

  return (
    (runLength * (1 - (0.9 * misquotedCount) / splitRecords.length) + uniformRecords.length / 4) /
    records.length
  );
}

/** Whether the file is one named column of values that contain `delimiter`, such as `1,5` or `Doe, Jane`. */
function isOneColumn([first, ...rest]: Cells[], delimiter: string): boolean {
  if (first?.length !== 1) return false;

  const isPunctuation = (cell: string): boolean => cell.startsWith(" ") && getCellKind(cell) === "text";

  return rest.every(
    (cells) => getCellKind(cells.join(delimiter)) !== "text" || cells.slice(1).every(isPunctuation),
  );
}

/** Whether all rows have the same width. ":" and " " are also punctuation, so they require a header and a number column too. */
function splitsUniformly([names = [], ...rows]: Cells[], delimiter: string): boolean {
  if (names.length < 2 || rows.length < 2 || rows.some((cells) => cells.length !== names.length))
    return false;
  if (!/[: ]/.test(delimiter)) return true;

  return (
    names.length > 2 &&
    names.every((name) => /^\p{L}/u.test(name)) &&
    names.some((_, index) => rows.every((cells) => getCellKind(cells[index] ?? "") === "number")) &&
    rows.every((cells) => getCellKind(cells.join(delimiter)) === "text")
  );
}

function detectDelimiter(sample: string, isComplete: boolean): string {
  let best = { delimiter: NO_DELIMITER, score: 0 };

  for (const delimiter of DELIMITERS.filter((delimiter) => sample.includes(delimiter))) {
    const records = parseSample(sample, delimiter, isComplete);
    if (records.length === 0 && isComplete) return delimiter;

    const score = delimiter !== "\t" && isOneColumn(records, delimiter) ? 0 : scoreRecords(records);

    if (score > best.score) best = { delimiter, score };
  }

  if (best.score > 0) return best.delimiter;

  const isUniform = (delimiter: string): boolean =>
    splitsUniformly(parseSample(sample, delimiter, isComplete), delimiter);
  return (
    RARE_DELIMITERS.find((delimiter) => sample.includes(delimiter) && isUniform(delimiter)) ?? NO_DELIMITER
  );
}

export function detectDialect(sample: string, isComplete: boolean, explicitDelimiter?: string): Dialect {
  const declaredDelimiter = /^"?sep=(.)"?[\r\n]/i.exec(sample)?.[1];
  const delimiter = explicitDelimiter ?? declaredDelimiter ?? detectDelimiter(sample, isComplete);

  const splitRecords = parseSample(sample, delimiter, isComplete)
    .slice(declaredDelimiter ? 1 : 0)
    .filter((cells) => cells.length > 1);
  const paddedRecords = splitRecords.filter((cells) => cells.slice(1).some((cell) => cell.startsWith(" ")));
  const names = splitRecords.find((cells) => countFilled(cells) > 1)?.slice(1) ?? [];
  const hasSpaceAfterDelimiter =
    paddedRecords.length > splitRecords.length / 2 &&
    names.every((cell) => cell === "" || cell.startsWith(" "));

  return { delimiter, hasSpaceAfterDelimiter, hasSepLine: declaredDelimiter !== undefined };
}
