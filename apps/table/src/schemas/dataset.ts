import type { Column, Format, Found, GivenRows, Value } from "@oriel/tabular";
import type { SqlQuery } from "./sql-query.ts";

/** The source of a dataset. `path` is the caller's argument, unresolved. */
export type Origin = { path: string } | { rows: GivenRows } | SqlQuery;

/** The format and parse options that were detected. The view lets the user override them. */
export interface Provenance {
  format: Format | "rows";
  found: Found;
  sheets: string[];
}

/** A table's state during its import. `rowCount` is 0 until every row has been read. */
export interface Preview {
  rowCount: number;
  columns: Column[];
  firstRows: Value[][];
}

export interface BuildResult {
  rowCount: number;
  columns: Column[];
  notes: string[];
  provenance?: Provenance;
}
