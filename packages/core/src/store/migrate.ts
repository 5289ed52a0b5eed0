import { existsSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";

const TABLE_PREFIX = "__migrations_";

export interface Migration {
  /** Each owner records its migrations in a table of its own, because their dates interleave. */
  table: string;
  /** drizzle's timestamp of the migration. Unlike a file hash, it survives a change of line endings. */
  id: number;
  statements: string[];
}

export function readMigrations(directoriesByOwner: Record<string, string>): Migration[] {
  return Object.entries(directoriesByOwner)
    .filter(([, directory]) => existsSync(directory))
    .flatMap(([owner, migrationsFolder]) =>
      readMigrationFiles({ migrationsFolder }).map((file) => ({
        table: TABLE_PREFIX + owner,
        id: file.folderMillis,
        statements: file.sql,
      })),
    );
}

/** The `migrations` that `sqlite` lacks. Throws if it has one that this release does not know. */
export function getPendingMigrations(sqlite: Sqlite.Database, migrations: Migration[]): Migration[] {
  const pending = new Map(migrations.map((migration) => [`${migration.table} ${migration.id}`, migration]));
  const tables = sqlite
    .prepare<[string], string>("SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB ?")
    .pluck()
    .all(`${TABLE_PREFIX}*`);

  // Ignores the migrations of an app that was removed from a combined app.
  const isKnown = (table: string): boolean =>
    !table.startsWith(`${TABLE_PREFIX}app_`) || migrations.some((migration) => migration.table === table);

  for (const table of tables.filter(isKnown)) {
    for (const id of sqlite.prepare<[], number>(`SELECT id FROM "${table}"`).pluck().all()) {
      if (pending.delete(`${table} ${id}`)) continue;

      throw new Error(
        "a newer release of this app wrote it, so it was left untouched. " +
          "Upgrade the app, or choose another directory with --data. In the workbench, reset the demo data.",
      );
    }
  }

  return [...pending.values()];
}

/** Applies all pending migrations or none. */
export function applyMigrations(sqlite: Sqlite.Database, migrations: Migration[]): void {
  const applyAll = sqlite.transaction(() => {
    // Checked again under the write lock, because another process may have just applied them.
    for (const { table, id, statements } of getPendingMigrations(sqlite, migrations)) {
      for (const statement of statements) sqlite.exec(statement);

      sqlite.exec(`CREATE TABLE IF NOT EXISTS "${table}" (id INTEGER PRIMARY KEY)`);
      sqlite.prepare(`INSERT INTO "${table}" VALUES (?)`).run(id);
    }

    const orphan = sqlite.prepare<[], { table: string }>("PRAGMA foreign_key_check").get();
    if (orphan)
      throw new Error(`a migration would break a foreign key of ${orphan.table}, so none was applied.`);
  });

  // drizzle alters a table by rebuilding it, and with foreign keys on, the drop would cascade.
  sqlite.pragma("foreign_keys = OFF");
  applyAll.immediate();
  sqlite.pragma("foreign_keys = ON");
}
