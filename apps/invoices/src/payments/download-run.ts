import { OrielError, transaction, withdrawFiles, type Context, type Db, type SavedFile } from "@oriel/core";
import type { Actor } from "../approval/history.ts";
import { getIssuedFile } from "../store/issued-files.ts";
import { requireRun, updateRun } from "../store/runs.ts";
import type { Run } from "../store/schema.ts";
import { getRunStopReason } from "./stop-reasons.ts";

/** Saves the payment file of run `id`. The download is recorded first, so that a crash cannot leave it unrecorded. */
export function saveRunFile(context: Context, id: string, actor: Actor): Promise<SavedFile> {
  const { db, audit, files } = context;

  const { name, content } = transaction(db, () => {
    const run = requireRun(context, id);
    const error = getDownloadError(db, run);
    if (error) throw new OrielError("conflict", error);

    const downloadedAt = run.downloadedAt ?? new Date().toISOString();
    updateRun(db, run, { downloadedAt });
    audit({
      action: "run_downloaded",
      subject: id,
      detail: { actor, before: { downloadedAt: run.downloadedAt }, after: { downloadedAt } },
    });

    return getIssuedFile(db, id);
  });

  return files.save(name, content, { source: id }).finally(() => {
    // Another process may have stopped the run after the check, but before the saved copy existed to be withdrawn.
    const error = getDownloadError(db, requireRun(context, id));
    if (!error) return;

    withdrawFiles(context, id);
    throw new OrielError("conflict", error);
  });
}

function getDownloadError(db: Db, run: Run): string | null {
  return run.status === "cancelled"
    ? "This run was cancelled, so its file must not go to the bank."
    : getRunStopReason(db, run);
}
