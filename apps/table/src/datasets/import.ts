import { renameSync, statSync } from "node:fs";
import { type Context, transaction } from "@oriel/core";
import { startImport } from "@oriel/core/background";
import { Reading } from "@oriel/tabular/reading";
import type { Origin, Preview } from "../schemas/dataset.ts";
import { chargeDataset, clearFailedDataset, findOrCreateDataset, updateDataset } from "../store/catalog.ts";
import { getDatasetPath, getDatasetsDirectory, getStagedPath } from "../store/dataset-files.ts";
import { claimImport, deleteImport, findImport, updateImport } from "../store/imports.ts";
import { computeFingerprint, type ImportPlan, planImport } from "./import-plan.ts";

/** Builds dataset `id` in the background. Its progress and error go to the store, where any process can read them. */
function startBuild(context: Context, id: string, attempt: string, { build }: ImportPlan): void {
  function savePreview({ firstRows, ...metadata }: Preview): void {
    updateImport(context, attempt, { firstRows });
    updateDataset(context, id, metadata);
  }

  startImport(context, {
    attempt,
    id,
    folder: getDatasetsDirectory(context.dataDir),
    build: (stagingPath, options, record) =>
      build(getStagedPath(stagingPath), {
        ...options,
        onNews: (preview) => record(() => savePreview(preview)),
      }),
    beat: (percent) => updateImport(context, attempt, { percent }),

    publish(result, stagingPath) {
      chargeDataset(context, id, statSync(getStagedPath(stagingPath)).size);
      updateDataset(context, id, { ...result, status: "ready" });
      renameSync(getStagedPath(stagingPath), getDatasetPath(context.dataDir, id));
      deleteImport(context, attempt);
    },

    fail(error) {
      updateImport(context, attempt, { error, firstRows: null });
      clearFailedDataset(context, id);
    },
  });
}

/**
 * Returns the ID of the dataset for `origin` and `rawOptions`. Starts an import, which outlives the call, unless the
 * dataset is ready or another call is importing it.
 */
export async function startDatasetImport(
  context: Context,
  origin: Origin,
  rawOptions: Reading,
  title?: string,
): Promise<{ id: string; isStarted: boolean }> {
  // Parsing normalizes the key order, on which the fingerprint depends.
  const parseOptions = Reading.parse(rawOptions);
  const plan = await planImport(context, origin, parseOptions, title);
  const fingerprint = computeFingerprint(context.user, plan, parseOptions);

  const { id, attempt } = transaction(context.db, () => {
    const { id, status } = findOrCreateDataset(
      context,
      { name: plan.name, fingerprint },
      { origin, parseOptions },
    );
    const isReadyOrRunning = status === "ready" || findImport(context, id)?.error === null;

    return { id, attempt: isReadyOrRunning ? undefined : claimImport(context, id) };
  });

  if (attempt) startBuild(context, id, attempt, plan);

  return { id, isStarted: attempt !== undefined };
}
