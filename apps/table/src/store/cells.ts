import type { Column, ColumnType, Value } from "@oriel/tabular";
import Sqlite from "better-sqlite3";

/**
 * Each dataset is an immutable SQLite file, whose table `cells` has the rows in source order. Its columns are named
 * by `index`, so that no name from a source file becomes part of a statement.
 */
export function getSqlColumnName(index: number): string {
  return `c${index}`;
}

const SQL_TYPES: Record<ColumnType, string> = {
  text: "TEXT",
  integer: "INTEGER",
  number: "REAL",
  boolean: "INTEGER",
  date: "TEXT",
  datetime: "TEXT",
};

const VALUES_PER_INSERT = 500;

export type StoredValue = string | number | null;

export function toStoredValue(value: Value): StoredValue {
  return typeof value === "boolean" ? Number(value) : value;
}

export function fromStoredRow(row: StoredValue[], columns: Column[]): Value[] {
  return row.map((value, index) =>
    value !== null && columns[index]?.type === "boolean" ? value === 1 : value,
  );
}

export async function writeCells(
  file: string,
  table: { columns: Column[]; rows(): AsyncIterable<Value[][]> | Iterable<Value[][]> },
): Promise<void> {
  const db = new Sqlite(file);
  const columnCount = table.columns.length;

  function prepareInsert(rowCount: number): Sqlite.Statement<StoredValue[]> {
    const row = `(${Array(columnCount).fill("?").join()})`;
    return db.prepare<StoredValue[]>(`INSERT INTO cells VALUES ${Array(rowCount).fill(row).join()}`);
  }

  try {
    // Sorts and filters scan every row, and larger pages need fewer reads.
    db.pragma("page_size = 16384");
    // The file of a failed import is deleted, so it needs no durable journal. The commit still syncs.
    db.pragma("journal_mode = MEMORY");
    db.pragma("cache_size = -2000");
    db.exec("BEGIN");
    db.exec(
      `CREATE TABLE cells (${table.columns.map(({ type }, index) => `${getSqlColumnName(index)} ${SQL_TYPES[type]}`).join()})`,
    );

    const rowsPerInsert = Math.ceil(VALUES_PER_INSERT / columnCount);
    const insertMany = prepareInsert(rowsPerInsert);
    const values = Array<StoredValue>(rowsPerInsert * columnCount).fill(null);
    let valueCount = 0;

    for await (const rows of table.rows()) {
      for (const row of rows) {
        for (const value of row) values[valueCount++] = toStoredValue(value);
        if (valueCount < values.length) continue;

        insertMany.run(...values);
        valueCount = 0;
      }
    }

    if (valueCount > 0) prepareInsert(valueCount / columnCount).run(...values.slice(0, valueCount));
    db.exec("COMMIT");
  } finally {
    db.close();
  }
}

export function withCellsDatabase<Result>(file: string, read: (db: Sqlite.Database) => Result): Result {
  const db = new Sqlite(file, { readonly: true, fileMustExist: true });

  try {
    return read(db);
  } finally {
    db.close();
  }
}

/** Lazily reads the rows with `rowNumbers`, which count from 1 in source order. */
export function* readRowsByNumber(
  db: Sqlite.Database,
  columns: Column[],
  rowNumbers: Iterable<number>,
): Generator<Value[]> {
  const select = db.prepare<[number], StoredValue[]>("SELECT * FROM cells WHERE rowid = ?").raw();

  for (const rowNumber of rowNumbers) yield fromStoredRow(select.get(rowNumber) ?? [], columns);
}
