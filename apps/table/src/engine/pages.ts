import { type Context, OrielError, type Page, takePage } from "@oriel/core";
import type { Value } from "@oriel/tabular";
import type { Dataset } from "../store/catalog.ts";
import { columnIndex } from "./query/compile.ts";
import type { Query } from "../schemas/query.ts";
import { findRows, readRows } from "./rows.ts";
import { truncateRows } from "./query/truncate.ts";

const PAGE_CELL_CHARACTERS = 500;
const PAGE_ROW_CHARACTERS = 40_000;

/** Fits a result even if every character takes six to escape. */
const CELL_PART_CHARACTERS = 15_000;

export interface RowPage extends Page<Value[]> {
  /** Each row's place in the file's order, counted from 1. */
  rowNumbers: number[];
}

export async function readRowPage(
  context: Context,
  dataset: Dataset,
  { offset, limit, ...query }: Query & { offset: number; limit: number },
): Promise<RowPage> {
  const { total, rowNumbers } = await findRows(context, dataset, query, { offset, limit });
  const page = readRows(context, dataset, rowNumbers, (rows) =>
    takePage(truncateRows(rows, PAGE_CELL_CHARACTERS, PAGE_ROW_CHARACTERS), total),
  );

  return { ...page, rowNumbers: rowNumbers.slice(0, page.rows.length) };
}

/** A page of some columns with nothing cut, for copying. */
export async function readRangePage(
  context: Context,
  dataset: Dataset,
  { offset, limit, columns, ...query }: Query & { offset: number; limit: number; columns: string[] },
): Promise<Page<Value[]>> {
  const places = columns.map((name) => columnIndex(dataset.columns, name));
  const { total, rowNumbers } = await findRows(context, dataset, query, { offset, limit });

  function* narrowed(rows: Iterable<Value[]>): Generator<Value[]> {
    for (const row of rows) yield places.map((at) => row[at] ?? null);
  }

  return readRows(context, dataset, rowNumbers, (rows) => takePage(narrowed(rows), total));
}

/** A part of one cell's text, for what a page had to cut. */
export function readCellChunk(
  context: Context,
  dataset: Dataset,
  { rowNumber, column, offset }: { rowNumber: number; column: string; offset: number },
): { text: string; length: number } {
  if (rowNumber > dataset.rowCount)
    throw new OrielError("not_found", `The table ends at row ${dataset.rowCount}.`);

  const at = columnIndex(dataset.columns, column);
  const text = readRows(context, dataset, [rowNumber], ([row]) => String(row?.[at] ?? ""));

  return { text: text.slice(offset, offset + CELL_PART_CHARACTERS), length: text.length };
}
