import type { Column, Value } from "../model.ts";

/** The inferred type of a column, and the function that converts its cells. */
export interface ColumnParser {
  column: Omit<Column, "name">;
  /** Converts trimmed `text`, or returns `undefined` if it is invalid. Text columns have no converter. */
  convert?: (text: string) => Value | undefined;
  /** Notes on the interpretation. Identical notes of several columns are merged. */
  notes: string[];
}

export function createTextFallback(reason: string, ambiguous?: Column["ambiguous"]): ColumnParser {
  return { column: { type: "text", doubt: reason, ...(ambiguous && { ambiguous }) }, notes: [] };
}
