import { ReadError } from "../errors.ts";
import type { Cells, ReadOptions } from "../model.ts";
import { getCellKind } from "../values/cell-kind.ts";
import { countFilled, isBlank, isFilled, isHorizontalRule, getUsedWidth } from "../values/cells.ts";
import { hasUniqueNames, isTextSubheader, getTableCells } from "./header-groups.ts";
import { isNarrow, type TableShape } from "./shape.ts";

/** Records before `start` are titles, and those from `end` on are data. */
export interface HeaderRange {
  start: number;
  end: number;
}

const MAX_HEADER_LINES = 6;
const MAX_PREAMBLE_ROWS = 30;
const YEAR = /^\s*(?:19|20)\d\d\s*$/;
const UNIT = /^\s*(?:\(.+\)|\[.+\]|[%\p{Sc}]|°[CF]|EUR|USD|GBP|CHF|k?g|[kcm]?m|units?)\s*$/u;

/** Whether `cells` has years as the names of columns that hold other numbers, as in `Country,2024,2025`. */
function isYearHeader(cells: Cells, nextCells: Cells, shape: TableShape): boolean {
  const columns = [...shape.typedColumns.keys()].filter((column) => isFilled(cells[column]));

  return (
    columns.length > 0 &&
    columns.every((column) => YEAR.test(cells[column] ?? "")) &&
    columns.some((column) => !YEAR.test(nextCells[column] ?? ""))
  );
}

function getLabels(cells: Cells, shape: TableShape): string[] {
  return [...shape.typedColumns].flatMap(([column, kind]) => {
    const cell = cells[column] ?? "";
    // A single letter is a missing-value marker among numbers, but a common column name above them.
    const isLabel = /^\s*\p{L}\s*$/u.test(cell) || ![kind, "missing"].includes(getCellKind(cell));

    return isLabel ? [cell] : [];
  });
}

function countTypedValues(cells: Cells, shape: TableShape): number {
  return [...shape.typedColumns].filter(([column, kind]) => getCellKind(cells[column] ?? "") === kind).length;
}

function isDataRow(sample: Cells[], index: number, shape: TableShape): boolean {
  const cells = sample[index] ?? [];

  return (
    countTypedValues(cells, shape) > 0 &&
    getLabels(cells, shape).length === 0 &&
    !isYearHeader(cells, sample[index + 1] ?? [], shape)
  );
}

/** A key-value preamble, such as `Exported,2026-01-31`, ends at a blank row before the header, even in a narrow table. */
function findPreambleEnd(sample: Cells[], shape: TableShape): number {
  const firstIndex = sample.findIndex((cells) => !isBlank(cells));
  const blankIndex = sample.findIndex((cells, index) => index > firstIndex && isBlank(cells));
  const headerIndex = sample.findIndex((cells, index) => index > blankIndex && !isBlank(cells));
  if (blankIndex < 0 || headerIndex < 0 || headerIndex > MAX_PREAMBLE_ROWS) return 0;

  const above = sample.slice(firstIndex, blankIndex);
  const header = sample[headerIndex] ?? [];
  const isNarrower = above.every((cells) => getUsedWidth(cells) < getUsedWidth(header));
  const isKeyValueBlock = above.every((cells) => countFilled(cells) <= 2 && cells.join() !== header.join());
  const isLabeled =
    shape.typedColumns.size > 0 && getLabels(header, shape).length === shape.typedColumns.size;

  return isKeyValueBlock && (isNarrower || isLabeled) && !isDataRow(sample, headerIndex, shape)
    ? headerIndex
    : 0;
}

function isTitleRow(cells: Cells, shape: TableShape): boolean {
  if (isBlank(cells) || isNarrow(cells, shape)) return true;

  const isComment = cells[0]?.startsWith("#") === true && cells.length !== shape.recordLength;
  const isShort = cells.length < shape.recordLength && getUsedWidth(cells) < shape.left + shape.width;

  return isComment || (isShort && shape.typedColumns.size > 0 && countTypedValues(cells, shape) === 0);
}

function findTableStart(sample: Cells[], shape: TableShape): { start: number; hasHeader: boolean } {
  const preambleEnd = findPreambleEnd(sample, shape);
  const start = sample.findIndex((cells, index) => index >= preambleEnd && !isTitleRow(cells, shape));
  if (start < 0) return { start: sample.findIndex((cells) => !isBlank(cells)), hasHeader: true };

  const isOnlyRow =
    sample.slice(start + 1).every(isBlank) &&
    countFilled(sample[start] ?? []) > countTypedValues(sample[start] ?? [], shape);
  if (!isDataRow(sample, start, shape) || (isOnlyRow && start === 0)) return { start, hasHeader: true };

  // No header follows, so the narrow rows were a header with few names, possibly followed by sparse data.
  const headerIndex = sample.findIndex(
    (cells, index) =>
      index >= preambleEnd &&
      index < start &&
      !isBlank(cells) &&
      (countFilled(cells) > 1 || cells.length >= shape.recordLength),
  );

  return headerIndex < 0
    ? { start, hasHeader: false }
    : { start: headerIndex, hasHeader: !isDataRow(sample, headerIndex, shape) };
}

function isHeaderContinuation(sample: Cells[], index: number, shape: TableShape): boolean {
  const [above = [], cells = [], nextCells = []] = sample.slice(index - 1, index + 2);
  if (isBlank(cells) || cells.join() === above.join()) return false;

  if (shape.width > 1 && cells.filter(isFilled).every(isHorizontalRule)) return true;

  if (shape.typedColumns.size === 0) {
    const body = sample.slice(index + 1).filter((row) => !isBlank(row));
    return isTextSubheader(above, cells, body, shape);
  }

  const isGrouped = !hasUniqueNames(above, shape);
  if (isGrouped && countFilled(cells) > 2 && isYearHeader(cells, nextCells, shape)) return true;

  const labels = getLabels(cells, shape);
  if (labels.length === 0 || countTypedValues(cells, shape) > 0) return false;

  return isGrouped || !isFilled(cells[shape.left]) || labels.every((label) => UNIT.test(label));
}

/** Whether the `lines` above a complete last header line are notes: several sparse lines, or one with text only at both edges. */
function startsWithNotes(lines: Cells[], shape: TableShape): boolean {
  const [lastLine = [], ...above] = lines.toReversed();
  const isQualifier = (cell: string): boolean => UNIT.test(cell) || YEAR.test(cell) || isHorizontalRule(cell);
  if (
    !hasUniqueNames(lastLine, shape) ||
    lastLine.some(isQualifier) ||
    above.some((cells) => hasUniqueNames(cells, shape))
  )
    return false;

  const previousLine = getTableCells(above[0] ?? [], shape);

  return (
    above.length > 1 ||
    (shape.width > 3 &&
      previousLine.filter(isFilled).length === 2 &&
      isFilled(previousLine[0]) &&
      isFilled(previousLine.at(-1)))
  );
}

export function findHeader(sample: Cells[], shape: TableShape, options: ReadOptions): HeaderRange {
  const { headerRow, headerLines } = options;
  if (headerRow === 0) return { start: 0, end: 0 };

  if (headerRow !== undefined && headerRow > sample.length) {
    throw new ReadError(`\`headerRow\` is ${headerRow}, but the file ends at row ${sample.length}.`);
  }

  const { start, hasHeader } =
    headerRow === undefined ? findTableStart(sample, shape) : { start: headerRow - 1, hasHeader: true };

  if (headerLines !== undefined) return { start, end: start + headerLines };
  if (!hasHeader) return { start, end: start };

  let end = start + 1;
  while (end - start < MAX_HEADER_LINES && isHeaderContinuation(sample, end, shape)) end++;

  const hasNotes = headerRow === undefined && startsWithNotes(sample.slice(start, end), shape);

  return { start: hasNotes ? end - 1 : start, end };
}
