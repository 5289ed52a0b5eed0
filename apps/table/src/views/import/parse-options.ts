import type { ColumnReading } from "@oriel/tabular";
import type { Reading } from "@oriel/tabular/reading";

export const OPTION_LABELS: Record<keyof Reading, string> = {
  sheet: "Sheet",
  encoding: "Encoding",
  delimiter: "Separator",
  headerRow: "Header row",
  headerLines: "Header lines",
  footerRows: "Footer rows",
  keepTotals: "Keep totals",
  decimalMark: "Decimal mark",
  dateOrder: "Date order",
  readAs: "Read as",
  missingValues: "Missing values",
};

export const DELIMITERS = { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Pipe", " ": "Space" };
export const DECIMAL_MARKS = { ".": "Point: 1,234.5", ",": "Comma: 1.234,5" };
export const DATE_ORDERS = { dmy: "Day first", mdy: "Month first", ymd: "Year first" };

export const COLUMN_PARSERS: Record<ColumnReading, string> = {
  text: "Text, as written",
  "decimal-point": "Numbers with a decimal point",
  "decimal-comma": "Numbers with a decimal comma",
  dmy: "Dates, day first",
  mdy: "Dates, month first",
  ymd: "Dates, year first",
  "excel-date": "Excel's day numbers",
};

/** Returns `parseOptions` without its unset values, so that undoing a change gives the same fingerprint. */
export function omitUnset(parseOptions: Reading): Reading {
  const isSet = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : (value ?? false) !== false;

  return Object.fromEntries(Object.entries(parseOptions).filter(([, value]) => isSet(value)));
}
