import { OrielError } from "@oriel/core/worker";
import { MAX_NESTING } from "../limits.ts";

/** Written without a quantifier, which lets the regex engine skip many characters at a time. */
const SIXTEEN_DIGITS = new RegExp("[^\\d.]" + "\\d".repeat(16));

/** Matches a quote, or a number that `JSON.parse` would round or reject. */
const QUOTE_OR_UNSAFE_NUMBER = /"|(?<=[\s:,[])-?(?:\d{16,}|NaN|Infinity)(?=[\s,\]}])/g;

function findStringEnd(text: string, start: number): number {
  for (let quote = text.indexOf('"', start); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === "\\") backslashes++;

    if (backslashes % 2 === 0) return quote + 1;
  }

  return text.length;
}

export function createNestingError(format: "JSON" | "XML"): OrielError {
  return new OrielError(
    "too_large",
    `The ${format} is nested more than ${MAX_NESTING} levels deep, which is the limit.`,
  );
}

/** Quotes an unsafe integer to preserve its digits, and replaces Python's NaN and Infinity with null. */
function rewriteNumber(number: string): string {
  if (!/\d/.test(number)) return "null";

  return Number.isSafeInteger(Number(number)) ? number : `"${number}"`;
}

function rewriteUnsafeNumbers(text: string): string {
  if (!SIXTEEN_DIGITS.test(text) && !text.includes("NaN") && !text.includes("Infinity")) return text;

  const tokens = new RegExp(QUOTE_OR_UNSAFE_NUMBER);
  const parts: string[] = [];
  let copiedLength = 0;

  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0] === '"') {
      tokens.lastIndex = findStringEnd(text, tokens.lastIndex);
    } else {
      parts.push(text.slice(copiedLength, token.index), rewriteNumber(token[0]));
      copiedLength = tokens.lastIndex;
    }
  }

  return parts.join("") + text.slice(copiedLength);
}

/** Parses `text`, which starts on `firstLine`. A syntax error reports only the line: V8's message quotes the input. */
export function parseFragment(text: string, firstLine: number): unknown {
  const json = rewriteUnsafeNumbers(text);

  try {
    return JSON.parse(json);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;

    const position = /at position (\d+)/.exec(error.message)?.[1];
    const line = firstLine + json.slice(0, Number(position ?? 0)).split("\n").length - 1;

    throw new OrielError("invalid", `This is not valid JSON ${position ? "on" : "from"} line ${line}.`);
  }
}

/** Parses `text` as comma-separated JSON values. Returns undefined if it is invalid. */
export function tryParseItems(text: string): unknown[] | undefined {
  try {
    // Valid JSON that starts with a bracket is an array.
    return JSON.parse(rewriteUnsafeNumbers(`[${text}]`)) as unknown[];
  } catch {
    return undefined;
  }
}

/** Throws if the parsed `value` is nested deeper than `MAX_NESTING`. */
export function assertNestingLimit(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_NESTING) throw createNestingError("JSON");

  if (isArray(value)) {
    for (let index = 0; index < value.length; index++)
      if (typeof value[index] === "object") assertNestingLimit(value[index], depth + 1);
  } else if (isObject(value)) {
    for (const key in value) if (typeof value[key] === "object") assertNestingLimit(value[key], depth + 1);
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isArray(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** Returns the lowercase `type` of a GeoJSON or TopoJSON object, or "". */
export function getGeoType(value: unknown): string {
  return isObject(value) && typeof value.type === "string" ? value.type.toLowerCase() : "";
}
