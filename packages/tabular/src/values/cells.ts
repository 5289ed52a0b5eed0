import { LimitError } from "../errors.ts";
import { type Cells, TABLE_LIMITS } from "../model.ts";
import { counted } from "../text/messages.ts";

export function isDigitAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);

  return code >= 0x30 && code <= 0x39;
}

/** `cell.trim()`, but skips that comparatively slow call if both ends are printable ASCII. */
export function trimCell(cell: string): string {
  if (cell === "") return cell;

  const firstCode = cell.charCodeAt(0);
  const lastCode = cell.charCodeAt(cell.length - 1);

  return firstCode > 0x20 && firstCode < 0x7f && lastCode > 0x20 && lastCode < 0x7f ? cell : cell.trim();
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && trimCell(cell) !== "";
}

export function isBlank(cells: Cells): boolean {
  return !cells.some(isFilled);
}

/** Whether `cell` is a separator line, such as `---`. */
export function isHorizontalRule(cell: string): boolean {
  return /^\s*[-=_]+\s*$/.test(cell);
}

export function countFilled(cells: Cells): number {
  return cells.filter(isFilled).length;
}

/** Returns the number of `cells` without the trailing empty ones. */
export function getUsedWidth(cells: Cells): number {
  return cells.findLastIndex(isFilled) + 1;
}

/** Joins the cells of a title or footnote row into one string. */
export function joinCells(cells: Cells): string {
  return cells.filter(isFilled).join(" ").trim();
}

/** Returns the most frequent of `numbers`: the larger in a tie, and 0 if there are none. */
export function findMostFrequent(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);

  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

export function assertColumnLimit(columnCount: number): void {
  if (columnCount <= TABLE_LIMITS.columns) return;

  throw new LimitError(
    `The table has ${counted(columnCount, "column")}, and the limit is ${counted(TABLE_LIMITS.columns, "column")}.`,
  );
}
