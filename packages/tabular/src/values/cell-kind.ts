import { parseDate } from "./dates.ts";
import { parseNumber } from "./numbers.ts";

export type CellKind = "missing" | "number" | "date" | "text";

/** Missing-value markers for number, date and boolean columns only: in a text column, NA may mean Namibia. */
export const MISSING_MARKERS: ReadonlySet<string> = new Set([
  ...["-", "--", "–", "—", ".", "..", "...", "…", "/", ":", "?", "x"],
  ...["na", "n/a", "n.a.", "n/d", "k.a.", "nan", "nat", "null", "(null)", "nil", "none", "<na>", "\\n"],
  ...["#n/a", "#nv", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"],
]);

/** Classifies `cell` without regard to its column. */
export function getCellKind(cell: string): CellKind {
  const text = cell.trim();

  if (text === "" || MISSING_MARKERS.has(text.toLowerCase())) return "missing";
  if (parseNumber(text)) return "number";

  return parseDate(text) ? "date" : "text";
}
