import type { Column } from "@oriel/tabular";
import { cellText, type Host } from "@oriel/view";
import type { Interval, Measure } from "../../schemas/query-rules.ts";
import type { Group } from "../../engine/summary/groups.ts";

type Locale = Pick<Host, "locale" | "format">;

/** Rounds a sum or mean to the precision of its column, to remove floating-point error. */
export function roundAggregate(value: number, { decimals = 0 }: Column, measure: Measure): number {
  if (measure !== "sum" && measure !== "mean") return value;

  const rounded = Number(value.toFixed(Math.min(100, Math.max(decimals, measure === "mean" ? 2 : 0))));
  const isRoundedToZero = rounded === 0 && measure === "mean";

  // Adding zero turns -0 into 0.
  return (isRoundedToZero ? Number(value.toPrecision(2)) : rounded) + 0;
}

export function createAggregateFormatter(
  host: Locale,
  column: Column,
  measure: Measure,
): (value: number) => string {
  const formatCell = cellText(host);
  const formatColumn = measure === "sum" ? { ...column, grouped: true } : column;

  return (value) => formatCell(roundAggregate(value, column, measure), formatColumn);
}

/** Returns a function that labels a group of `column` by `interval`. */
export function createGroupFormatter(
  host: Locale,
  column: Column,
  interval: Interval,
): (group: Group) => string {
  const formatCell = cellText(host);
  const monthFormat = new Intl.DateTimeFormat(host.locale, {
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  const dateTimeFormat = new Intl.DateTimeFormat(host.locale, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone: "UTC",
  });

  return ({ key, end }) => {
    if (key === null) return "(empty)";

    switch (interval) {
      case "value":
        return formatCell(key, column);
      case "range": {
        const boundColumn = { ...column, decimals: 0, grouped: column.grouped || Boolean(column.decimals) };

        return `${formatCell(key, boundColumn)} to <${formatCell(end, boundColumn)}`;
      }
      case "minute":
      case "hour":
        return dateTimeFormat.format(new Date(`${key}${interval === "hour" ? ":00" : ""}Z`));
      case "day":
        return host.format.date(String(key));
      case "month":
        return monthFormat.format(new Date(`${key}-01`));
      default:
        return String(key).replace("-Q", " Q");
    }
  };
}
