import { INVISIBLE_CHARACTERS } from "./text.ts";

/** Replaces each run of whitespace and invisible characters in `text` with one space. */
export function toSingleLine(text: string): string {
  return text.replace(INVISIBLE_CHARACTERS, " ").replace(/\s+/g, " ");
}

/**
 * Marks untrusted `text` as data for the model: a JSON string literal on one line, truncated to `maxLength` characters.
 *
 * @example `From ${quoted(invoice.supplierName)}`
 */
export function quoted(text: string, maxLength = 200): string {
  const truncated =
    text.length > maxLength ? `${text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, "")}…` : text;

  return JSON.stringify(truncated).replace(INVISIBLE_CHARACTERS, escapeCharacter);
}

/** An escape keeps a file or column name exact. Astral characters become a space: tags can encode hidden instructions. */
function escapeCharacter(character: string): string {
  return character.length > 1 ? " " : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
