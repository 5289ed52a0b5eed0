import type { Value } from "@oriel/tabular";
import { guardFormula } from "@oriel/tabular/formula";

/** Formats `rows` as TSV for a spreadsheet in `locale`: ungrouped numbers, ISO dates and no formulas. */
export function formatClipboardText(rows: Value[][], locale: string): string {
  const decimalMark = new Intl.NumberFormat(locale, { numberingSystem: "latn" }).format(0.5).charAt(1);

  function formatValue(value: Value): string {
    if (typeof value === "number") return String(value).replace(".", decimalMark);

    const text = typeof value === "string" ? guardFormula(value) : String(value ?? "");
    return /^"|[\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }

  return rows.map((row) => row.map(formatValue).join("\t")).join("\n");
}
