import { type Context, OrielError, takeWithin } from "@oriel/core";
import type { Column } from "@oriel/tabular";
import { criteriaOf, resolveColumn, misfit } from "./query/compile.ts";
import { getIntervals, isNumeric, QUERY_LIMITS } from "../schemas/query-rules.ts";
import type { Grouping, RowFilter } from "../schemas/query.ts";
import { findScope } from "./rows.ts";
import { SharedWork } from "./query/shared-work.ts";
import type { Dataset } from "../store/catalog.ts";
import type { GroupJob, Groups } from "./summary/groups.ts";
import type { Summary } from "./summary/summarise.ts";
import { workOutGroups, workOutSummary } from "./aggregate-jobs.ts";

const KEPT_CHARACTERS = 4_000_000;
const GROUPS_CHARACTERS = 90_000;

const summaries = new SharedWork<Summary>(KEPT_CHARACTERS, (summary) => JSON.stringify(summary).length);
const groupings = new SharedWork<Groups>(KEPT_CHARACTERS, (groups) => JSON.stringify(groups).length);

export async function getColumnSummary(
  context: Context,
  dataset: Dataset,
  { column: name, ...narrowing }: RowFilter & { column: string },
): Promise<Summary> {
  const column = resolveColumn(dataset.columns, name);
  const criteria = criteriaOf(dataset.columns, narrowing);
  const scope = await findScope(context, dataset, criteria);

  return summaries.get(JSON.stringify([dataset.id, criteria, name]), context.signal, (signal) =>
    workOutSummary({ appDir: context.appDir, signal }, scope, column),
  );
}

/** Throws if the columns do not suit the grouping. */
export function compileGrouping(columns: Column[], grouping: Grouping): Omit<GroupJob, "scope"> {
  const { interval, measure } = grouping;
  const by = resolveColumn(columns, grouping.by);
  const job = { by, interval, measure, limit: QUERY_LIMITS.groups };

  if (interval && !getIntervals(by).includes(interval))
    throw misfit(by, `it has no ${interval}s to group by`);
  if (measure === "count") return job;
  if (grouping.of === undefined)
    throw new OrielError("invalid", `Name the column whose ${measure} is wanted.`);

  const of = resolveColumn(columns, grouping.of);
  if (!isNumeric(of)) throw misfit(of, `only numbers have a ${measure}`);

  return { ...job, of };
}

export async function getGroups(
  context: Context,
  dataset: Dataset,
  narrowing: RowFilter,
  grouping: Grouping,
): Promise<Groups> {
  const job = compileGrouping(dataset.columns, grouping);
  const criteria = criteriaOf(dataset.columns, narrowing);
  const scope = await findScope(context, dataset, criteria);

  const found = await groupings.get(JSON.stringify([dataset.id, criteria, job]), context.signal, (signal) =>
    workOutGroups({ appDir: context.appDir, signal }, { ...job, scope }),
  );

  return { ...found, groups: takeWithin(found.groups, GROUPS_CHARACTERS) };
}
