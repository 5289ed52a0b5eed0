// The first rows of a sort, without sorting the rest.
import type { StoredValue } from "../../store/cells.ts";
import type { SortKey } from "./compile.ts";
import { beyondAscii } from "./fold.ts";
import { orderBy, sampled, type Sorting, valueOf } from "./order.ts";
import { type Parameters, type Scan, scanning, countRows, type JobContext } from "./scope.ts";

const SAMPLE_ROWS = 256;

/** With this many sampled rows to spare, a bound is almost never too tight. */
const SPARE_SAMPLES = 2;

const [SPACE, DELETE] = [0x20, 0x7f];

/**
 * A range of text that comes after the bound however it folds: it starts with what the bound shares with a typical
 * value, and goes on with a later letter in ASCII. One comparison rules such a row out.
 */
function beyond(bound: string, typical: string, descending: boolean): { from: string; to: string } {
  let shared = 0;
  while (bound[shared] === typical[shared] && /[ -~]/.test(bound[shared] ?? "")) shared++;

  const start = bound.slice(0, shared);
  const letter = Math.min(Math.max(bound.codePointAt(shared) ?? 0, SPACE), DELETE);
  const [from, to] = descending ? [SPACE + 1, letter - 1] : [letter + 1, DELETE - 1];

  // Without case, the letter before "[" is not "Z".
  const last = String.fromCharCode(to).replace("Z", "@");

  return { from: start + String.fromCharCode(from), to: `${start}${last}\u{10ffff}` };
}

/** The rows that sort no later than `bound`. */
function upTo(
  bound: string | number,
  typical: StoredValue,
  key: SortKey,
): [condition: string, parameters: Parameters] {
  const { sql, isText, descending } = key;
  const reaches = `${descending ? ">=" : "<="} @bound`;
  if (!isText) return [`${sql} ${reaches}`, { bound }];

  // Folding is what costs, and text that is all ASCII needs none.
  const caseless = `${sql} COLLATE NOCASE`;
  const isPlain = `NOT ${beyondAscii(sql)} AND ${sql} >= '!'`;

  return [
    `${caseless} NOT BETWEEN @from AND @to AND iif(${isPlain}, ${caseless} ${reaches}, ${valueOf(key)} ${reaches})`,
    { bound, ...beyond(String(bound), String(typical ?? ""), descending) },
  ];
}

/** The choices that sort no later than `bound`. Where they all tie, their rows need no sorting by this key. */
function choicesUpTo({ db }: Scan, bound: StoredValue, key: SortKey): { values: string[]; allTie: boolean } {
  const value = valueOf({ ...key, sql: "@choice" });

  const passing = (operator: string): string[] => {
    const test = db.prepare(`SELECT 1 WHERE ${value} ${operator} @bound`);

    return (key.choices ?? []).filter((choice) => test.get({ choice, bound }));
  };

  const values = passing(key.descending ? ">=" : "<=");

  return { values, allTie: passing("=").length === values.length };
}

/**
 * The first `count` rows of `findOrder`, in one pass. The bound keeps nearly all rows away from the sorter,
 * also in a file that is in just the opposite order, where each row would displace another.
 */
export function findHead({ count, ...sorting }: Sorting & { count: number }, watch: JobContext): number[] {
  const { scope, keys } = sorting;
  const [key, ...later] = keys;

  const head = (scan: Scan, by: SortKey[], condition = "1", parameters?: Parameters): number[] =>
    scan
      .select<number>("rowid", `AND ${condition} ${orderBy(by)} LIMIT ${count}`, parameters)
      .pluck()
      .all();

  const bounded = scanning(scope, undefined, (scan) => {
    const sample = key ? sampled(scan, sorting, key, SAMPLE_ROWS) : [];

    // To judge by the sample, this value comes well after the first `count` rows.
    const bound = sample[Math.ceil((2 * count * SAMPLE_ROWS) / countRows(scope)) + SPARE_SAMPLES];
    if (!key || bound == null) return [];

    if (!key.choices) return head(scan, keys, ...upTo(bound, sample[SAMPLE_ROWS / 2] ?? null, key));

    const { values, allTie } = choicesUpTo(scan, bound, key);
    const condition = `${key.sql} IN (${values.map((_, at) => `@v${at}`).join()})`;
    const parameters = Object.fromEntries(values.map((value, at) => [`v${at}`, value]));

    return head(scan, allTie ? later : keys, condition, parameters);
  });

  if (bounded.length === count) return bounded;

  return scanning(scope, watch, (scan) => head(scan, keys));
}
