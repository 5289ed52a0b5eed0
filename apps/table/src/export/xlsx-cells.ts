import { OrielError } from "@oriel/core/worker";
import type { Column, Value } from "@oriel/tabular";
import { QUERY_LIMITS } from "../schemas/query-rules.ts";

/** Indexes into the workbook's cell styles. Each column has its own style, from `firstColumn` on. */
export const STYLE_INDEXES = { plain: 0, header: 1, quotePrefix: 2, firstColumn: 3 };

const DAY_MS = 86_400_000;
const UNIX_EPOCH_SERIAL = 25_569;

/** Excel treats 1900 as a leap year, and has no earlier dates. */
const MIN_DATE = "1900-03-01";

/** Excel keeps 15 digits, and would replace the rest of a longer ID with zeros. */
const INTEGER_LIMIT = 1e15;

/** Characters that XML must escape or cannot contain, and an underscore that would start an `_xHHHH_` escape. */
// eslint-disable-next-line no-control-regex
const NEEDS_ESCAPE = /[&<>\u0000-\u0008\u000b-\u001f\ufffe\uffff]|_(?=x[\da-f]{4})/gi;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

function escapeXml(text: string): string {
  return text.replace(
    NEEDS_ESCAPE,
    (character) =>
      ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

/** An inline string is never evaluated. The `quotePrefix` style also keeps it text when the cell is edited. */
export function formatTextCell(address: string, text: string, style?: number): string {
  if (text.length > QUERY_LIMITS.xlsxCellCharacters) {
    const limit = QUERY_LIMITS.xlsxCellCharacters.toLocaleString("en");
    throw new OrielError(
      "too_large",
      `Cell ${address} is longer than the ${limit} characters that XLSX holds. Export as CSV.`,
    );
  }

  const styleIndex = style ?? (/^\s*[=+\-@]/.test(text) ? STYLE_INDEXES.quotePrefix : STYLE_INDEXES.plain);
  return `<c r="${address}" s="${styleIndex}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`;
}

/** Returns `iso` as Excel's day number, or undefined if it is before `MIN_DATE` or finer than a millisecond. */
function toDateSerial(iso: string): number | undefined {
  if (iso < MIN_DATE || /\.\d{3}0*[1-9]/.test(iso)) return undefined;

  const time = Date.parse(iso.length === 10 || iso.endsWith("Z") ? iso : `${iso}Z`);
  return Number.isNaN(time) ? undefined : time / DAY_MS + UNIX_EPOCH_SERIAL;
}

export function formatCell(address: string, value: Value, { type }: Column, columnIndex: number): string {
  if (value === null) return "";
  if (typeof value === "boolean") return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;

  const number = typeof value === "number" ? value : type === "text" ? undefined : toDateSerial(value);
  if (number === undefined || (type === "integer" && Math.abs(number) >= INTEGER_LIMIT)) {
    return formatTextCell(address, String(value));
  }

  return `<c r="${address}" s="${STYLE_INDEXES.firstColumn + columnIndex}"><v>${number}</v></c>`;
}
