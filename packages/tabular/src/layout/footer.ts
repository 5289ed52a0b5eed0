import type { Cells } from "../model.ts";
import { getCellKind } from "../values/cell-kind.ts";
import { countFilled, isBlank, isFilled } from "../values/cells.ts";
import { isNarrow, type TableShape } from "./shape.ts";
import { isBareLabel, isAggregateRow } from "./total-labels.ts";

const FOOTNOTE =
  /^\s*(?:[*†‡©]|#\s|[_=`-]{3,}|(?:\(\d\)|\d\)|\[\d\])\s+\p{L}|(?:sources?|notes?|quellen?|stand|hinweis|fuente|nota|fonte|bron)\s*:)/iu;

function hasTypedValue(cells: Cells, shape: TableShape): boolean {
  return [...shape.typedColumns].some(([column, kind]) => getCellKind(cells[column] ?? "") === kind);
}

/** Whether the first filled cell is text in a number or date column. */
function startsWithMisplacedText(cells: Cells, shape: TableShape): boolean {
  const firstColumn = cells.findIndex(isFilled);

  return shape.typedColumns.has(firstColumn) && getCellKind(cells[firstColumn] ?? "") === "text";
}

/** In a spreadsheet, notes can be in any cell below the table. Returns the index in `tail` where such a block starts. */
function findScatteredNotesStart(tail: Cells[], shape: TableShape): number {
  const isSparse = (cells: Cells): boolean =>
    countFilled(cells) <= shape.width / 2 && !hasTypedValue(cells, shape);
  const searchStart = tail.findLastIndex((cells) => !isSparse(cells)) + 1;
  const noteIndex = tail.findIndex(
    (cells, index) =>
      index >= searchStart && startsWithMisplacedText(cells, shape) && !isNarrow(cells, shape),
  );

  return noteIndex < 0
    ? tail.length
    : Math.max(searchStart, tail.slice(0, noteIndex).findLastIndex(isBlank) + 1);
}

function isProse(cells: Cells, shape: TableShape): boolean {
  if (isBlank(cells) || isNarrow(cells, shape)) return true;

  return shape.width > 1 && !hasTypedValue(cells, shape) && FOOTNOTE.test(cells.find(isFilled) ?? "");
}

/** A last row with only its first cell filled may be data, so a footnote needs further evidence. */
function isFootnoteStart(cells: Cells, followsBlankRow: boolean, shape: TableShape): boolean {
  const text = cells.find(isFilled) ?? "";
  if (getCellKind(text) !== "text") return false;
  if (FOOTNOTE.test(text)) return true;

  const isSentence = text.trim().split(/\s+/).length >= 3;

  return (
    startsWithMisplacedText(cells, shape) ||
    (isSentence && (followsBlankRow || (cells.length < shape.recordLength && countFilled(cells) === 1)))
  );
}

/** Moves the footer's `start` up over aggregate rows, such as an average, if they follow a total row. */
function includeAggregateRows(tail: Cells[], start: number): number {
  const precedingIndex = tail
    .slice(0, start)
    .findLastIndex((cells) => !isBlank(cells) && !isAggregateRow(cells));

  return isBareLabel(tail[precedingIndex]?.find(isFilled)) ? precedingIndex + 1 : start;
}

/** Returns the index in `tail` (the last records) where the footer starts, or `tail.length` if there is none. */
export function findFooterStart(tail: Cells[], shape: TableShape): number {
  const end = findScatteredNotesStart(tail, shape);
  const searchStart = tail.slice(0, end).findLastIndex((cells) => !isProse(cells, shape)) + 1;
  const start = tail.findIndex(
    (cells, index) =>
      index >= searchStart && isFootnoteStart(cells, index > 0 && isBlank(tail[index - 1] ?? []), shape),
  );

  return includeAggregateRows(tail, start < 0 ? end : Math.min(start, end));
}
