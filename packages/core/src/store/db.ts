import { types } from "node:util";
import type Sqlite from "better-sqlite3";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { requireSync } from "../lib/require-sync.ts";
import { assertStoreOnDisk } from "./identity.ts";

/** The app's database, through drizzle. `$client` is the better-sqlite3 connection. */
export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

/** Makes a promise, or a drizzle query that was never run, a type error. */
export type Sync<Result> = Result & (Result extends PromiseLike<unknown> ? never : unknown);

/** Throws if `work` is async: its writes after the first `await` would run outside the transaction. */
export function assertSync(work: unknown, name: string): void {
  if (!types.isAsyncFunction(work)) return;

  throw new TypeError(`${name} must not be async. End drizzle queries with .run(), .get() or .all().`);
}

/**
 * Runs synchronous `work` in a transaction on `db`, and returns its result. Transactions may nest. The write lock is
 * taken first, so no other process can change what `work` reads before it writes.
 *
 * @example transaction(db, () => db.insert(notes).values({ id: ids.issue("note"), text }).run());
 */
export function transaction<Result>(db: Db, work: () => Result): Result {
  assertSync(work, "The work of a transaction");

  const runWork = (): Result => requireSync(work(), "The work of a transaction");
  const sqlite = db.$client;
  if (sqlite.inTransaction) return sqlite.transaction(runWork).immediate();

  // Before, so that `work` touches no file on behalf of a replaced store. After, so that no lost commit is reported.
  assertStoreOnDisk(sqlite);
  const result = sqlite.transaction(runWork).immediate();
  assertStoreOnDisk(sqlite);

  return result;
}

/**
 * Runs synchronous `work` on one snapshot of `db`, rolls back its writes, and returns its result.
 *
 * @example const [rows, total] = dryRun(db, () => [listNotes(db), countNotes(db)]);
 */
export function dryRun<Result>(db: Db, work: () => Result): Result {
  assertSync(work, "The work of a dry run");

  // Releasing the outermost savepoint commits, which needs disk space even after a rollback to it.
  const rollbackSql = db.$client.inTransaction ? "ROLLBACK TO dry_run; RELEASE dry_run" : "ROLLBACK";
  db.$client.exec("SAVEPOINT dry_run");

  try {
    return requireSync(work(), "The work of a dry run");
  } finally {
    if (db.$client.inTransaction) db.$client.exec(rollbackSql);
  }
}
