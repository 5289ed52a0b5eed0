import { existsSync, renameSync } from "node:fs";
import { type Context, OrielError, quoted } from "@oriel/core";
import { rebuildFile } from "@oriel/core/background";
import type { SqlQuery } from "../schemas/sql-query.ts";
import {
  type Dataset,
  findDataset,
  hasDataset,
  requireDataset,
  getSource,
  updateDataset,
} from "../store/catalog.ts";
import { getDatasetPath, getStagedPath } from "../store/dataset-files.ts";
import { computeFingerprint, planImport } from "./import-plan.ts";

async function reimportDataset(context: Context, { id, name, fingerprint }: Dataset): Promise<void> {
  const { origin, parseOptions } = getSource(context, id);
  if ("sql" in origin) await reimportQueryInputs(context, origin);

  const plan = await planImport(context, origin, parseOptions, name);
  if (computeFingerprint(context.user, plan, parseOptions) !== fingerprint) {
    throw new OrielError("conflict", "Its source has changed since it was imported.");
  }

  const file = getDatasetPath(context.dataDir, id);

  await rebuildFile(context, {
    id,
    file,
    build: (stagingPath, options) => plan.build(getStagedPath(stagingPath), options),
    beat: () => hasDataset(context, id),

    publish(result, stagingPath) {
      updateDataset(context, id, result);
      renameSync(getStagedPath(stagingPath), file);
    },
  });
}

/** Imports the user's dataset `id` again from its source if it is ready and its file is missing. A failure changes nothing. */
export async function reimportIfMissing(context: Context, id: string): Promise<void> {
  const dataset = findDataset(context, id);
  if (dataset.status !== "ready" || existsSync(getDatasetPath(context.dataDir, id))) return;

  try {
    await reimportDataset(context, dataset);
  } catch (cause) {
    if (!(cause instanceof OrielError)) throw cause;

    const summary = `The stored file of ${quoted(dataset.name)} (${id}) is missing, and has not been imported again.`;
    const hint =
      cause.code === "unavailable" ? "" : " Restore the source, or remove the table with delete_table.";

    throw new OrielError(cause.code, `${summary} ${cause.message}${hint}`, { cause });
  }
}

/** Calls `reimportIfMissing` for each dataset that a query reads. */
export async function reimportQueryInputs(
  context: Context,
  { datasetId, join = {} }: SqlQuery,
): Promise<void> {
  for (const id of [datasetId, ...Object.values(join)]) await reimportIfMissing(context, id);
}

/** Returns the user's dataset `id`, with its file on disk. Throws while it is loading. */
export async function loadDataset(context: Context, id: string): Promise<Dataset> {
  await reimportIfMissing(context, id);

  return requireDataset(context, id);
}
