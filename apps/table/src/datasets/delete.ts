import { type CleanupContext, type Context, deleteRecord } from "@oriel/core";
import { deleteAbandonedStaging } from "@oriel/core/background";
import { evictCachedWork } from "../engine/query/shared-work.ts";
import { evictSearchText } from "../engine/threads.ts";
import { findDataset, hasDataset, isSourceInUse, deleteDatasetRow, getSource } from "../store/catalog.ts";
import { listExpiredFailures } from "../store/imports.ts";
import { getDatasetPath, getDatasetsDirectory } from "../store/dataset-files.ts";

/** Evicts this process's cache entries for datasets that any process has deleted. */
function evictDeletedDatasets(store: CleanupContext): void {
  evictCachedWork((id) => !hasDataset(store, id));
  evictSearchText();
}

/** Deletes dataset `id` with its file and cached results, without checking ownership. Its source stays. */
export function discardDataset(store: CleanupContext, id: string): void {
  deleteRecord(store, id, () => {
    deleteDatasetRow(store, id);

    return { files: [getDatasetPath(store.dataDir, id)] };
  });
}

/** Deletes the user's dataset `id`, or stops its import. An uploaded source goes too, unless another dataset uses it. */
export function deleteDataset(context: Context, id: string): { name: string } {
  const { name } = findDataset(context, id);

  deleteRecord(context, id, () => {
    const { origin } = getSource(context, id);
    discardDataset(context, id);

    return { sourcePaths: "path" in origin && !isSourceInUse(context, origin) ? [origin.path] : [] };
  });
  evictDeletedDatasets(context);

  return { name };
}

/** The app's `deleteExpired`: failed imports, their staging directories, and cache entries of deleted datasets. */
export function deleteExpiredDatasets(store: CleanupContext): void {
  for (const id of listExpiredFailures(store)) discardDataset(store, id);

  deleteAbandonedStaging(getDatasetsDirectory(store.dataDir));
  evictDeletedDatasets(store);
}
