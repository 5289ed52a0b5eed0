import { type Context, OrielError } from "@oriel/core";
import * as z from "zod";
import { SqlQuery } from "../schemas/sql-query.ts";
import { findDataset, type DatasetWithProgress, getSource } from "../store/catalog.ts";
import { discardDataset } from "./delete.ts";
import { startDatasetImport } from "./import.ts";
import type { Origin } from "../schemas/dataset.ts";
import { GivenRows, Reading } from "@oriel/tabular/reading";
import { reimportIfMissing, reimportQueryInputs } from "./reimport.ts";
import { waitForDataset } from "./wait.ts";

export const OpenRequest = z.object({
  path: z
    .string()
    .optional()
    .describe("A CSV, TSV, XLSX, JSON, JSON Lines or Parquet file, as list_files names it"),
  rows: GivenRows.optional().describe(
    "Rows of your own: objects, or arrays of which the first holds the column names",
  ),
  datasetId: z.string().optional().describe("A table that was opened before"),
  sql: SqlQuery.shape.sql
    .optional()
    .describe("With datasetId: show the whole result of this query_table SQL"),
  join: SqlQuery.shape.join,
  title: z.string().min(1).max(120).optional().describe("What to call `rows` or the result of `sql`"),
  ...Reading.shape,
});

/** How long a call waits for an import before it returns the status `loading`. */
const IMPORT_WAIT_MS = 3000;

/** The imports that only one call has requested. Cancelling that call discards them. */
const cancelableIds = new Set<string>();

/** Imports `origin` unless its dataset exists, and waits for up to `IMPORT_WAIT_MS`. */
export async function importAndWait(
  context: Context,
  origin: Origin,
  parseOptions: Reading,
  title?: string,
): Promise<DatasetWithProgress> {
  if ("sql" in origin) await reimportQueryInputs(context, origin);

  const deadline = performance.now() + IMPORT_WAIT_MS;
  const { id, isStarted } = await startDatasetImport(context, origin, parseOptions, title);

  if (isStarted) cancelableIds.add(id);
  else cancelableIds.delete(id);

  try {
    await reimportIfMissing(context, id);

    return await waitForDataset(context, id, deadline - performance.now());
  } finally {
    const isCanceled = cancelableIds.delete(id) && context.signal.aborted;
    if (isCanceled && findDataset(context, id).status === "loading") discardDataset(context, id);
  }
}

/** Imports the source of dataset `id` with updated parse options. Datasets are immutable, so this creates another. */
export function reparseDataset(
  context: Context,
  id: string,
  updateOptions: (parseOptions: Reading) => Reading,
): Promise<DatasetWithProgress> {
  const { origin, parseOptions } = getSource(context, id);
  const updatedOptions = updateOptions(parseOptions);

  if ("sql" in origin && Object.keys(updatedOptions).length > 0) {
    throw new OrielError(
      "invalid",
      "This table is the result of a query, so parse options do not apply to it.",
    );
  }

  return importAndWait(context, origin, updatedOptions, findDataset(context, id).name);
}

/** Returns the dataset that `request` identifies by `path`, `rows`, `datasetId` or `sql`, and imports it if needed. */
export async function openDataset(
  context: Context,
  request: z.infer<typeof OpenRequest>,
): Promise<DatasetWithProgress> {
  const { path, rows, datasetId, sql, join, title, ...parseOptions } = request;
  const [firstOption] = Object.keys(parseOptions);

  if ([path, rows, datasetId].filter((source) => source !== undefined).length > 1) throw createSourceError();

  if (sql !== undefined || join !== undefined) {
    if (datasetId !== undefined && sql !== undefined && !firstOption) {
      return importAndWait(context, { datasetId, sql, join }, {}, title);
    }

    throw new OrielError(
      "invalid",
      "`sql` needs a `datasetId`, `join` needs `sql`, and neither accepts parse options.",
    );
  }

  if (path !== undefined) return importAndWait(context, { path }, parseOptions);
  if (rows !== undefined) return importAndWait(context, { rows }, parseOptions, title);
  if (datasetId === undefined) throw createSourceError();

  if (!firstOption) {
    await reimportIfMissing(context, datasetId);

    return waitForDataset(context, datasetId, IMPORT_WAIT_MS);
  }

  // The parse options of one sheet do not apply to another, except `encoding`.
  return reparseDataset(context, datasetId, (previous) =>
    parseOptions.sheet === undefined
      ? { ...previous, ...parseOptions }
      : { encoding: previous.encoding, ...parseOptions },
  );
}

function createSourceError(): OrielError {
  return new OrielError("invalid", "Give exactly one of `path`, `rows` and `datasetId`.");
}
