import type { Cells } from "../model.ts";
import { type CellKind, getCellKind } from "../values/cell-kind.ts";
import { countFilled, isBlank, isFilled, findMostFrequent, getUsedWidth } from "../values/cells.ts";

/** The structure that the first rows share. It locates the table's edges and does not affect column types. */
export interface TableShape {
  /** The index of the first used column. */
  left: number;
  /** The number of columns from `left` to the last used one. */
  width: number;
  /** The most frequent number of cells in a record, including empty ones. */
  recordLength: number;
  /** The number and date columns, by index. Text in one of them suggests a header or a note. */
  typedColumns: Map<number, CellKind>;
}

export function detectShape(sample: Cells[]): TableShape {
  const nonBlankRows = sample.filter((cells) => !isBlank(cells));
  const multiCellRows = nonBlankRows.filter((cells) => countFilled(cells) > 1);
  const rows = multiCellRows.length > 0 ? multiCellRows : nonBlankRows;

  const recordLength = findMostFrequent(rows.map((cells) => cells.length));
  const typicalRows = rows.filter((cells) => cells.length === recordLength);
  const left = Math.min(...typicalRows.map((cells) => cells.findIndex(isFilled)));
  const right = Math.max(...typicalRows.map(getUsedWidth));

  // The second half of the sample contains no title or header rows.
  const body = rows.slice(Math.floor(rows.length / 2));
  const typedColumns = new Map<number, CellKind>();

  for (let column = left; column < right; column++) {
    const kinds = body.map((cells) => getCellKind(cells[column] ?? "")).filter((kind) => kind !== "missing");
    const kind = (["number", "date"] as const).find(
      (candidate) => kinds.filter((other) => other === candidate).length > kinds.length * 0.6,
    );

    if (kind) typedColumns.set(column, kind);
  }

  return { left, width: right - left, recordLength, typedColumns };
}

/** Whether `cells` fills only the left half of the table, so that it could be a line of prose. */
export function isNarrow(cells: Cells, shape: TableShape): boolean {
  return shape.width > 1 && getUsedWidth(cells) - shape.left <= Math.max(1, shape.width / 2);
}
