import type { Context } from "@oriel/core";
import { lostAttempt, newAttempt } from "@oriel/core/background";
import { eq, lt } from "drizzle-orm";
import { imports } from "./schema.ts";

type Import = typeof imports.$inferSelect;

type Store = Pick<Context, "db">;

/** How long the error of a failed import is stored, for a view or a model that polls late. */
const FAILURE_RETENTION_MS = 24 * 60 * 60_000;

function getImportError({ error, attempt, heartbeatAt }: Import): Import["error"] {
  return error ?? lostAttempt(attempt, heartbeatAt.getTime()) ?? null;
}

/** Returns the running or failed import of `datasetId`. An import whose process has exited counts as failed. */
export function findImport({ db }: Store, datasetId: string): Import | undefined {
  const row = db.select().from(imports).where(eq(imports.datasetId, datasetId)).get();

  return row && { ...row, error: getImportError(row) };
}

/** Claims the import of `datasetId` for this process, and returns the attempt ID. */
export function claimImport({ db }: Store, datasetId: string): string {
  const attempt = newAttempt();

  db.delete(imports).where(eq(imports.datasetId, datasetId)).run();
  db.insert(imports).values({ datasetId, attempt, heartbeatAt: new Date() }).run();

  return attempt;
}

/** Stores `changes` and a heartbeat. Returns false if the dataset was deleted, or claimed by another attempt. */
export function updateImport({ db }: Store, attempt: string, changes: Partial<Import>): boolean {
  const update = db.update(imports).set({ ...changes, heartbeatAt: new Date() });
  return update.where(eq(imports.attempt, attempt)).run().changes > 0;
}

/** Deletes the row of `attempt`, which has succeeded. */
export function deleteImport({ db }: Store, attempt: string): void {
  db.delete(imports).where(eq(imports.attempt, attempt)).run();
}

/** Returns the IDs of the datasets whose import failed more than `FAILURE_RETENTION_MS` ago. */
export function listExpiredFailures({ db }: Store): string[] {
  const isExpired = lt(imports.heartbeatAt, new Date(Date.now() - FAILURE_RETENTION_MS));
  const rows = db.select().from(imports).where(isExpired).all();

  return rows.filter((row) => getImportError(row) !== null).map(({ datasetId }) => datasetId);
}
