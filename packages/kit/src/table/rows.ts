import { OrielError } from "@oriel/core";
import { fold } from "@oriel/tabular/fold";
import { toJson } from "../shared/json.ts";

/** The rows are held in memory. Larger data belongs in the table app. */
export const MAX_CELL_COUNT = 2_000_000;

/** The model's result lists every column name. */
const MAX_COLUMN_COUNT = 100;

export type Value = string | number | boolean | null;

export interface Column {
  name: string;
  type: "text" | "integer" | "number" | "boolean" | "date";
  decimals?: number;
}

export interface Row {
  /** The 1-based position in the result of the author's `rows`. */
  number: number;
  values: Value[];
}

export interface TypedTable {
  columns: Column[];
  rows: Row[];
}

export interface RowQuery {
  sort?: { column: string; descending?: boolean };
  search?: string;
}

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const collator = new Intl.Collator("en", { numeric: true });

/** Converts `records` to rows, with one typed column for each key. */
export function toTypedTable(records: readonly object[]): TypedTable {
  const names = new Set<string>();
  for (const record of records) for (const name of Object.keys(record)) names.add(name);

  if (names.size > MAX_COLUMN_COUNT) throwTooLarge(`${MAX_COLUMN_COUNT} columns`);
  if (names.size * records.length > MAX_CELL_COUNT)
    throwTooLarge(`${MAX_CELL_COUNT.toLocaleString("en")} cells`);

  const columnNames = [...names];
  const rows = records.map((record, index) => {
    const fields = new Map<string, unknown>(Object.entries(record));

    return { number: index + 1, values: columnNames.map((name) => toCellValue(fields.get(name))) };
  });

  return {
    rows,
    columns: columnNames.map((name, columnIndex) =>
      inferColumn(
        name,
        rows.flatMap(({ values }) => values[columnIndex] ?? []),
      ),
    ),
  };
}

/** A value that JSON cannot represent becomes text. */
function toCellValue(value: unknown): Value {
  if (value === null || value === undefined) return null;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Date) return value.toJSON();

  return toJson(value) ?? null;
}

function throwTooLarge(limit: string): never {
  throw new OrielError("too_large", `This table is over the limit of ${limit}.`);
}

function inferColumn(name: string, values: Value[]): Column {
  if (values.length === 0) return { name, type: "text" };
  if (values.every((value) => typeof value === "boolean")) return { name, type: "boolean" };
  if (values.every((value) => typeof value === "string" && isIsoDate(value))) return { name, type: "date" };
  if (!values.every((value) => typeof value === "number")) return { name, type: "text" };

  const decimals = values.reduce(
    (maxDecimals, value) => Math.max(maxDecimals, String(value).split(".")[1]?.length ?? 0),
    0,
  );

  return { name, type: decimals > 0 ? "number" : "integer", decimals };
}

function isIsoDate(text: string): boolean {
  return ISO_DATE.test(text) && new Date(text).toJSON()?.startsWith(text);
}

/** The rows that match `search`, ordered by `sort`. Empty cells come last in both directions. */
export function queryRows({ columns, rows }: TypedTable, { sort, search = "" }: RowQuery): Row[] {
  const searchTerms = fold(search).split(/\s+/).filter(Boolean);
  const matching =
    searchTerms.length === 0
      ? rows
      : rows.filter(({ values }) => includesAll(fold(values.join("\n")), searchTerms));

  const columnIndex = columns.findIndex(({ name }) => name === sort?.column);
  if (columnIndex < 0) return matching;

  const direction = sort?.descending ? -1 : 1;

  return matching.toSorted((first, second) => {
    const [a, b] = [first.values[columnIndex] ?? null, second.values[columnIndex] ?? null];
    if (a === null || b === null) return Number(a === null) - Number(b === null);

    return direction * compareValues(a, b);
  });
}

function includesAll(text: string, searchTerms: string[]): boolean {
  return searchTerms.every((term) => text.includes(term));
}

/** Numbers come before text. */
function compareValues(a: Value, b: Value): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (typeof a === "number" || typeof b === "number") return typeof a === "number" ? -1 : 1;

  return collator.compare(String(a), String(b));
}
