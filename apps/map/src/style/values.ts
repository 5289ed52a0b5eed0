// Maps property values to legend classes and symbol sizes.
import { normalizeName, toText } from "../properties/names.ts";
import type { ColorLegend, SizeLegend } from "../schemas/style.ts";

/** KML is untyped, and many GeoJSON files quote numbers. A value with a leading zero is a code, not a number. */
const PLAIN_NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;

export function parseNumber(value: unknown): number | null {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;

  return typeof value === "string" && PLAIN_NUMBER.test(value) ? Number(value) : null;
}

export const toCategory = (value: unknown): string => normalizeName(toText(value));

/** Returns the class index of `value`, or null. A range includes its lower bound, and the last also its upper. */
export function getColorClass({ scale, classes }: ColorLegend, value: unknown): number | null {
  if (scale === "categories") {
    const category = toCategory(value);
    const index = category === "" ? -1 : classes.findIndex(({ label, other }) => other ?? label === category);

    return index === -1 ? null : index;
  }

  const number = parseNumber(value);
  if (number === null) return null;

  const index = classes.findLastIndex(({ from = -Infinity }) => number >= from);
  return Math.max(0, index);
}

/** Returns a relative radius from 0 to 1, so that the symbol's area is proportional to `value`. */
export function getSymbolSize({ min, max }: SizeLegend, value: unknown): number | null {
  const number = parseNumber(value);

  return number === null ? null : Math.sqrt(Math.abs(number) / (Math.max(-min, max) || 1));
}
