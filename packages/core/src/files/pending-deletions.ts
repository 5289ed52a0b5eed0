import { rmSync } from "node:fs";
import path from "node:path";
import { eq } from "drizzle-orm";
import type { Context } from "../app/context.ts";
import { logFault } from "../lib/log.ts";
import { withBusyTimeout } from "../store/busy-timeout.ts";
import type { Db } from "../store/db.ts";
import { truncateWal } from "../store/disk-reserve.ts";
import { pendingDeletions } from "../store/schema.ts";

type Store = Pick<Context, "db" | "dataDir">;

/** Cleanup blocks the request thread, and the next cleanup repeats whatever a lock prevented. */
const CLEANUP_BUSY_TIMEOUT_MS = 250;

/** Records that `file`, a file or directory inside `dataDir`, is to be deleted. It commits with the caller's transaction. */
export function scheduleDeletion({ db, dataDir }: Store, file: string): void {
  const segments = path.relative(dataDir, file).split(path.sep);

  if (segments[0] === "" || segments[0] === ".." || path.isAbsolute(segments.join(path.sep))) {
    throw new Error(`Cannot delete ${file}: it is not inside dataDir (${dataDir}).`);
  }

  db.insert(pendingDeletions)
    .values({ path: segments.join("/") })
    .onConflictDoNothing()
    .run();
}

/** Runs one synchronous cleanup `step` with a short busy timeout. An error is logged, not thrown. */
export function runCleanupStep(db: Db, step: () => void): void {
  try {
    withBusyTimeout(db.$client, CLEANUP_BUSY_TIMEOUT_MS, step);
  } catch (error) {
    logFault("cleanup_failed", error);
  }
}

/** Deletes the scheduled files, and truncates the write-ahead log, which holds earlier versions of deleted rows. */
export function purgeDeletedData({ db, dataDir }: Store): void {
  for (const pending of db.select().from(pendingDeletions).all()) {
    runCleanupStep(db, () => {
      rmSync(path.join(dataDir, pending.path), { recursive: true, force: true });
      db.delete(pendingDeletions).where(eq(pendingDeletions.path, pending.path)).run();
    });
  }

  runCleanupStep(db, () => truncateWal(db.$client));
}
