import type { Host } from "../../lib/types.ts";
import type { GridColumn, GridValue } from "./types.ts";

/** Formats `value` as a `Grid` shows it in `column`. */
export type CellText = (value: GridValue | undefined, column: GridColumn) => string;

/** Columns with more decimal places are not padded with zeros. */
const MAX_PADDED_DECIMALS = 4;

export function isNumericColumn({ type }: GridColumn): boolean {
  return type === "integer" || type === "number";
}

/** Creates a `CellText` for the host's `locale` and `format`. It never rounds a number or converts a time zone. */
export function cellText({ locale, format }: Pick<Host, "locale" | "format">): CellText {
  const dateTimeFormat = new Intl.DateTimeFormat(locale, {
    dateStyle: "medium",
    timeStyle: "medium",
    timeZone: "UTC",
  });

  function formatNumber(value: number, { decimals = 0, grouped, unit }: GridColumn): string {
    if (value !== 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e21)) return value.toExponential();

    return format.number(value, {
      // Integers are often years or IDs, so they are not grouped by default.
      useGrouping: decimals > 0 || Boolean(grouped ?? unit),
      minimumFractionDigits: decimals <= MAX_PADDED_DECIMALS ? decimals : 0,
      maximumFractionDigits: 20,
    });
  }

  function formatDateTime(iso: string): string {
    const date = new Date(`${iso.slice(0, 19)}Z`);
    if (iso.includes(".") || Number.isNaN(date.getTime())) return iso.replace("T", " ").replace("Z", " UTC");

    return dateTimeFormat.format(date) + (iso.endsWith("Z") ? " UTC" : "");
  }

  return (value, column) => {
    if (value === null || value === undefined) return "";
    if (typeof value === "number") return formatNumber(value, column);
    if (typeof value === "boolean") return String(value);
    if (column.type === "date") return format.date(value);

    return column.type === "datetime" ? formatDateTime(value) : value;
  };
}
