import { mkdirSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { messageOf, OrielError, storageFault, getSystemErrorCode } from "../lib/errors.ts";
import { BUSY_TIMEOUT_MS } from "./open.ts";

const MODES = {
  shared: {
    sql: "BEGIN; SELECT count(*) FROM sqlite_schema",
    timeout: BUSY_TIMEOUT_MS,
    conflict: "is being restored. Start the server when `restore` has finished.",
  },
  exclusive: {
    sql: "PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE",
    timeout: 0,
    conflict:
      "is in use by a running server or command, so nothing was restored. " +
      "Stop each one, including those that a host has started on stdio.",
  },
};

export interface DirectoryLock {
  release(): void;
}

/**
 * Locks `dataDir`: `shared` for each process that uses it, `exclusive` to replace it. The lock is SQLite's, on an
 * empty file, so the operating system releases it when the process ends. The file is outside `dataDir`, so the lock
 * still applies after `dataDir` is moved or deleted.
 */
export function lockDataDirectory(dataDir: string, mode: keyof typeof MODES): DirectoryLock {
  const { sql, timeout, conflict } = MODES[mode];
  const file = path.join(path.dirname(dataDir), `.${path.basename(dataDir)}.lock`);
  let sqlite: Sqlite.Database | undefined;

  try {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    sqlite = new Sqlite(file, { timeout });
    sqlite.exec(sql);

    return { release: () => void sqlite?.close() };
  } catch (cause) {
    sqlite?.close();
    if (getSystemErrorCode(cause) === "SQLITE_BUSY")
      throw new OrielError("conflict", `${dataDir} ${conflict}`);

    const reason = messageOf(storageFault(cause) ?? cause);
    throw new OrielError("unavailable", `Cannot open ${file}: ${reason}`, { cause });
  }
}
