import { guardFormula } from "../../text/formula.ts";
import type { DecimalMark, Value } from "../../model.ts";

/** The options of `writeCsv`. */
export interface CsvWriting {
  /** Defaults to ",". */
  delimiter?: string;
  /** The decimal separator for values of type `number`. Strings are not changed. */
  decimalMark?: DecimalMark;
  /** Starts with a byte order mark, which Excel needs to detect UTF-8. Set it to false for every batch but the first. */
  bom?: boolean;
}

/** Stricter than RFC 4180: a spreadsheet set to another delimiter would split unquoted text and evaluate the rest as a formula. */
const NEEDS_QUOTES = /["\r\n\ufeff;\t]|,\s*[-=+@]|^ | $/;

/**
 * Formats `rows` as RFC 4180 CSV with CRLF line ends. Text that a spreadsheet would evaluate is prefixed with an apostrophe.
 *
 * @example writeCsv([["supplier", "amount"], ["=cmd()", "-12.50"]])
 */
export function writeCsv(
  rows: Iterable<readonly (Value | undefined)[]>,
  { delimiter = ",", decimalMark = ".", bom = true }: CsvWriting = {},
): string {
  function formatValue(value: Value | undefined): string {
    if (typeof value === "string") return guardFormula(value);

    return typeof value === "number" ? String(value).replace(".", decimalMark) : String(value ?? "");
  }

  function formatCell(value: Value | undefined): string {
    const text = formatValue(value);
    const isQuoted = text.includes(delimiter) || (typeof value === "string" && NEEDS_QUOTES.test(text));

    return isQuoted ? `"${text.replaceAll('"', '""')}"` : text;
  }

  let csv = bom ? "\ufeff" : "";
  for (const row of rows) csv += `${row.map(formatCell).join(delimiter)}\r\n`;

  return csv;
}
