// SQLite groups rows by sorting them all. While the groups are few, a map of them is several times faster.
import { scanning, countRows, type JobContext } from "../query/scope.ts";
import type { StoredValue } from "../../store/cells.ts";
import { type Found, type Groups, groupsFrom, isOrdered, type PlannedJob } from "./groups.ts";
import { createBinning } from "./intervals.ts";
import { addTo, type Sum, totalOf } from "./sum.ts";
import { blocksOf, valuesIn } from "./values.ts";

const MOST_GROUPS = 5000;

interface Tally extends Sum {
  rows: number;
  /** Of the column that is grouped by. */
  least: string | number;
  most: string | number;
  /** Of the column that is measured. */
  numbers: number;
  min: number;
  max: number;
}

/** By what the rows of a group share. */
export type Tallies = Map<StoredValue, Tally>;

function tallyFor(tallies: Tallies, shared: StoredValue, cell: string | number): Tally {
  let tally = tallies.get(shared);

  if (!tally) {
    tally = { rows: 0, least: cell, most: cell, numbers: 0, sum: 0, lost: 0, min: Infinity, max: -Infinity };
    tallies.set(shared, tally);
  }

  return tally;
}

/** Gives nothing where the groups are too many to hold, or a text too long. */
export function tallyRows(job: PlannedJob, watch: JobContext): Tallies | undefined {
  const { scope, by, of } = job;
  const { sharedBy } = createBinning(by, job.interval, job.span);
  const tallies: Tallies = new Map();

  function add(cell: StoredValue, number: number | null): void {
    const tally = tallyFor(tallies, sharedBy && cell !== null ? sharedBy(cell) : cell, cell ?? 0);
    tally.rows++;

    if (sharedBy && cell !== null) {
      if (cell < tally.least) tally.least = cell;
      else if (cell > tally.most) tally.most = cell;
    }

    if (number === null) return;

    tally.numbers++;
    addTo(tally, number);
    if (number < tally.min) tally.min = number;
    if (number > tally.max) tally.max = number;
  }

  return scanning(scope, undefined, (scan) => {
    for (const block of blocksOf(scope)) {
      watch.check();

      const cells = valuesIn(scan, block, by);
      const numbers = of && valuesIn<number | null>(scan, block, of);

      for (let at = 0; at < cells.length; at++) add(cells[at] ?? null, numbers?.[at] ?? null);
      if (cells.length < countRows(block) || tallies.size > MOST_GROUPS) return undefined;
    }

    return tallies;
  });
}

function merged(parts: Tallies[]): Tallies {
  const all: Tallies = new Map();

  for (const [shared, part] of parts.flatMap((tallies) => [...tallies])) {
    const tally = tallyFor(all, shared, part.least);

    tally.rows += part.rows;
    if (part.least < tally.least) tally.least = part.least;
    if (part.most > tally.most) tally.most = part.most;

    tally.numbers += part.numbers;
    addTo(tally, part.sum);
    tally.lost += part.lost;
    tally.min = Math.min(tally.min, part.min);
    tally.max = Math.max(tally.max, part.max);
  }

  return all;
}

function measured(tally: Tally, { measure }: PlannedJob): number | null {
  if (measure === "count") return tally.rows;
  if (tally.numbers === 0) return null;
  if (measure === "min" || measure === "max") return tally[measure];

  return totalOf(tally) / (measure === "mean" ? tally.numbers : 1);
}

/** As SQLite compares: text by its bytes, from which JavaScript's order differs beyond the first 65,536 characters. */
function compare(a: StoredValue, b: StoredValue): number {
  if (a === null || b === null) return Number(b === null) - Number(a === null);

  return /[\ud800-\udfff]/.test(`${a}${b}`)
    ? Buffer.compare(Buffer.from(String(a)), Buffer.from(String(b)))
    : Number(a > b) - Number(a < b);
}

/** What `groupRows` gives for the rows that were tallied. */
export function talliedGroups(job: PlannedJob, parts: Tallies[]): Groups {
  const byValue = !isOrdered(job.by);
  const found = [...merged(parts)].map(([shared, tally]): Found => [
    shared,
    tally.rows,
    measured(tally, job),
    tally.least,
    tally.most,
  ]);

  found.sort(
    ([a, , ofA], [b, , ofB]) => (byValue && a !== null && b !== null && compare(ofB, ofA)) || compare(a, b),
  );

  return groupsFrom(job, found.slice(0, job.limit), found.length);
}
