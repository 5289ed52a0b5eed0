import type { StoredValue } from "../../store/cells.ts";
import type { SortKey } from "./compile.ts";
import { folded } from "./fold.ts";
import { type Scan, scanning, type Scope, countRows, type JobContext } from "./scope.ts";

export interface Sorting {
  scope: Scope;
  keys: SortKey[];
}

export function valueOf({ sql, isText }: SortKey): string {
  return isText ? `ltrim(${folded(sql)})` : sql;
}

/** Empty cells sort last in both directions, and ties keep their file order. */
export function orderBy(keys: SortKey[]): string {
  const terms = keys.map((key) => `${valueOf(key)} ${key.descending ? "DESC" : "ASC"} NULLS LAST`);

  return `ORDER BY ${[...terms, "rowid"].join()}`;
}

/** The numbers of all the scope's rows, in order. With it, the last page costs no more than the first. */
export function findOrder({ scope, keys }: Sorting, watch: JobContext): Uint32Array {
  return scanning(scope, watch, (scan) => {
    const order = new Uint32Array(countRows(scope));
    let at = 0;

    for (const number of scan.select<number>("rowid", orderBy(keys)).pluck().iterate()) {
      order[at++] = number;
      if (at % 65_536 === 0) watch.check();
    }

    return order;
  });
}

/** The first key's values in a sample of the rows, in order. */
export function sampled(scan: Scan, { scope, keys }: Sorting, key: SortKey, length: number): StoredValue[] {
  const size = countRows(scope);
  const rows = Uint32Array.from({ length }, (_, at) => {
    const index = Math.floor(((at + 0.5) * size) / length);

    return scope.rows?.[index] ?? scope.first + index;
  });

  return scan
    .select<StoredValue>(valueOf(key), orderBy(keys), {}, { ...scope, rows })
    .pluck()
    .all();
}
