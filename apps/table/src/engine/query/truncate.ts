import type { Value } from "@oriel/tabular";

/** Text of at most `length` characters, ending in an ellipsis if it was longer. */
export function truncateCell<Cell extends Value>(value: Cell, length: number): Cell | string {
  if (typeof value !== "string" || value.length <= length) return value;

  return `${value.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Each row with its texts cut to `cellLength`, and further until its JSON fits in `rowLength`. */
export function* truncateRows(
  rows: Iterable<Value[]>,
  cellLength: number,
  rowLength: number,
): Generator<Value[]> {
  for (const row of rows) {
    let length = cellLength;
    let cut = row.map((value) => truncateCell(value, length));

    while (length > 1 && JSON.stringify(cut).length > rowLength) {
      length = Math.ceil(length / 2);
      cut = cut.map((value) => truncateCell(value, length));
    }

    yield cut;
  }
}
