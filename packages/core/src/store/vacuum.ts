// Version 0.1.0 did not set `secure_delete`, so the unused space of its stores still has deleted content.
import type Sqlite from "better-sqlite3";
import { getFreeBytes } from "./disk-reserve.ts";
import { createRandomId } from "./ids.ts";

/** The `user_version` of a store that was created with `secure_delete`, or has been vacuumed. */
const VACUUMED_VERSION = 1;

/** VACUUM writes a temporary copy and a WAL of the store's size. The third part is left for other writes. */
const FREE_SPACE_FACTOR = 3;

/** Records that `sqlite` needs no VACUUM. */
export function markVacuumed(sqlite: Sqlite.Database): void {
  sqlite.pragma(`user_version = ${VACUUMED_VERSION}`);
}

/**
 * VACUUM renumbers the rows of a table that has neither a primary key nor an index, so each such table gets an empty
 * index. It is never dropped, because another process may be about to vacuum. A test covers this SQLite internal.
 */
function preserveRowids(sqlite: Sqlite.Database): void {
  const tables = sqlite
    .prepare<[], string>(
      `SELECT name FROM pragma_table_list AS tables
       WHERE schema = 'main' AND type = 'table' AND name NOT GLOB 'sqlite_*'
         AND NOT EXISTS (SELECT 1 FROM pragma_index_list(tables.name))
         AND NOT EXISTS (SELECT 1 FROM pragma_table_info(tables.name) WHERE pk > 0)`,
    )
    .pluck()
    .all();

  for (const table of tables) {
    sqlite.exec(
      `CREATE INDEX ${createRandomId("oriel_rowids")} ON "${table.replaceAll('"', '""')}" (0) WHERE 0`,
    );
  }
}

/** Rewrites `sqlite` in place, unless that was done or the disk lacks the space. Truncate the WAL afterwards. */
export function vacuumOnce(sqlite: Sqlite.Database): void {
  const getPragma = (name: string): number => Number(sqlite.pragma(name, { simple: true }));

  if (getPragma("user_version") >= VACUUMED_VERSION) return;
  if (getFreeBytes(sqlite.name) < FREE_SPACE_FACTOR * getPragma("page_count") * getPragma("page_size"))
    return;

  preserveRowids(sqlite);
  sqlite.exec("VACUUM");
  markVacuumed(sqlite);
}
