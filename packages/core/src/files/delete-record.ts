import type { Context } from "../app/context.ts";
import { getSystemErrorCode } from "../lib/errors.ts";
import { deleteCachedResults } from "../store/result-cache.ts";
import { requireSync } from "../lib/require-sync.ts";
import { assertSync, transaction, type Db } from "../store/db.ts";
import { scheduleUploadDeletion } from "./upload-directories.ts";
import { purgeDeletedData, scheduleDeletion } from "./pending-deletions.ts";

/** What is deleted together with a record's rows. */
export interface RecordFiles {
  /** Paths inside `dataDir`. */
  files?: string[];
  /** The path arguments that the record was imported from. Uploads are deleted; any other path is ignored. */
  sourcePaths?: string[];
}

/** Zeroing freed pages writes each of them to the WAL. On a full disk the deletion proceeds without that. */
function commitDeletion(db: Db, work: () => void): void {
  try {
    transaction(db, work);
  } catch (error) {
    if (getSystemErrorCode(error) !== "SQLITE_FULL") throw error;

    db.$client.pragma("secure_delete = FAST");
    try {
      transaction(db, work);
    } finally {
      db.$client.pragma("secure_delete = ON");
    }
  }
}

/**
 * Runs `deleteRows` in a transaction, and deletes the files that it returns and the cached results whose tool's
 * `record` is `recordId`. The files are deleted after the commit. If the process is killed first, or the caller has
 * a transaction open, the next cleanup deletes them.
 *
 * @example deleteRecord(context, id, () => (context.ids.release(id), { files: [getReportPath(id)] }));
 */
export function deleteRecord(
  context: Pick<Context, "db" | "dataDir" | "ids">,
  recordId: string,
  deleteRows: () => RecordFiles,
): void {
  const { db } = context;
  assertSync(deleteRows, "deleteRows");

  function deleteAll(): void {
    const { files = [], sourcePaths = [] } = requireSync(deleteRows(), "deleteRows");

    deleteCachedResults(db, recordId);
    for (const file of files) scheduleDeletion(context, file);
    for (const sourcePath of new Set(sourcePaths)) scheduleUploadDeletion(context, sourcePath);
  }

  if (db.$client.inTransaction) return transaction(db, deleteAll);

  commitDeletion(db, deleteAll);
  purgeDeletedData(context);
}
