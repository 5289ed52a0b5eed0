import {
  constants,
  createReadStream,
  createWriteStream,
  openSync,
  readdirSync,
  statSync,
  type Stats,
} from "node:fs";
import { chmod, copyFile, mkdir, open, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import Sqlite from "better-sqlite3";
import { getSystemErrorCode } from "../lib/errors.ts";
import { STORE_FILE } from "../runtime/runtime.ts";
import { RESERVE_FILE } from "../store/disk-reserve.ts";
import { BUSY_TIMEOUT_MS } from "../store/open.ts";

/** The store and its journals, which SQLite's backup API copies, and the temporary uploads and staging files. */
const EXCLUDED_PATHS = /^(store\.sqlite|uploads\/)|\.draft\//;

/** Whether the file `name` holds the secret path. It is never restored, because it may have been rotated since. */
export function isSecretPathFile(name: string): boolean {
  return /^secret-path(\.[\da-f-]{36})?$/.test(name);
}

/** The files under `directory`, by relative path with forward slashes. */
export function listFilesRecursively(directory: string, prefix = ""): Map<string, Stats> {
  const files = new Map<string, Stats>();

  try {
    for (const name of readdirSync(directory)) {
      const stats = statSync(path.join(directory, name), { throwIfNoEntry: false });
      if (stats?.isFile()) files.set(prefix + name, stats);
      if (!stats?.isDirectory()) continue;

      for (const entry of listFilesRecursively(path.join(directory, name), `${prefix}${name}/`))
        files.set(...entry);
    }
  } catch (error) {
    ignoreMissingFile(error);
  }

  return files;
}

/**
 * Copies the data directory `from`, which servers may be writing to. A file is complete before the store references it,
 * and immutable afterwards. So most files are copied first, and the rest are opened under the write lock, together with
 * the store's read snapshot. An open file stays readable after a server deletes it.
 */
export async function copyDataDirectory(from: string, to: string): Promise<void> {
  const copiedVersions = getVersionsByPath(from);
  for (const name of copiedVersions.keys()) {
    await copyFileDurably(path.join(from, name), path.join(to, name)).catch((error: unknown) => {
      ignoreMissingFile(error);
      copiedVersions.delete(name);
    });
  }

  const store = new Sqlite(path.join(from, STORE_FILE), { fileMustExist: true, timeout: BUSY_TIMEOUT_MS });
  const pendingDescriptors = new Map<string, number>();

  try {
    const currentVersions = withWriteLock(store.name, () => {
      store.exec("BEGIN; SELECT count(*) FROM sqlite_schema");

      const versions = getVersionsByPath(from);
      for (const [name, version] of versions) {
        try {
          if (copiedVersions.get(name) !== version)
            pendingDescriptors.set(name, openSync(path.join(from, name), "r"));
        } catch (error) {
          ignoreMissingFile(error);
        }
      }

      return versions;
    });

    for (const name of copiedVersions.keys()) if (!currentVersions.has(name)) await rm(path.join(to, name));
    await store.backup(path.join(to, STORE_FILE));
  } finally {
    store.close();
  }

  for (const [name, fd] of pendingDescriptors) {
    const file = path.join(to, name);

    await mkdir(path.dirname(file), { recursive: true });
    await pipeline(createReadStream("", { fd }), createWriteStream(file, { flush: true }));
  }
}

function getVersionsByPath(directory: string): Map<string, string> {
  const files = [...listFilesRecursively(directory)].filter(
    ([name]) => !EXCLUDED_PATHS.test(name) && name !== RESERVE_FILE && !isSecretPathFile(name),
  );

  return new Map(files.map(([name, { size, mtimeMs }]) => [name, `${size} ${mtimeMs}`]));
}

function withWriteLock<Result>(file: string, work: () => Result): Result {
  const lock = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });

  try {
    return lock.transaction(work).immediate();
  } finally {
    lock.close();
  }
}

export async function copyFileDurably(from: string, to: string): Promise<void> {
  await mkdir(path.dirname(to), { recursive: true });
  await copyFile(from, to, constants.COPYFILE_FICLONE);

  // `copyFile` preserves the mode, and a backup may be read-only.
  await chmod(to, 0o600);

  const file = await open(to, "r+");
  await file.sync().finally(() => file.close());
}

function ignoreMissingFile(error: unknown): void {
  if (getSystemErrorCode(error) !== "ENOENT") throw error;
}
