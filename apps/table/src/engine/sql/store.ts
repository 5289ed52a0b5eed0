import { rmSync } from "node:fs";
import { OrielError } from "@oriel/core/worker";
import { type Column, type ColumnType, TABLE_LIMITS, uniqueNames, type Value } from "@oriel/tabular";
import { cite } from "@oriel/tabular/wording";
import Sqlite from "better-sqlite3";
import type { BuildResult } from "../../schemas/dataset.ts";
import { getSqlColumnName, writeCells } from "../../store/cells.ts";
import { type Selection, selecting, type SqlJob } from "./connection.ts";
import { SQL_LIMITS } from "../../schemas/sql-query.ts";

const VALUES_PER_BATCH = 5000;
const PAGE_BYTES = 4096;

/** Each of the first three kinds holds those before it. */
const KINDS = ["boolean", "integer", "number", "date", "datetime", "text"] as const;

const DAY = "[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]";

/** A value's place in `KINDS`, as SQL. A number that JSON cannot carry is text. */
function kindOf(column: string): string {
  const safe = Number.MAX_SAFE_INTEGER;

  return `CASE typeof(${column})
    WHEN 'null' THEN NULL
    WHEN 'integer' THEN iif(${column} IN (0, 1), 0, iif(${column} BETWEEN -${safe} AND ${safe}, 1, 5))
    WHEN 'real' THEN iif(abs(${column}) < 9e999, 2, 5)
    WHEN 'text' THEN iif(${column} GLOB '${DAY}', 3, iif(${column} GLOB '${DAY}T[0-2][0-9]:[0-5][0-9]:[0-5][0-9]*', 4, 5))
    ELSE 5 END`;
}

function typeOf(least: number | null, most: number | null, origin: Column | undefined): ColumnType {
  if (least === null || most === null) return origin?.type ?? "text";

  const kind = KINDS[most] ?? "text";
  if (kind === "boolean") return origin?.type === "boolean" ? "boolean" : "integer";
  if (kind === "integer" || kind === "number") return kind;

  return least === most && origin?.type !== "text" ? kind : "text";
}

/** Runs the query into the temporary table "the result", which no `join` can be called, and counts its rows. */
function stage({ db, statement, columns }: Selection): number {
  db.pragma(`temp.max_page_count = ${SQL_LIMITS.resultBytes / PAGE_BYTES}`);
  db.exec(`CREATE TEMP TABLE "the result" (${columns.map((_, at) => getSqlColumnName(at)).join()})`);

  try {
    return db.prepare(`INSERT INTO "the result" ${statement.source}`).run().changes;
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError && error.code === "SQLITE_FULL")) throw error;

    const limit = `${SQL_LIMITS.resultBytes / 1024 ** 3} GB`;
    throw new OrielError(
      "too_large",
      `The result is past the limit of ${limit}, or the disk is full. Select less.`,
    );
  }
}

function typedColumns({ db, columns }: Selection, names: string[]): Column[] {
  const bounds = columns.map(
    (_, at) => `min(${kindOf(getSqlColumnName(at))}), max(${kindOf(getSqlColumnName(at))})`,
  );
  const kinds =
    db.prepare<[], (number | null)[]>(`SELECT ${bounds.join()} FROM "the result"`).raw().get() ?? [];

  return columns.map(({ origin }, at) => {
    const type = typeOf(kinds[2 * at] ?? null, kinds[2 * at + 1] ?? null, origin);
    const { unit, decimals, grouped, ambiguous, doubt }: Partial<Column> =
      origin?.type === type ? origin : {};

    return { name: names[at] ?? "", type, unit, decimals, grouped, ambiguous, doubt };
  });
}

function* stagedRows(db: Sqlite.Database, columns: Column[]): Generator<Value[][]> {
  const values = columns.map(({ type }, at) => {
    const name = getSqlColumnName(at);
    return type === "text" ? `iif(typeof(${name}) = 'blob', hex(${name}), CAST(${name} AS TEXT))` : name;
  });
  const batchRows = Math.ceil(VALUES_PER_BATCH / columns.length);
  const select = db
    .prepare<[number], Value[]>(
      `SELECT ${values.join()} FROM "the result" WHERE rowid > ? LIMIT ${batchRows}`,
    )
    .raw();

  for (let done = 0; ; done += batchRows) {
    const rows = select.all(done);
    if (rows.length === 0) return;

    yield rows;
  }
}

/** Writes a query's whole result as a dataset's file. The time limit ends at `onQueried`: the rest is our own work. */
export function store(job: SqlJob & { into: string }, onQueried: () => void): Promise<BuildResult> {
  return selecting(job, async (selection) => {
    if (selection.columns.length > TABLE_LIMITS.columns) {
      throw new OrielError("too_large", `The result is past the limit of ${TABLE_LIMITS.columns} columns.`);
    }

    const rowCount = stage(selection);
    onQueried();

    const { names, notes } = uniqueNames(
      selection.columns.map(({ name }) => name.replace(/[\s\p{Cc}]+/gu, " ").trim()),
    );
    const columns = typedColumns(selection, names);

    // A process that ran out of memory may have begun the file.
    rmSync(job.into, { force: true });
    await writeCells(job.into, { columns, rows: () => stagedRows(selection.db, columns) });

    return {
      rowCount,
      columns,
      notes: [`The result of the query ${cite(job.sql, 1000)}.`, ...notes],
    };
  });
}
