import type { Context } from "@oriel/core";
import { jobProcesses } from "@oriel/core/background";
import pLimit from "p-limit";
import type { Jobs } from "./jobs.ts";
import { SQL_LIMITS } from "../../schemas/sql-query.ts";

const inTurn = pLimit(3);

/** better-sqlite3 cannot interrupt a statement, and ending its thread does not either. Killing a process does. */
const withSqlProcess = jobProcesses<Jobs>("sql", {
  seconds: SQL_LIMITS.seconds,
  memoryBytes: SQL_LIMITS.memoryBytes,
  pastLimit: (limit) =>
    `The query was stopped at the limit of ${limit}. Look for a join without a condition or a recursion without an end.`,
});

/** Runs a model's SQL in a child process, under the limits of time and memory. */
export function runSqlJob<Name extends keyof Jobs>(
  caller: Pick<Context, "appDir" | "signal">,
  name: Name,
  job: Parameters<Jobs[Name]>[0],
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return inTurn(() => withSqlProcess(caller, (child) => child.run(name, job)));
}
