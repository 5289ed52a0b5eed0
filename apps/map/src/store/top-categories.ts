import Sqlite from "better-sqlite3";
import { toCategory } from "../style/values.ts";
import { readAllProperties } from "./feature-blocks.ts";

/** The most distinct values that are counted in memory before a flush to SQLite, which can sort on disk. */
const MAX_BUFFERED_VALUES = 10_000;

/** Yields `[category, count]` pairs. A category can repeat, and its counts add up. */
function* readPartialCounts(file: string, column: string): Generator<[string, number]> {
  const counts = new Map<string, number>();

  for (const block of readAllProperties(file)) {
    for (const properties of block) {
      const category = Object.hasOwn(properties, column) ? toCategory(properties[column]) : "";
      if (category !== "") counts.set(category, (counts.get(category) ?? 0) + 1);
    }

    if (counts.size < MAX_BUFFERED_VALUES) continue;

    yield* counts;
    counts.clear();
  }

  yield* counts;
}

/** Returns the `limit` most frequent values of `column` with exact counts, ties by name. A full scan: run it in a worker. */
export function findTopCategories(job: { file: string; column: string; limit: number }): [string, number][] {
  const sqlite = new Sqlite("");

  try {
    sqlite.table("partial_counts", {
      columns: ["category", "count"],
      *rows() {
        yield* readPartialCounts(job.file, job.column);
      },
    });

    return sqlite
      .prepare<[number], [string, number]>(
        "SELECT category, sum(count) FROM partial_counts GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?",
      )
      .raw()
      .all(job.limit);
  } finally {
    sqlite.close();
  }
}
