import type { SqlColumn } from "../query/compile.ts";
import { halves, type Scan, type Scope, countRows } from "../query/scope.ts";
import type { StoredValue } from "../../store/cells.ts";

const BLOCK_ROWS = 16_384;

/** A block of longer texts might not fit in one string. */
const LONGEST_TEXT_BYTES = 1000;

/** The scope in parts that are small enough to fetch at once. */
export function blocksOf(scope: Scope): Scope[] {
  return countRows(scope) <= BLOCK_ROWS ? [scope] : halves(scope).flatMap(blocksOf);
}

/** A column's cells in a block, in file order. Very long texts are left out. */
export function valuesIn<Value extends StoredValue>(
  scan: Scan,
  block: Scope,
  { sql, type }: SqlColumn,
): Value[] {
  if (type === "number") return scan.select<Value>(sql, "", {}, block).pluck().all();

  // Anything but fractions crosses from SQLite in half the time as one array in JSON.
  const short = type === "text" ? `AND (octet_length(${sql}) > ${LONGEST_TEXT_BYTES}) IS NOT TRUE` : "";
  const json = scan.select<string>(`json_group_array(${sql})`, short, {}, block).pluck().get();

  // The caller knows the column's type.
  return JSON.parse(json ?? "[]") as Value[];
}
