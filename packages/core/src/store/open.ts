import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { isCorruptionError, messageOf, OrielError, storageFault, getSystemErrorCode } from "../lib/errors.ts";
import type { Db } from "./db.ts";
import { fillReserve, releaseReserveIfDiskFull } from "./disk-reserve.ts";
import { recordStoreIdentity } from "./identity.ts";
import { assertStoreFileNotLost, assertTablesNotLost, hasTables } from "./lost-store.ts";
import { applyMigrations, getPendingMigrations, readMigrations } from "./migrate.ts";
import { markVacuumed } from "./vacuum.ts";

export const BUSY_TIMEOUT_MS = 15_000;

/** Opens the database in `file`, and applies the drizzle migrations in `migrationDirectories`, which is keyed by owner. */
export function openStore(file: string, migrationDirectories: Record<string, string>): Db {
  const migrations = readMigrations(migrationDirectories);
  let sqlite: Sqlite.Database | undefined;

  try {
    assertStoreFileNotLost(file);
    sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });

    releaseReserveIfDiskFull(sqlite);
    assertTablesNotLost(sqlite);

    // This comes before anything that writes, so that a file from a newer release is left as it is.
    const needsMigration = getPendingMigrations(sqlite, migrations).length > 0;

    switchToWal(sqlite);
    sqlite.pragma("synchronous = FULL");
    // On macOS a plain fsync does not reach the disk.
    sqlite.pragma("fullfsync = ON");
    // Deleted rows are overwritten with zeros, so that free pages do not keep their content.
    sqlite.pragma("secure_delete = ON");

    if (!hasTables(sqlite)) markVacuumed(sqlite);
    if (needsMigration) applyMigrations(sqlite, migrations);
    recordStoreIdentity(sqlite);

    fillReserve(sqlite);
    // On a full disk the rest of the start-up may need the space. `refillReserve` takes it back.
    releaseReserveIfDiskFull(sqlite);

    return drizzle({ client: sqlite });
  } catch (error) {
    sqlite?.close();

    const reason = messageOf(storageFault(error) ?? error);
    const hint = isCorruptionError(error)
      ? ". The store is damaged: move its directory aside and restore a backup."
      : "";

    throw new OrielError("unavailable", `Cannot open ${file}: ${reason}${hint}`, { cause: error });
  }
}

/** When two processes switch a new file together, SQLite fails one at once instead of letting it wait. */
function switchToWal(sqlite: Sqlite.Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;

  for (;;) {
    try {
      sqlite.pragma("journal_mode = WAL");
      // The WAL file is created by the first read after the switch.
      sqlite.pragma("schema_version");
      return;
    } catch (error) {
      if (!getSystemErrorCode(error)?.startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;

      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
