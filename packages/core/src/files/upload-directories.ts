import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { eq } from "drizzle-orm";
import type { Context } from "../app/context.ts";
import { OrielError } from "../lib/errors.ts";
import { scheduleDeletion } from "./pending-deletions.ts";
import { quoted } from "../lib/quoted.ts";
import { transaction } from "../store/db.ts";
import { ids } from "../store/schema.ts";
import { DAY_MS, getTransferDirectory, type TempFileStore } from "./temp-file-store.ts";

type Store = Pick<Context, "db" | "dataDir" | "ids">;

/** A path that `FileDrop` returns: an upload ID, optionally followed by a file name. */
export const UPLOAD_PATH = /^(upl_[\da-z]{20})(?:\/(.*))?$/s;

/** The directory of the user's upload `uploadId`. Another user's ID gets the same error as an expired one. */
export function requireUploadDirectory(uploads: TempFileStore, uploadId: string): string {
  try {
    const directory = uploads.getDirectory(uploadId);
    if (existsSync(directory)) return directory;
  } catch (error) {
    if (!(error instanceof OrielError && error.code === "not_found")) throw error;
  }

  throw new OrielError(
    "not_found",
    `ID ${quoted(uploadId)} not found. Expected an ID of an upload, but it may have expired. Ask the person to drop the file again.`,
  );
}

/** Schedules the deletion of the files that `sourcePath` names, if it is in one of the user's uploads. */
export function scheduleUploadDeletion(store: Store, sourcePath: string): void {
  const [, uploadId, fileName] = UPLOAD_PATH.exec(sourcePath) ?? [];
  if (!uploadId || !store.ids.list("upl").includes(uploadId)) return;

  const directory = getTransferDirectory(store.dataDir, "upl", uploadId);

  for (const name of existsSync(directory) ? readdirSync(directory) : []) {
    if (fileName && name !== fileName) continue;

    const file = path.join(directory, name);
    store.ids.charge(uploadId, -statSync(file).size);
    scheduleDeletion(store, file);
  }
}

/** Schedules the deletion of each upload in the store whose directory is a day old. Other directories stay. */
export function deleteExpiredUploads(store: Store): void {
  for (const { id } of store.db.select({ id: ids.id }).from(ids).where(eq(ids.prefix, "upl")).all()) {
    const directory = getTransferDirectory(store.dataDir, "upl", id);
    const modifiedAt = statSync(directory, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - modifiedAt < DAY_MS) continue;

    transaction(store.db, () => {
      store.ids.release(id, { anyOwner: true });
      scheduleDeletion(store, directory);
    });
  }
}
