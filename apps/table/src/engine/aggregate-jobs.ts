// Shares the work of a summary or a grouping between two threads. What takes no longer than a filter goes to the
// threads of pages, so that it does not wait behind a whole screen of summaries.
import type { SqlColumn } from "./query/compile.ts";
import { isNumeric, isTemporal, QUERY_LIMITS } from "../schemas/query-rules.ts";
import { halves, type Scope, countRows } from "./query/scope.ts";
import { type Caller, runOnThread, summaryLane } from "./threads.ts";
import { type GroupJob, type Groups, isOrdered, type PlannedJob } from "./summary/groups.ts";
import { type Span, suitedInterval } from "./summary/intervals.ts";
import { type Summary, summaryOfGroups } from "./summary/summarise.ts";
import { talliedGroups } from "./summary/tally.ts";

const TOP_VALUES = 30;

function inHalves<Result>(scope: Scope, work: (half: Scope) => Promise<Result>): Promise<[Result, Result]> {
  const [first, second] = halves(scope);

  return Promise.all([work(first), work(second)]);
}

async function spanOf(caller: Caller, scope: Scope, column: SqlColumn): Promise<Span | undefined> {
  const [first, second] = halves(scope);
  const [a, b] = await Promise.all([
    runOnThread(caller, "firstHalf", "findSpan", { scope: first, column }),
    runOnThread(caller, "secondHalf", "findSpan", { scope: second, column }),
  ]);

  return a && b ? [a[0] < b[0] ? a[0] : b[0], a[1] > b[1] ? a[1] : b[1]] : (a ?? b);
}

async function planned(caller: Caller, job: GroupJob): Promise<PlannedJob> {
  const { scope, by, interval } = job;
  const needsSpan = isOrdered(by) && (interval === undefined || interval === "range");
  const span = needsSpan ? await spanOf(caller, scope, by) : undefined;

  return { ...job, span, interval: interval ?? (span ? suitedInterval(by, span) : "value") };
}

async function grouped(caller: Caller, job: PlannedJob): Promise<Groups> {
  const [first, second] = await inHalves(job.scope, (scope) =>
    runOnThread(caller, summaryLane(), "tallyRows", { ...job, scope }),
  );

  return first && second
    ? talliedGroups(job, [first, second])
    : runOnThread(caller, summaryLane(), "groupRows", job);
}

export async function workOutGroups(caller: Caller, job: GroupJob): Promise<Groups> {
  return grouped(caller, await planned(caller, job));
}

export async function workOutSummary(caller: Caller, scope: Scope, column: SqlColumn): Promise<Summary> {
  const rows = countRows(scope);

  if (isNumeric(column)) {
    const sorted = await inHalves(scope, (half) =>
      runOnThread(caller, summaryLane(), "sortedNumbers", { scope: half, column }),
    );

    return runOnThread(caller, "secondHalf", "summaryOfNumbers", { column, rows, halves: sorted });
  }

  const limit = isTemporal(column) ? QUERY_LIMITS.groups : TOP_VALUES;
  const job = await planned(caller, { scope, by: column, measure: "count", limit });

  return summaryOfGroups(rows, await grouped(caller, job), job.span);
}
