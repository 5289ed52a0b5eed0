import type { Db } from "@oriel/core";
import { sql, type Placeholder } from "drizzle-orm";

/** Caches the result of `prepare` for each database. An import runs the same statements thousands of times. */
export function prepareOnce<Statements>(prepare: (db: Db) => Statements): (db: Db) => Statements {
  const cache = new WeakMap<Db, Statements>();

  return (db) => cache.getOrInsertComputed(db, prepare);
}

export function createPlaceholders<Name extends string>(...names: Name[]): Record<Name, Placeholder> {
  const entries = names.map((name): [string, Placeholder] => [name, sql.placeholder(name)]);

  // Object.fromEntries loses the key type.
  return Object.fromEntries(entries) as Record<Name, Placeholder>;
}
