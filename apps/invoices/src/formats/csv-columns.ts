import { writeCsv } from "@oriel/tabular";

export interface CsvColumn<Row> {
  name: string;
  value: (row: Row) => string | null | undefined;
}

/** Formats `rows` as CSV; set `header` to false for a continuation chunk. Formula-like text is escaped. */
export function formatCsv<Row>(
  columns: CsvColumn<Row>[],
  rows: Row[],
  { bom = true, header = true } = {},
): string {
  const cells = rows.map((row) => columns.map(({ value }) => value(row)));
  return writeCsv(header ? [columns.map(({ name }) => name), ...cells] : cells, { bom });
}
