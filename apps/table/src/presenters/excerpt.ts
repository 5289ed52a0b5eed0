import { type Context, quoted, takeWithin } from "@oriel/core";
import { type Column, COLUMN_TYPES, type Value } from "@oriel/tabular";
import * as z from "zod";
import { readRows } from "../engine/rows.ts";
import { truncateRows } from "../engine/query/truncate.ts";
import type { Dataset } from "../store/catalog.ts";

/** The text and the structured content each contain the excerpt, and share one result size limit. */
const MAX_COLUMNS_LENGTH = 3000;
const MAX_ROWS_LENGTH = 3000;
const MAX_CELL_LENGTH = 200;

export const Row = z.array(z.union([z.string(), z.number(), z.boolean(), z.null()]));

/** The columns and rows of a table that fit in one result for the model. */
export const Excerpt = z.object({
  columnCount: z.int(),
  columnOffset: z.int(),
  columns: z
    .array(z.object({ name: z.string(), type: z.enum(COLUMN_TYPES), unit: z.string().optional() }))
    .describe("As many as fit, from columnOffset on"),
  rows: z.array(Row).describe("Values of those columns; long text is truncated with …"),
});

export type Excerpt = z.infer<typeof Excerpt>;

export function createExcerpt(allColumns: Column[], fullRows: Iterable<Value[]>, columnOffset = 0): Excerpt {
  const candidates = allColumns.slice(columnOffset).map(({ name, type, unit }) => ({ name, type, unit }));
  const columns = takeWithin(candidates, MAX_COLUMNS_LENGTH);

  function* sliceRows(): Generator<Value[]> {
    for (const row of fullRows) yield row.slice(columnOffset, columnOffset + columns.length);
  }

  const rows = takeWithin(truncateRows(sliceRows(), MAX_CELL_LENGTH, MAX_ROWS_LENGTH / 2), MAX_ROWS_LENGTH);

  return { columnCount: allColumns.length, columnOffset, columns, rows };
}

export function readExcerpt(
  context: Context,
  dataset: Dataset,
  rowNumbers: number[],
  columnOffset = 0,
): Excerpt {
  return readRows(context, dataset, rowNumbers, (rows) => createExcerpt(dataset.columns, rows, columnOffset));
}

export function formatColumns({ columns, columnCount, columnOffset }: Excerpt): string {
  const labels = columns.map(
    ({ name, type, unit }) => `${quoted(name, Infinity)} (${unit ? `${type}, ${unit}` : type})`,
  );
  const nextOffset = columnOffset + columns.length;
  const suffix =
    nextOffset < columnCount
      ? `, and ${columnCount - nextOffset} more (get_table_view with columnOffset ${nextOffset})`
      : "";

  return `Columns: ${labels.join(", ")}${suffix}.`;
}

export function formatRow(row: Value[]): string {
  return `[${row.map((value) => (typeof value === "string" ? quoted(value, Infinity) : String(value))).join(",")}]`;
}
