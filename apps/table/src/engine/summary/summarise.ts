import type { SqlColumn } from "../query/compile.ts";
import { scanning, type Scope, countRows, type JobContext } from "../query/scope.ts";
import { type Groups, histogramOf } from "./groups.ts";
import type { Span } from "./intervals.ts";
import { addTo, totalOf } from "./sum.ts";
import { blocksOf, valuesIn } from "./values.ts";

interface Figures {
  min?: string | number;
  max?: string | number;
  /** Not counted for dates. */
  distinct?: number;
  sum?: number;
  mean?: number;
  median?: number;
}

/** Its groups are a histogram of numbers or dates, or else the commonest values. They leave out empty cells. */
export interface Summary extends Figures, Pick<Groups, "interval" | "groups"> {
  rows: number;
  empty: number;
}

/** Not in shared memory: the collector does not weigh that, so it would pile up from one summary to the next. */
export function sortedNumbers(
  { scope, column }: { scope: Scope; column: SqlColumn },
  watch: JobContext,
): Float64Array {
  const numbers = new Float64Array(countRows(scope));
  let filled = 0;

  scanning(scope, undefined, (scan) => {
    for (const block of blocksOf(scope)) {
      watch.check();
      for (const value of valuesIn<number | null>(scan, block, column)) {
        if (value !== null) numbers[filled++] = value;
      }
    }
  });

  return numbers.subarray(0, filled).sort();
}

interface SortedHalves {
  column: SqlColumn;
  rows: number;
  halves: [Float64Array, Float64Array];
}

export function summaryOfNumbers({ column, rows, halves: [first, second] }: SortedHalves): Summary {
  const count = first.length + second.length;
  const values = new Float64Array(count);
  const added = { sum: 0, lost: 0 };
  let distinct = 0;

  for (let at = 0, taken = 0, last = NaN; at < count; at++) {
    const a = first[taken] ?? Infinity;
    const value = Math.min(a, second[at - taken] ?? Infinity);

    if (value === a) taken++;
    if (value !== last) distinct++;
    addTo(added, value);
    values[at] = last = value;
  }

  const sum = totalOf(added);
  const [below = NaN, above = NaN] = [values[(count - 1) >> 1], values[count >> 1]];

  return {
    rows,
    empty: rows - count,
    distinct,
    ...(count > 0 && {
      min: values[0],
      max: values.at(-1),
      sum,
      mean: sum / count,
      median: below / 2 + above / 2,
    }),
    ...histogramOf(column, values),
  };
}

/** For a column of anything but numbers, from the count of its groups. */
export function summaryOfGroups(rows: number, found: Groups, span?: Span): Summary {
  const { interval, groups, groupCount } = found;
  const empty = groups.find(({ key }) => key === null)?.rows ?? 0;

  return {
    rows,
    empty,
    ...(span ? { min: span[0], max: span[1] } : { distinct: groupCount - Math.sign(empty) }),
    interval,
    groups: groups.filter(({ key }) => key !== null),
  };
}
