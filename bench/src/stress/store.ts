import path from "node:path";
import { messageOf } from "@oriel/core";
import Sqlite from "better-sqlite3";
import type { Environment } from "./environment.ts";

export const getStorePath = (environment: Environment): string =>
  path.join(environment.appDataDirectory, "store.sqlite");

/** Runs `read` on a snapshot of `file`. Call it while a server runs, or the WAL files are created with the wrong owner. */
export function readDatabase<Result>(file: string, read: (db: Sqlite.Database) => Result): Result {
  const db = new Sqlite(file, { readonly: true });

  try {
    return db.transaction(read)(db);
  } finally {
    db.close();
  }
}

/** Returns the violations in `file` that SQLite's integrity checks and then `check` find. */
export function checkDatabase(file: string, check: (db: Sqlite.Database) => string[]): string[] {
  const name = path.basename(file);

  try {
    return readDatabase(file, (db) => {
      const integrity = String(db.pragma("integrity_check", { simple: true }));
      if (integrity !== "ok") return [`${name} is damaged: ${integrity}`];

      const hasOrphanRow = db.prepare("PRAGMA foreign_key_check").get() !== undefined;
      return [...(hasOrphanRow ? [`${name} has a row whose parent is missing`] : []), ...check(db)];
    });
  } catch (error) {
    return [`${name} cannot be read: ${messageOf(error)}`];
  }
}
