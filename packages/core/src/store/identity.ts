import { statSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { OrielError } from "../lib/errors.ts";

const identities = new WeakMap<Sqlite.Database, string>();

/**
 * Device and inode numbers of `file` and its WAL. An open connection keeps both inodes allocated, so no other file
 * can take their numbers.
 */
function getIdentity(file: string): string {
  const [database, wal] = [file, `${file}-wal`].map((name) =>
    statSync(name, { bigint: true, throwIfNoEntry: false }),
  );

  return database?.size ? [database.dev, database.ino, wal?.dev, wal?.ino].join() : "missing";
}

/** Records which files `sqlite` has open. Call it after the first read in WAL mode, which creates the WAL. */
export function recordStoreIdentity(sqlite: Sqlite.Database): void {
  identities.set(sqlite, getIdentity(sqlite.name));
}

/** Throws if the path of `sqlite` no longer leads to the files that it has open. SQLite itself would keep writing. */
export function assertStoreOnDisk(sqlite: Sqlite.Database): void {
  const identity = identities.get(sqlite);
  if (identity === undefined || identity === getIdentity(sqlite.name)) return;

  throw new OrielError(
    "unavailable",
    "The server's store was deleted, moved or replaced while the server was running, so nothing can be read or " +
      "saved. Move the data directory back, or restart the server.",
  );
}
