import type { App } from "../app/app.ts";
import type { CleanupContext } from "../app/app-options.ts";
import { deleteExpiredTickets } from "../gate/tickets.ts";
import { logFault } from "../lib/log.ts";
import { deleteExpiredResults } from "../store/result-cache.ts";
import { transaction } from "../store/db.ts";
import { deleteExpiredLinks } from "../store/links.ts";
import { vacuumOnce } from "../store/vacuum.ts";
import { deleteExpiredExports } from "../files/export-retention.ts";
import { deleteExpiredUploads } from "../files/upload-directories.ts";
import { purgeDeletedData, runCleanupStep } from "../files/pending-deletions.ts";

export const CLEANUP_INTERVAL_MS = 10 * 60_000;

async function deleteExpiredData(app: App, context: CleanupContext, signal: AbortSignal): Promise<void> {
  const { db } = context;
  const apps = new Set([app, ...Object.values(app.tools).flatMap(({ mountedApp }) => mountedApp?.app ?? [])]);

  for (const deleteExpiredRows of [deleteExpiredResults, deleteExpiredLinks, deleteExpiredTickets]) {
    runCleanupStep(db, () => deleteExpiredRows(db));
  }

  runCleanupStep(db, () => deleteExpiredUploads(context));

  // A transaction also rejects a callback that returns a promise.
  for (const { deleteExpired } of apps) {
    if (deleteExpired) runCleanupStep(db, () => transaction(db, () => deleteExpired(context)));
  }

  runCleanupStep(db, () => vacuumOnce(db.$client));
  purgeDeletedData(context);
  await deleteExpiredExports(context, signal);
}

/**
 * Deletes every user's expired data now and then every `CLEANUP_INTERVAL_MS`, until the returned function is called.
 * `getContext` returns undefined while the app has no store.
 */
export function startCleanup(app: App, getContext: () => CleanupContext | undefined): () => void {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;

  async function runCleanup(): Promise<void> {
    try {
      const context = getContext();
      if (context) await deleteExpiredData(app, context, controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) logFault("cleanup_failed", error);
    }

    if (!controller.signal.aborted) timer = setTimeout(() => void runCleanup(), CLEANUP_INTERVAL_MS).unref();
  }

  void runCleanup();

  return () => {
    controller.abort();
    clearTimeout(timer);
  };
}
