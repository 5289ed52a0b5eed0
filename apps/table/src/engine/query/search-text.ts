import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";

/** The folded text of a block of rows, one to a line. */
export interface Lines {
  /** UTF-8 with one character for each byte, which is the fastest kind of string to make and to search. */
  text: string;
  /** Where each line ends. */
  ends: Uint32Array;
}

interface Kept {
  text: Buffer;
  ends: Buffer;
}

const DATASETS_KEPT = 3;

/**
 * Folding a dataset's text costs far more than searching it, so it is done once. A database without a name
 * spills from its small cache to a file that no other process can open and that goes when it is closed.
 */
const stores = new LRUCache<string, Sqlite.Database>({
  max: DATASETS_KEPT,
  dispose: (db) => db.close(),
  memoMethod: () =>
    new Sqlite("").exec(`
      PRAGMA page_size = 65536; PRAGMA cache_size = -2000;
      CREATE TABLE blocks (name TEXT PRIMARY KEY, ends BLOB, text BLOB)`),
});

/** Closes the cached text of each dataset whose file has been deleted. */
export function closeDeletedStores(): void {
  for (const file of [...stores.keys()]) if (!existsSync(file)) stores.delete(file);
}

export function linesOf(folded: string): Lines {
  const text = Buffer.from(`${folded}\n`).toString("latin1");
  const ends = [];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) ends.push(at);

  return { text, ends: new Uint32Array(ends) };
}

export function keptLines(file: string, block: string, make: () => Lines): Lines {
  const store = stores.memo(file);
  const kept = store.prepare<[string], Kept>("SELECT text, ends FROM blocks WHERE name = ?").get(block);
  if (kept)
    return { text: kept.text.toString("latin1"), ends: new Uint32Array(new Uint8Array(kept.ends).buffer) };

  const lines = make();
  store
    .prepare("INSERT INTO blocks VALUES (?, ?, ?)")
    .run(block, Buffer.from(lines.ends.buffer), Buffer.from(lines.text, "latin1"));

  return lines;
}
