import { assertColumnLimit } from "../values/cells.ts";
import type { Cells, RecordSource } from "../model.ts";
import type { GivenRows } from "../schemas.ts";

function toCell(value: unknown): string {
  if (value === null || value === undefined) return "";

  return typeof value === "string" ? value : JSON.stringify(value);
}

function isFraction(value: unknown): boolean {
  return typeof value === "number" && !Number.isInteger(value);
}

function isArrayOfArrays(rows: GivenRows): rows is unknown[][] {
  return Array.isArray(rows[0]);
}

function toRecords(rows: GivenRows): Cells[] {
  if (isArrayOfArrays(rows)) return rows.map((row) => row.map(toCell));

  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  assertColumnLimit(names.length);

  return [
    names,
    ...rows.map((row) => names.map((name) => (Object.hasOwn(row, name) ? toCell(row[name]) : ""))),
  ];
}

/**
 * Creates a source from in-memory `rows`: objects, or arrays of which the first holds the column names.
 *
 * @example const table = await readTable(rowsSource([{ city: "Porto", visits: 12 }]));
 */
export function rowsSource(rows: GivenRows): RecordSource {
  const records = toRecords(rows);
  const [names = []] = records;

  const hasFractions = (column: number): boolean =>
    isArrayOfArrays(rows)
      ? rows.some((row) => isFraction(row[column]))
      : rows.some((row) => isFraction(row[names[column] ?? ""]));

  return {
    batches: () => [records],
    storedAs: (column) => ({ fractions: hasFractions(column) }),
    defaults: { headerRow: 1, headerLines: 1, footerRows: 0, keepTotals: true },
    usualDecimalMark: ".",
  };
}
