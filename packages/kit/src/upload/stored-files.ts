import { renameSync } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import path from "node:path";
import { deleteRecord, listAllIds, transaction, type Context } from "@oriel/core";

const ID_PREFIX = "doc";

export interface StoredFile {
  id: string;
  name: string;
  bytes: number;
  /** The ISO timestamp of the upload. */
  at: string;
}

const getStorageDirectory = ({ dataDir }: Pick<Context, "dataDir">): string => path.join(dataDir, "kept");

export function getStoredFile(context: Context, id: string): StoredFile & { path: string } {
  return {
    ...context.ids.load<StoredFile>(ID_PREFIX, id),
    path: path.join(getStorageDirectory(context), id),
  };
}

/** The path of every stored file, for all users. */
export function listStoredPaths(store: Pick<Context, "db" | "dataDir">): string[] {
  return listAllIds(store.db, ID_PREFIX).map((id) => path.join(getStorageDirectory(store), id));
}

/** A page of the user's files, newest first. */
export function listStoredFiles(
  { ids }: Context,
  offset: number,
  limit: number,
): { files: StoredFile[]; total: number } {
  const fileIds = ids.list(ID_PREFIX).reverse();

  return {
    files: fileIds.slice(offset, offset + limit).map((id) => ids.load(ID_PREFIX, id)),
    total: fileIds.length,
  };
}

/** Moves the upload at `source` to permanent storage. The file is synced to disk before its ID is committed. */
export async function storeFile(
  context: Context,
  source: string,
  file: Omit<StoredFile, "id">,
): Promise<StoredFile> {
  const { db, ids } = context;

  await mkdir(getStorageDirectory(context), { recursive: true });
  const handle = await open(source, "r+");
  await handle.sync().finally(() => handle.close());

  return transaction(db, () => {
    const stored = { id: ids.issue(ID_PREFIX), ...file };

    // The bytes were charged to the upload ID, which is the name of the directory of `source`.
    ids.charge(path.basename(path.dirname(source)), -file.bytes);
    ids.save(stored.id, stored);
    ids.charge(stored.id, file.bytes);
    renameSync(source, path.join(getStorageDirectory(context), stored.id));

    return stored;
  });
}

export function deleteStoredFile(context: Context, id: string): void {
  deleteRecord(context, id, () => {
    const file = getStoredFile(context, id);
    context.ids.release(id);

    return { files: [file.path] };
  });
}
