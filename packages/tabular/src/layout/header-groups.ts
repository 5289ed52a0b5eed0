import type { Cells } from "../model.ts";
import { isFilled } from "../values/cells.ts";
import type { TableShape } from "./shape.ts";

const MAX_NAME_LENGTH = 40;

/** Returns the trimmed `cells` within the table's columns. */
export function getTableCells(cells: Cells, { left, width }: TableShape): string[] {
  return Array.from({ length: width }, (_, index) => (cells[left + index] ?? "").trim());
}

/** Whether `cells` has a distinct, non-empty name for every column. */
export function hasUniqueNames(cells: Cells, shape: TableShape): boolean {
  return new Set(getTableCells(cells, shape).filter(isFilled)).size === shape.width;
}

/** Whether `name` looks like a header: `values` repeat, or all contain a digit or "@" and `name` does not. */
function differsFromValues(name: string, values: string[]): boolean {
  const hasRepeatedValues = new Set(values).size <= values.length / 2;

  return (
    values.length > 1 &&
    (hasRepeatedValues || (!/[\d@]/.test(name) && values.every((value) => /[\d@]/.test(value))))
  );
}

/**
 * Whether `cells` is a second header row below the column groups in `above`, in a table without number or date columns.
 * Data below a header with missing names looks similar, so this requires two columns that continue a group, and
 * evidence from `body` that `cells` is not data.
 */
export function isTextSubheader(above: Cells, cells: Cells, body: Cells[], shape: TableShape): boolean {
  const groups = getTableCells(above, shape);
  const names = getTableCells(cells, shape);
  const rows = body.map((row) => getTableCells(row, shape));
  const getColumnValues = (index: number): string[] => rows.map((row) => row[index]).filter(isFilled);

  const continuedNames = names.filter(
    (_, index) => groups[index] === "" || groups[index] === groups[index - 1],
  );
  if (
    continuedNames.length < 2 ||
    !continuedNames.every(isFilled) ||
    new Set(groups.filter(isFilled)).size < 2
  )
    return false;

  const isName = (name: string, index: number): boolean =>
    name.length <= MAX_NAME_LENGTH && !name.includes("@") && !getColumnValues(index).includes(name);
  if (rows.length === 0 || !names.every(isName)) return false;

  const filledNames = names.filter(isFilled);
  const hasInnerGap = groups.slice(0, groups.findLastIndex(isFilled)).includes("");

  return (
    new Set(filledNames).size < filledNames.length ||
    (hasInnerGap &&
      names.some((name, index) =>
        name === ""
          ? getColumnValues(index).length === rows.length
          : differsFromValues(name, getColumnValues(index)),
      ))
  );
}
