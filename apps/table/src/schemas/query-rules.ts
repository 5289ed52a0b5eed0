// The view, the server and its workers all use this file, so it imports only types.
import type { Column } from "@oriel/tabular";

export const QUERY_LIMITS = {
  sortKeys: 10,
  filters: 50,
  /** Per `oneOf` filter. */
  values: 100,
  /** The length of a search, or of one filter value. */
  textCharacters: 200,
  searchWords: 8,
  groups: 500,
  copiedCells: 100_000,
  copiedCharacters: 5_000_000,
  /** Excel's own limits. The header takes one of its rows. */
  xlsxRows: 1_048_575,
  xlsxCellCharacters: 32_767,
} as const;

const PERIODS = ["minute", "hour", "day", "month", "quarter", "year"] as const;
export const INTERVALS = ["value", "range", ...PERIODS] as const;
export const MEASURES = ["count", "sum", "mean", "min", "max"] as const;

export type Period = (typeof PERIODS)[number];
export type Interval = (typeof INTERVALS)[number];
export type Measure = (typeof MEASURES)[number];

export function isNumeric({ type }: Pick<Column, "type">): boolean {
  return type === "integer" || type === "number";
}

export function isTemporal({ type }: Pick<Column, "type">): boolean {
  return type === "date" || type === "datetime";
}

/** Returns the intervals by which `column` can be grouped. */
export function getIntervals(column: Pick<Column, "type">): Interval[] {
  if (isTemporal(column)) return PERIODS.slice(column.type === "date" ? PERIODS.indexOf("day") : 0);

  return isNumeric(column) ? ["value", "range"] : ["value"];
}

/** Returns the indexes of the `columns` that `layout` does not hide, pinned ones first. */
export function getVisibleColumnIndexes(
  columns: Column[],
  layout: { hidden: string[]; pinned: string[] },
): number[] {
  const indexByName = new Map(columns.map(({ name }, index) => [name, index]));
  const names = new Set([...layout.pinned, ...indexByName.keys()]);
  for (const name of layout.hidden) names.delete(name);

  return [...names].flatMap((name) => indexByName.get(name) ?? []);
}
