import type { Format } from "../../lib/format.ts";
import type { Scale } from "./scale.ts";

type ValueFormatter = (value: number) => string;

/** The approximate width of a character in an axis label, in pixels. */
export const CHARACTER_WIDTH = 6.5;

const areDistinct = (labels: string[]): boolean => new Set(labels).size === labels.length;

/** Estimates the width of the longest of `labels` with its padding, in pixels. */
export function getLabelWidth(labels: string[]): number {
  return Math.max(...labels.map((label) => label.length)) * CHARACTER_WIDTH + 12;
}

/** Formats `value`. Below 1 it uses significant digits, because the default of three decimals can round to zero. */
export function formatChartValue(value: number, format: Format): string {
  return format.number(value, Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : {});
}

/** Formats `value` for a tooltip or screen reader, after `seriesName` if there is one. */
export function formatSeriesValue(
  value: number | null | undefined,
  seriesName: string | undefined,
  formatValue: ValueFormatter,
): string {
  const text = typeof value === "number" ? formatValue(value) : "no value";

  return seriesName === undefined ? text : `${seriesName} ${text}`;
}

/** Formats `ticks` in compact notation (20K), unless that is no shorter (as for years) or makes two labels equal. */
export function formatTicks({ ticks }: Scale, format: Format, formatValue: ValueFormatter): string[] {
  const formatAll = (options: Intl.NumberFormatOptions): string[] =>
    ticks.map((tick) => format.number(tick, options));

  const exactLabels = formatAll({ maximumSignificantDigits: 15 });
  const compactLabels = formatAll({ notation: "compact", maximumSignificantDigits: 4 });
  if (areDistinct(compactLabels))
    return getLabelWidth(compactLabels) < getLabelWidth(exactLabels) ? compactLabels : exactLabels;

  const valueLabels = ticks.map(formatValue);

  return areDistinct(valueLabels) ? valueLabels : exactLabels;
}

/** Truncates `label` to about `maxWidth` pixels. SVG text has no `text-overflow`. */
export function truncateLabel(label: string, maxWidth: number): string {
  const characters = [...label];
  const maxLength = Math.max(2, Math.round(maxWidth / CHARACTER_WIDTH));

  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join("")}…` : label;
}
