import { orderBy, sampled, type Sorting, valueOf } from "./order.ts";
import { scanning, countRows, type JobContext } from "./scope.ts";

const SAMPLE_ROWS = 1024;

/** The place in the sample that lies three standard deviations before or after a share of the rows. */
function placeBeside(share: number, side: 1 | -1, samples: number): number {
  const deviation = Math.sqrt(samples * share * (1 - share));

  return Math.round(share * samples + side * (3 * deviation + 3));
}

/**
 * The rows of `findOrder` from `offset` to `end`. A sample suggests two values between which they lie, and only the
 * rows between those are sorted. It gives nothing where the sample has misled.
 */
export function findStretch(
  { offset, end, ...sorting }: Sorting & { offset: number; end: number },
  watch: JobContext,
): number[] | undefined {
  const { scope, keys } = sorting;
  const [key] = keys;
  if (!key) return undefined;

  return scanning(scope, watch, (scan) => {
    const sample = sampled(scan, sorting, key, SAMPLE_ROWS);
    const from = placeBeside(offset / countRows(scope), -1, sample.length);
    const to = placeBeside(end / countRows(scope), 1, sample.length);

    // Empty cells come last, so no value bounds them.
    const low = sample.slice(0, Math.max(0, from)).findLast((value) => value !== null) ?? null;
    const high = sample[to] ?? null;
    const [before, upTo] = key.descending ? [">", ">="] : ["<", "<="];
    const value = valueOf(key);

    const skipped =
      scan.select<number>("count(*)", `AND ${value} ${before} @low`, { low }).pluck().get() ?? 0;
    if (skipped > offset) return undefined;

    const within = `(${value} ${before} @low) IS NOT TRUE ${high === null ? "" : `AND ${value} ${upTo} @high`}`;
    const rest = `AND ${within} ${orderBy(keys)} LIMIT ${end - offset} OFFSET ${offset - skipped}`;
    const numbers = scan.select<number>("rowid", rest, { low, high }).pluck().all();

    return numbers.length === end - offset ? numbers : undefined;
  });
}
