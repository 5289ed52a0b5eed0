import type { Context } from "@oriel/core";
import { waitForImport } from "@oriel/core/background";
import { type DatasetWithProgress, getDatasetWithProgress } from "../store/catalog.ts";

/** Returns dataset `id` once it is ready, or in its current state after `timeoutMs`. Throws if its import fails. */
export async function waitForDataset(
  context: Context,
  id: string,
  timeoutMs: number,
): Promise<DatasetWithProgress> {
  await waitForImport(context, timeoutMs, () => {
    const { status, percent } = getDatasetWithProgress(context, id);
    if (status === "loading") context.progress(percent, 100, "Reading the table");

    return status === "ready";
  });

  return getDatasetWithProgress(context, id);
}
