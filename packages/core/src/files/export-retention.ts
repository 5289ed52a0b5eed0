import { existsSync, lstatSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Context } from "../app/context.ts";
import { hashFile } from "./hash-file.ts";
import { runCleanupStep, scheduleDeletion } from "./pending-deletions.ts";
import { logFault } from "../lib/log.ts";
import { transaction, type Db } from "../store/db.ts";
import { charges, ids } from "../store/schema.ts";
import { DAY_MS, getTransferDirectory } from "./temp-file-store.ts";

type Store = Pick<Context, "db" | "dataDir" | "ids">;

/** The value stored under an export's ID. Version 0.1.0 stored `source` at most. */
interface ExportRecord {
  source?: string;
  name?: string;
  /** In milliseconds since the epoch. Absent once the file has been found modified. */
  expiresAt?: number;
  /** Absent until the file is complete. */
  sha256?: string;
}

interface StoredExport extends ExportRecord {
  id: string;
  directory: string;
  chargedBytes: number | null;
}

/** Signed-in users cannot reach the server's disk, so an old export would only use up their quota. */
export function getExportRetentionMs(signIn: boolean): number {
  return (signIn ? 1 : 30) * DAY_MS;
}

export function writeExportRecord(db: Db, id: string, record: ExportRecord): void {
  db.update(ids).set({ value: record }).where(eq(ids.id, id)).run();
}

function listExports({ db, dataDir }: Store, condition: SQL): StoredExport[] {
  return db
    .select({ id: ids.id, value: ids.value, chargedBytes: charges.bytes })
    .from(ids)
    .leftJoin(charges, eq(charges.id, ids.id))
    .where(and(eq(ids.prefix, "file"), condition))
    .all()
    .map(({ id, value, chargedBytes }) => ({
      // Only `writeExportRecord` writes the value of a "file" ID.
      ...(value as ExportRecord | null),
      id,
      chargedBytes,
      directory: getTransferDirectory(dataDir, "file", id),
    }));
}

/** The path of the file that the app wrote. Without a stored name, it is identified by the size that was charged. */
function findExportedFile({ directory, name, source, chargedBytes }: StoredExport): string | undefined {
  if (name !== undefined) return path.join(directory, name);
  if (!existsSync(directory)) return undefined;

  const size =
    (chargedBytes ?? 0) - (source === undefined ? 0 : Buffer.byteLength(JSON.stringify({ source })));

  return readdirSync(directory)
    .map((entry) => path.join(directory, entry))
    .find((file) => lstatSync(file).size === size);
}

/** Deletes the exported file, and its directory if nothing else is in it. */
function deleteExport(store: Store, stored: StoredExport): void {
  const file = findExportedFile(stored);

  try {
    if (file) rmSync(file, { force: true });
    if (existsSync(stored.directory) && readdirSync(stored.directory).length === 0)
      rmdirSync(stored.directory);
  } catch (error) {
    // Windows does not delete a file that a program has open.
    logFault("not_deleted", error);
    if (file) scheduleDeletion(store, file);
  }

  store.ids.release(stored.id, { anyOwner: true });
}

/**
 * Deletes every user's files that were saved with `source`, which invalidates their links. Call it inside the transaction
 * of the change that makes them obsolete. A rollback does not restore them, so use it for files that can be saved again.
 *
 * @example withdrawFiles(context, order.id);
 */
export function withdrawFiles(context: Store, source: string): void {
  for (const stored of listExports(context, sql`${ids.value} ->> 'source' = ${source}`)) {
    deleteExport(context, stored);
  }
}

/** Keeps an export on disk permanently, outside its user's quota. Its ID stays, so that it can still be withdrawn. */
function retainExport({ db }: Store, stored: StoredExport): void {
  const { id, source } = stored;

  // The charge identifies a file without a stored name, so the name is stored before the charge is deleted.
  const file = findExportedFile(stored);
  const name = file && path.basename(file);

  transaction(db, () => {
    writeExportRecord(db, id, { source, name });
    db.delete(charges).where(eq(charges.id, id)).run();
  });
}

async function isModified(stored: StoredExport, signal: AbortSignal): Promise<boolean> {
  const file = findExportedFile(stored);
  const before = file && lstatSync(file, { throwIfNoEntry: false });
  if (!before || stored.sha256 === undefined) return false;
  if (!before.isFile() || (await hashFile(realpathSync.native(file), signal)) !== stored.sha256) return true;

  // The file may have been saved while it was hashed.
  return lstatSync(file).ctimeMs !== before.ctimeMs;
}

/** Deletes each expired export whose content is still what the app wrote. No other file is deleted. */
export async function deleteExpiredExports(store: Store, signal: AbortSignal): Promise<void> {
  const now = Date.now();

  // An export of version 0.1.0 has no name or hash, so nothing can show that it is unmodified.
  for (const stored of listExports(
    store,
    sql`${ids.value} ->> 'name' is null and ${charges.bytes} is not null`,
  )) {
    const modifiedAt = statSync(stored.directory, { throwIfNoEntry: false })?.mtimeMs ?? 0;

    if (now - modifiedAt >= DAY_MS) runCleanupStep(store.db, () => retainExport(store, stored));
  }

  for (const stored of listExports(store, sql`${ids.value} ->> 'expiresAt' <= ${now}`)) {
    try {
      const expireExport = (await isModified(stored, signal)) ? retainExport : deleteExport;

      signal.throwIfAborted();
      runCleanupStep(store.db, () => expireExport(store, stored));
    } catch (error) {
      signal.throwIfAborted();
      logFault("cleanup_failed", error);
    }
  }
}
