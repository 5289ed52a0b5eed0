// Finds the boundaries of values in JSON text. `JSON.parse` is used only to validate, because it rounds long IDs,
// drops duplicate keys and moves integer-like keys such as "2026" to the front.
import { LimitError } from "../../errors.ts";
import { TABLE_LIMITS } from "../../model.ts";

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const SPACE = 0x20;

/** `[` and `{` differ in one bit, as do `]` and `}`. */
const isOpeningBracket = (code: number): boolean => (code | 0x20) === 0x7b;
const isClosingBracket = (code: number): boolean => (code | 0x20) === 0x7d;

/** Returned by `findValueEnd` if the text ends before the value does. */
export const INCOMPLETE = -1;

export function skipSpace(text: string, start: number): number {
  let index = start;
  while (text.charCodeAt(index) <= SPACE) index++;

  return index;
}

function findStringEnd(text: string, start: number): number {
  for (let index = text.indexOf('"', start + 1); index >= 0; index = text.indexOf('"', index + 1)) {
    let backslashCount = 0;
    while (text.charCodeAt(index - backslashCount - 1) === BACKSLASH) backslashCount++;

    if (backslashCount % 2 === 0) return index + 1;
  }

  return INCOMPLETE;
}

function findContainerEnd(text: string, start: number): number {
  let depth = 0;

  for (let index = start; index < text.length; index++) {
    const code = text.charCodeAt(index);

    if (code === QUOTE) {
      index = findStringEnd(text, index) - 1;
      if (index < 0) break;
    } else if (isOpeningBracket(code) && ++depth > TABLE_LIMITS.nesting) {
      throw new LimitError(`The JSON is nested past the limit of ${TABLE_LIMITS.nesting} levels.`);
    } else if (isClosingBracket(code) && --depth === 0) {
      return index + 1;
    }
  }

  return INCOMPLETE;
}

export function findValueEnd(text: string, start: number): number {
  const firstCode = text.charCodeAt(start);
  if (firstCode === QUOTE) return findStringEnd(text, start);
  if (isOpeningBracket(firstCode)) return findContainerEnd(text, start);

  for (let index = start + 1; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code <= SPACE || code === COMMA || code === COLON || isClosingBracket(code)) return index;
  }

  return INCOMPLETE;
}

/** Splits valid `json` into the text of an array's items, or of an object's alternating keys and values. */
export function splitContainer(json: string): string[] {
  const parts = [];

  for (let index = skipSpace(json, 1); index < json.length - 1;) {
    const end = findValueEnd(json, index);

    parts.push(json.slice(index, end));
    index = skipSpace(json, skipSpace(json, end) + 1);
  }

  return parts;
}

export function splitMembers(json: string): [key: string, value: string][] {
  const parts = splitContainer(json);

  return parts.flatMap((part, index) =>
    index % 2 === 0 ? [[parseStringLiteral(part), parts[index + 1] ?? "null"]] : [],
  );
}

export function parseStringLiteral(literal: string): string {
  return literal.includes("\\") ? String(JSON.parse(literal)) : literal.slice(1, -1);
}
