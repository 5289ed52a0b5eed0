import { fold } from "@oriel/tabular/fold";
import Sqlite from "better-sqlite3";
import type { StoredValue } from "../../store/cells.ts";

/** Some of a dataset's rows, by their numbers in the file, counted from 1. */
export interface Scope {
  file: string;
  first: number;
  last: number;
  /**
   * In rising order. Without it, every row from the first to the last. Threads are sent a copy: the collector does
   * not weigh shared memory, so that would pile up.
   */
  rows?: Uint32Array;
}

/** How a job stays in touch with its caller. */
export interface JobContext {
  /** Throws once nobody wants the result. */
  check(): void;
  progress(share: number): void;
}

export type Parameters = Record<string, StoredValue | Uint8Array>;

/** Below one row in so many, looking rows up is faster than passing over the others. */
const SPARSE = 24;

export function countRows({ first, last, rows }: Scope): number {
  return rows?.length ?? last - first + 1;
}

export function joined(parts: ArrayLike<number>[]): Uint32Array {
  const all = new Uint32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let end = 0;

  for (const part of parts) {
    all.set(part, end);
    end += part.length;
  }

  return all;
}

/** Their rows are slices, because sending a view of a buffer copies all of it. */
export function halves({ file, first, last, rows }: Scope): [Scope, Scope] {
  const half = (rows?.length ?? 0) >> 1;
  const middle = rows?.[half] ?? Math.ceil((first + last) / 2);

  return [
    { file, first, last: middle - 1, rows: rows?.slice(0, half) },
    { file, first: middle, last, rows: rows?.slice(half) },
  ];
}

function conditionOf({ first, last, rows }: Scope, isWatched: boolean): [string, Parameters] {
  // SQLite cannot be interrupted from outside, so a long statement asks now and then whether to go on.
  const range = `rowid BETWEEN ${first} AND ${last} ${isWatched ? "AND (rowid & 16383 OR wanted())" : ""}`;
  if (!rows) return [range, {}];

  if (rows.length * SPARSE < last - first) {
    return ["rowid IN (SELECT value FROM json_each(@rows))", { rows: `[${rows.join()}]` }];
  }

  const mask = Buffer.alloc(last - first + 1);
  for (const number of rows) mask[number - first] = 1;

  return [`${range} AND substr(@mask, rowid - ${first - 1}, 1) = x'01'`, { mask }];
}

/** A connection for one job. It is not kept, because a dataset can be deleted. */
export class Scan {
  readonly db: Sqlite.Database;
  readonly #scope: Scope;
  readonly #isWatched: boolean;

  /** Without a watch it cannot be cancelled, which makes a quick pass quicker still. */
  constructor(scope: Scope, watch: JobContext | undefined) {
    this.#isWatched = watch !== undefined;
    this.#scope = scope;
    this.db = new Sqlite(scope.file, { readonly: true, fileMustExist: true });

    this.db.function("fold", { deterministic: true }, fold);
    this.db.function("wanted", () => {
      watch?.check();
      return 1;
    });
    // SQLite sorts faster in small runs than with a large cache.
    this.db.pragma("cache_size = -2000");
  }

  /** Selects from the scope's rows. `rest` may go on with `AND`. */
  select<Result>(
    what: string,
    rest = "",
    parameters: Parameters = {},
    scope = this.#scope,
  ): Sqlite.Statement<[], Result> {
    const [condition, own] = conditionOf(scope, this.#isWatched);
    const statement = this.db.prepare(`SELECT ${what} FROM cells WHERE ${condition} ${rest}`);

    // Once bound, a statement takes no parameters. The caller vouches for what it selects.
    return statement.bind({ ...own, ...parameters }) as Sqlite.Statement<[], Result>;
  }
}

export function scanning<Result>(
  scope: Scope,
  watch: JobContext | undefined,
  read: (scan: Scan) => Result,
): Result {
  const scan = new Scan(scope, watch);

  try {
    return read(scan);
  } finally {
    scan.db.close();
  }
}
