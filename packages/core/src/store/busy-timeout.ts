import type Sqlite from "better-sqlite3";

/** Runs synchronous `work` with `sqlite` waiting at most `timeoutMs` for a lock. */
export function withBusyTimeout(sqlite: Sqlite.Database, timeoutMs: number, work: () => void): void {
  const previousTimeoutMs = Number(sqlite.pragma("busy_timeout", { simple: true }));
  sqlite.pragma(`busy_timeout = ${timeoutMs}`);

  try {
    work();
  } finally {
    sqlite.pragma(`busy_timeout = ${previousTimeoutMs}`);
  }
}
