import { type Context, OrielError, quoted } from "@oriel/core";
import { getDatasetPath } from "../store/dataset-files.ts";
import { waitForDataset } from "./wait.ts";
import { requireDataset } from "../store/catalog.ts";
import type { NamedTable } from "../engine/sql/connection.ts";
import { SQL_LIMITS, type SqlQuery } from "../schemas/sql-query.ts";

/** How long a query waits for its tables to load. */
const IMPORT_TIMEOUT_MS = 20_000;

function assertJoinNames(names: string[]): void {
  if (names.length > SQL_LIMITS.joinedTables) {
    throw new OrielError("too_large", `The limit of \`join\` is ${SQL_LIMITS.joinedTables} tables.`);
  }

  const usedNames = new Set(["data"]);

  for (const name of names) {
    if (usedNames.has(name.toLowerCase()) || !/^(?!sqlite_)[\p{L}_][\p{L}\d_]{0,59}$/iu.test(name)) {
      throw new OrielError(
        "invalid",
        `${quoted(name, 60)} cannot name a table in \`join\`. Give each a unique name of letters, digits and _, other than "data".`,
      );
    }

    usedNames.add(name.toLowerCase());
  }
}

/** Waits for the datasets of a query, and returns them as the only `tables` that its SQL can read, with the first one's `name`. */
export async function resolveSqlTables(
  context: Context,
  { datasetId, join = {} }: SqlQuery,
): Promise<{ tables: NamedTable[]; name: string }> {
  assertJoinNames(Object.keys(join));

  const deadline = performance.now() + IMPORT_TIMEOUT_MS;
  const tables = [];

  for (const [name, id] of [["data", datasetId] as const, ...Object.entries(join)]) {
    await waitForDataset(context, id, deadline - performance.now());
    tables.push({
      name,
      file: getDatasetPath(context.dataDir, id),
      columns: requireDataset(context, id).columns,
    });
  }

  return { tables, name: requireDataset(context, datasetId).name };
}
