import type { SqlColumn } from "../query/compile.ts";
import {
  type Interval,
  isNumeric,
  isTemporal,
  type Measure,
  QUERY_LIMITS,
} from "../../schemas/query-rules.ts";
import type { Filter } from "../../schemas/query.ts";
import { scanning, type Scope, type JobContext } from "../query/scope.ts";
import { truncateCell } from "../query/truncate.ts";
import { type Binning, createBinning, type Label, type Span, suitedInterval } from "./intervals.ts";

export interface Group extends Omit<Label, "key"> {
  /** Null for the rows without a value. */
  key: Label["key"] | null;
  rows: number;
  /** What was measured; null if none of the rows has a number. */
  value: number | null;
  /** The conditions that keep just these rows, unless the key is too long for a filter. */
  filter?: Omit<Filter, "column">;
}

export interface Groups {
  interval: Interval;
  /** Numbers and dates rise, and anything else has its largest value first. Empty cells come last. */
  groups: Group[];
  /** How many there are, whether or not they are all here. */
  groupCount: number;
}

export interface GroupJob {
  scope: Scope;
  by: SqlColumn;
  interval?: Interval;
  measure: Measure;
  of?: SqlColumn;
  limit: number;
}

export interface PlannedJob extends GroupJob {
  interval: Interval;
  /** That of the column, where the interval depends on it and it has any values. */
  span?: Span;
}

type Edge = string | number;
export type Found = [
  shared: Edge | null,
  rows: number,
  value: number | null,
  least: Edge,
  most: Edge,
  all?: number,
];

const FUNCTIONS = { sum: "sum", mean: "avg", min: "min", max: "max" };

/** Whether groups come in the column's own order, and not by what was measured. */
export function isOrdered(by: SqlColumn): boolean {
  return isNumeric(by) || isTemporal(by);
}

export function findSpan({ scope, column: { sql } }: { scope: Scope; column: SqlColumn }): Span | undefined {
  const [least, greatest] = scanning(
    scope,
    undefined,
    (scan) => scan.select<(Edge | null)[]>(`min(${sql}), max(${sql})`).raw().get() ?? [],
  );

  return least == null || greatest == null ? undefined : [least, greatest];
}

function filterFor(by: SqlColumn, interval: Interval, key: Label["key"], [min, max]: Span): Group["filter"] {
  if (isNumeric(by)) return { min, max };

  if (isTemporal(by)) {
    const characters = interval === "minute" || interval === "hour" ? 16 : 10;

    return { min: String(min).slice(0, characters), max: String(max).slice(0, characters) };
  }

  return String(key).length > QUERY_LIMITS.textCharacters ? undefined : { oneOf: [key] };
}

function groupOf(by: SqlColumn, interval: Interval, { label }: Binning, found: Found): Group {
  const [shared, rows, value, least, most] = found;
  if (shared === null) return { key: null, rows, value, filter: { empty: true } };

  const { key, ...axis } = label(shared, least);
  const filter = filterFor(by, interval, key, [least, most]);

  return { key: truncateCell(key, QUERY_LIMITS.textCharacters), ...axis, rows, value, filter };
}

/** What `groupRows` would count, for numbers that are sorted already. */
export function histogramOf(by: SqlColumn, sorted: Float64Array): Pick<Groups, "interval" | "groups"> {
  const span: Span = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
  const interval = suitedInterval(by, span);
  const binning = createBinning(by, interval, span);
  const { sharedBy = Number } = binning;
  const groups = [];

  for (let start = 0, end = 0; start < sorted.length; start = end) {
    const least = sorted[start] ?? 0;
    const shared = sharedBy(least);
    while (end < sorted.length && sharedBy(sorted[end] ?? 0) === shared) end++;

    groups.push(
      groupOf(by, interval, binning, [shared, end - start, end - start, least, sorted[end - 1] ?? 0]),
    );
  }

  return { interval, groups };
}

/** `found` has the empty cells first, so that a limit never cuts them. */
export function groupsFrom({ by, interval, span }: PlannedJob, found: Found[], groupCount: number): Groups {
  const binning = createBinning(by, interval, span);
  const groups = found.map((one) => groupOf(by, interval, binning, one));

  if (groups[0]?.key === null) groups.push(...groups.splice(0, 1));

  return { interval, groups, groupCount };
}

/** Groups in SQLite, which sorts on disk and so takes any number of groups. */
export function groupRows(job: PlannedJob, watch: JobContext): Groups {
  const { scope, by, interval, span, measure, of, limit } = job;

  // As a real, because a sum of integers that overflows is an error.
  const value = measure === "count" || !of ? "count(*)" : `${FUNCTIONS[measure]}(CAST(${of.sql} AS REAL))`;
  const edges = isOrdered(by) ? `min(${by.sql}), max(${by.sql})` : "0, 0";
  const order = isOrdered(by) ? "shared" : "measured DESC, shared";

  const found = scanning(scope, watch, (scan) =>
    scan
      .select<Found>(
        `${createBinning(by, interval, span).sql} AS shared, count(*), ${value} AS measured, ${edges}, count(*) OVER ()`,
        `GROUP BY shared ORDER BY shared IS NOT NULL, ${order} LIMIT ${limit}`,
      )
      .raw()
      .all(),
  );

  return groupsFrom(job, found, found[0]?.[5] ?? 0);
}
