import { fold } from "@oriel/tabular/fold";
import { OrielError, quoted } from "@oriel/core";
import type { Column, Value } from "@oriel/tabular";
import { getSqlColumnName, type StoredValue, toStoredValue } from "../../store/cells.ts";
import { beyondAscii } from "./fold.ts";
import { isNumeric, isTemporal, QUERY_LIMITS } from "../../schemas/query-rules.ts";
import type { Filter, RowFilter, Query } from "../../schemas/query.ts";

/** What a row must satisfy: a condition in SQL, and folded words to search for. */
export interface Criteria {
  where: string;
  parameters: Record<string, StoredValue>;
  words: string[];
}

export interface SortKey {
  sql: string;
  isText: boolean;
  descending: boolean;
  /** Every value of a text column that has only a few. */
  choices?: string[];
}

/** A column with its name in SQL. */
export type SqlColumn = Column & { sql: string };

type Bind = (value: Value) => string;

const ISO_START = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?$/;

export function columnIndex(columns: Column[], name: string): number {
  const at = columns.findIndex((column) => column.name === name);
  if (at >= 0) return at;

  const some = columns.slice(0, 20).map((column) => quoted(column.name, 40));
  throw new OrielError(
    "invalid",
    `No column is called ${quoted(name, 60)}. The first are ${some.join(", ")}.`,
  );
}

export function misfit(column: Column, what: string): OrielError {
  return new OrielError(
    "invalid",
    `The column ${quoted(column.name, 60)} has the type ${column.type}: ${what}.`,
  );
}

function within(column: SqlColumn, operator: ">=" | "<=", limit: string | number, bind: Bind): string {
  if (isNumeric(column)) {
    if (typeof limit !== "number") throw misfit(column, "`min` and `max` must be numbers");
    return `${column.sql} ${operator} ${bind(limit)}`;
  }

  if (!isTemporal(column)) throw misfit(column, "`min` and `max` apply only to numbers and dates");
  if (typeof limit !== "string" || !ISO_START.test(limit))
    throw misfit(column, "write a limit as 2026-01-31");

  // "~" sorts after whatever can follow, so that a last day includes all of its times.
  const start = column.type === "date" ? limit.slice(0, 10) : limit;
  return `${column.sql} ${operator} ${bind(operator === "<=" ? `${start}~` : start)}`;
}

/** LIKE ignores the case of ASCII without making a copy of each cell. It would end its pattern at a NUL. */
function holding({ sql }: SqlColumn, text: string, bind: Bind): string {
  const pattern = bind(`%${text.replace(/[%_\\]/g, "\\$&")}%`);
  const inAscii = text.includes("\0") ? "0" : `${sql} LIKE ${pattern} ESCAPE '\\'`;

  return `iif(${beyondAscii(sql)}, instr(fold(${sql}), ${bind(text)}), ${inAscii})`;
}

function conditionsOf(column: SqlColumn, { contains, oneOf, min, max, empty }: Filter, bind: Bind): string[] {
  const conditions = [];

  if (contains) {
    if (column.type !== "text") throw misfit(column, "`contains` applies only to text");
    conditions.push(holding(column, fold(contains), bind));
  }

  if (oneOf) {
    const kind = isNumeric(column) ? "number" : column.type === "boolean" ? "boolean" : "string";
    if (oneOf.some((value) => typeof value !== kind)) throw misfit(column, `\`oneOf\` must hold ${kind}s`);
    conditions.push(`${column.sql} IN (${oneOf.map(bind).join()})`);
  }

  if (min !== undefined) conditions.push(within(column, ">=", min, bind));
  if (max !== undefined) conditions.push(within(column, "<=", max, bind));
  if (empty !== undefined) conditions.push(`${column.sql} ${empty ? "IS NULL" : "IS NOT NULL"}`);

  return conditions;
}

export function resolveColumn(columns: Column[], name: string): SqlColumn {
  const at = columnIndex(columns, name);

  // `columnIndex` throws unless the column exists.
  return { ...(columns[at] as Column), sql: getSqlColumnName(at) };
}

/** No criteria means every row. */
export function criteriaOf(columns: Column[], { filters, search }: RowFilter): Criteria | undefined {
  const parameters: Criteria["parameters"] = {};
  let bound = 0;

  const bind: Bind = (value) => {
    parameters[`p${++bound}`] = toStoredValue(value);
    return `@p${bound}`;
  };

  const words = [...new Set(fold(search).split(/\s+/).filter(Boolean))];
  if (words.length > QUERY_LIMITS.searchWords) {
    throw new OrielError("too_large", `Search for at most ${QUERY_LIMITS.searchWords} words.`);
  }

  const conditions = filters.flatMap((filter) => {
    const all = conditionsOf(resolveColumn(columns, filter.column), filter, bind);

    // An empty cell matches nothing, so excluding keeps it.
    return filter.exclude && all.length > 0 ? `NOT coalesce(${all.join(" AND ")}, 0)` : all;
  });

  return conditions.length + words.length > 0
    ? { where: conditions.join(" AND "), parameters, words }
    : undefined;
}

/** Throws if the query names a column that is not there, or asks of one what its type cannot give. */
export function compileQuery(columns: Column[], query: Query): { criteria?: Criteria; keys: SortKey[] } {
  const keys = query.sort.map(({ column, descending = false }) => {
    const { sql, type, choices } = resolveColumn(columns, column);

    return { sql, isText: type === "text", descending, choices };
  });

  return { criteria: criteriaOf(columns, query), keys };
}
