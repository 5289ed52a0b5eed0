import type { GridCell, GridRange, GridSelection } from "./types.ts";

export const HEADER_ROW = -1;

export function isSameCell(cell: GridCell, other: GridCell | undefined): boolean {
  return cell.row === other?.row && cell.column === other.column;
}

/** Returns the range of cells in `selection`, or `undefined` if there is none or its cursor is in the header row. */
export function rangeOf(selection: GridSelection | undefined): GridRange | undefined {
  if (!selection || selection.cursor.row === HEADER_ROW) return undefined;

  const { cursor, anchor = cursor } = selection;

  return {
    top: Math.min(cursor.row, anchor.row),
    bottom: Math.max(cursor.row, anchor.row),
    left: Math.min(cursor.column, anchor.column),
    right: Math.max(cursor.column, anchor.column),
  };
}

export function createSelection(anchor: GridCell, cursor: GridCell): GridSelection {
  return isSameCell(cursor, anchor) ? { cursor } : { cursor, anchor };
}

/** Moves the cursor of `selection` and keeps its anchor. A range never includes the header row. */
export function extendSelection(
  selection: GridSelection | undefined,
  { row, column }: GridCell,
): GridSelection {
  const anchor = selection?.anchor ?? selection?.cursor;
  if (!anchor || anchor.row === HEADER_ROW) return { cursor: { row, column } };

  return createSelection(anchor, { row: Math.max(0, row), column });
}

/** Expands a selection to all columns of its rows. */
export function expandToRows({ cursor, anchor = cursor }: GridSelection, columnCount: number): GridSelection {
  return createSelection({ row: anchor.row, column: columnCount - 1 }, { row: cursor.row, column: 0 });
}

/** Expands a selection to all rows of its columns. */
export function expandToColumns({ cursor, anchor = cursor }: GridSelection, rowCount: number): GridSelection {
  return createSelection({ row: rowCount - 1, column: anchor.column }, { row: 0, column: cursor.column });
}
