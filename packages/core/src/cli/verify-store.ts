import { statSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { messageOf, storageFault } from "../lib/errors.ts";
import { getMigrationDirectories, STORE_FILE } from "../runtime/runtime.ts";
import { hasTables } from "../store/lost-store.ts";
import { applyMigrations, getPendingMigrations, readMigrations } from "../store/migrate.ts";
import type { Invocation } from "./invocation.ts";

const SQLITE_EXTENSION = /\.(sqlite|db)$/;

/**
 * Checks the copy of a data directory in `dataDir`, and leaves it unchanged. Throws unless its store is intact and
 * this build can migrate it. Returns a description of each file that the store references and that is unusable.
 */
export async function verifyStore({ app, build }: Invocation, dataDir: string): Promise<string[]> {
  const storeFile = path.join(dataDir, STORE_FILE);
  const storeError = getIntegrityError(storeFile, "integrity_check");
  if (storeError) throw new Error(`${STORE_FILE} is damaged (${storeError})`);

  const sqlite = new Sqlite(storeFile);
  const files = new Set<string>();

  try {
    // `storedFiles` queries the current schema. Closing the connection rolls the migrations back.
    sqlite.exec("PRAGMA foreign_keys = OFF; BEGIN");
    const migrations = readMigrations(getMigrationDirectories(app, build));
    if (getPendingMigrations(sqlite, migrations).length > 0) applyMigrations(sqlite, migrations);

    const store = { db: drizzle({ client: sqlite }), dataDir };
    for (const tool of Object.values(app.tools)) {
      for (const file of (await tool.storedFiles?.(store)) ?? []) files.add(path.resolve(dataDir, file));
    }
  } finally {
    sqlite.close();
  }

  return [...files].flatMap((file) => {
    const error = getFileError(file);

    return error ? [`${path.relative(dataDir, file)} ${error}`] : [];
  });
}

function getFileError(file: string): string | undefined {
  if (!statSync(file, { throwIfNoEntry: false })) return "is missing";

  return SQLITE_EXTENSION.test(file) && getIntegrityError(file, "quick_check") ? "is damaged" : undefined;
}

function getIntegrityError(file: string, pragma: "integrity_check" | "quick_check"): string | undefined {
  const sqlite = new Sqlite(file, { fileMustExist: true });

  try {
    if (!hasTables(sqlite)) return "it has no tables";

    const result = String(sqlite.pragma(`${pragma}(1)`, { simple: true }));
    return result === "ok" ? undefined : result.replaceAll("\n", " ");
  } catch (error) {
    if (storageFault(error)) throw error;

    return messageOf(error);
  } finally {
    sqlite.close();
  }
}
