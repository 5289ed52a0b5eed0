// A connection cache for immutable SQLite files: the layer files and the gazetteer.
import Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { existsSync } from "node:fs";

interface Connection {
  sqlite: Sqlite.Database;
  statements: Map<string, Sqlite.Statement>;
}

const connections = new LRUCache<string, Connection>({
  max: 64,
  dispose: ({ sqlite }) => sqlite.close(),
  memoMethod(file) {
    const sqlite = new Sqlite(file, { readonly: true });

    // Holds the shared read lock between queries: acquiring it costs more than most queries.
    sqlite.pragma("locking_mode = EXCLUSIVE");

    return { sqlite, statements: new Map() };
  },
});

/** Returns a cached statement on the immutable database `file`. Use it synchronously: the connection can be evicted. */
export function prepareQuery<Row>(file: string, sql: string): Sqlite.Statement<unknown[], Row> {
  const { sqlite, statements } = connections.memo(file);
  const statement = statements.get(sql) ?? sqlite.prepare(sql);
  statements.set(sql, statement);

  // The caller wrote `sql`, so it knows the row type.
  return statement as Sqlite.Statement<unknown[], Row>;
}

/** Call before deleting `files`: Windows does not delete an open file, and other systems keep its blocks. */
export function closeDatabases(files: string[]): void {
  for (const file of files) connections.delete(file);
}

/** Closes this process's connections to files that another process has deleted. */
export function closeDeletedDatabases(): void {
  closeDatabases([...connections.keys()].filter((file) => !existsSync(file)));
}
