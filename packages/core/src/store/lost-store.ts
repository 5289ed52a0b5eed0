import { globSync, statSync } from "node:fs";
import path from "node:path";
import type Sqlite from "better-sqlite3";
import { RESERVE_FILE } from "./disk-reserve.ts";
import { ID_GLOB } from "./ids.ts";

/**
 * What only a directory that has had a store contains: a name with an ID, which the store issues, or the disk
 * reserve. Any other file, such as the secret path or an app's own, may be older than the store.
 */
const STORE_DEPENDENT_GLOBS = [`**/${ID_GLOB}`, `**/${ID_GLOB}[.-]*`, RESERVE_FILE];

/** A timestamp or a hash. Only one ID in a million has no letter after "f". */
const HEXADECIMAL_SUFFIX = /_[\da-f]{20}(?:[.-]|$)/;

/** The relative paths in `directory` that indicate an earlier store. */
export function listStoreDependentPaths(directory: string): string[] {
  return STORE_DEPENDENT_GLOBS.flatMap((glob) => globSync(glob, { cwd: directory })).filter(
    (name) => !HEXADECIMAL_SUFFIX.test(path.basename(name)),
  );
}

function getSize(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

export function hasTables(sqlite: Sqlite.Database): boolean {
  return sqlite.prepare("SELECT 1 FROM sqlite_schema").get() !== undefined;
}

/** Throws if `file` is missing or has zero length beside data of an earlier store. Call it before SQLite opens `file`. */
export function assertStoreFileNotLost(file: string): void {
  // SQLite deletes the WAL of an empty database, and the WAL may hold the only copy of recent commits.
  const walNames = getSize(`${file}-wal`) > 0 ? [`${path.basename(file)}-wal`] : [];

  assertNoDependentData(file, () => getSize(file) === 0, walNames);
}

/** Throws if `sqlite` has no tables beside data of an earlier store. */
export function assertTablesNotLost(sqlite: Sqlite.Database): void {
  assertNoDependentData(sqlite.name, () => !hasTables(sqlite), []);
}

function assertNoDependentData(file: string, isEmpty: () => boolean, walNames: string[]): void {
  if (!isEmpty()) return;

  const directory = path.dirname(file);
  const [example] = [...listStoreDependentPaths(directory), ...walNames];

  // Checked again, because another process may have created the store and its first files during the search.
  if (example === undefined || !isEmpty()) return;

  throw new Error(
    `the store is missing or empty, but its directory has data of an earlier store, such as ${example}. ` +
      `Nothing was changed. Put ${path.basename(file)} back, or move ${directory} aside and then either ` +
      "run `restore DIR` with a backup or start again with no data.",
  );
}
