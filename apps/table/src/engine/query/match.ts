import type { Column } from "@oriel/tabular";
import type { Criteria } from "./compile.ts";
import { joined, scanning, type Scope, type JobContext } from "./scope.ts";
import { searcher } from "./search.ts";

export interface Matching {
  scope: Scope;
  columns: Column[];
  criteria: Criteria;
  /** How many rows to take at a time. It must not vary for a dataset: searched text is kept by the block. */
  blockRows: number;
}

/** The numbers of the rows that pass the filters and hold every word, in file order. */
export function matchRows({ scope, columns, criteria, blockRows }: Matching, watch: JobContext): Uint32Array {
  return scanning(scope, watch, ({ db }) => {
    const { where, parameters, words } = criteria;
    const search = words.length > 0 ? searcher(db, scope.file, columns, words) : undefined;
    const filter = db
      .prepare<[number, number, Criteria["parameters"]], string>(
        `SELECT json_group_array(rowid) FROM cells WHERE rowid BETWEEN ? AND ? AND ${where || "1"}`,
      )
      .pluck();

    function matchesIn(first: number, last: number): number[] {
      const found = search?.(first, last);
      if (found && (!where || found.length === 0)) return found;

      // One array in JSON crosses from SQLite faster than its numbers do one by one.
      const passed = JSON.parse(filter.get(first, last, parameters) ?? "[]") as number[];
      const holdsWords = found && new Set(found);

      return holdsWords ? passed.filter((number) => holdsWords.has(number)) : passed;
    }

    const blocks: Uint32Array[] = [];

    for (let first = scope.first; first <= scope.last; first += blockRows) {
      watch.check();
      blocks.push(new Uint32Array(matchesIn(first, Math.min(scope.last, first + blockRows - 1))));
    }

    return joined(blocks);
  });
}
