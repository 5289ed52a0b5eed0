import { inspect } from "node:util";
import type { Summary } from "@oriel/core";
import { toLabel } from "../shared/tool-set.ts";
import { INVISIBLE_CHARACTERS } from "@oriel/core/text";

const INSPECT_OPTIONS = {
  depth: null,
  maxArrayLength: null,
  maxStringLength: null,
  breakLength: Infinity,
  compact: true,
};

/** Lists every argument in `args` in full, so that the person sees everything that `run` will receive. */
export function formatArguments(args: object): Summary["facts"] {
  return Object.entries(args)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({
      label: markInvisibleCharacters(toLabel(key)),
      value: markInvisibleCharacters(formatValue(value)),
    }));
}

/** Shows each invisible character as its code point. Line breaks are marked too, because a summary value is one line. */
function markInvisibleCharacters(text: string): string {
  return text
    .replace(/\r?\n/g, " ↵ ")
    .replace(
      INVISIBLE_CHARACTERS,
      (character) => `[U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`,
    );
}

function formatValue(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "string") return value.trim() ? value : "(empty)";

  // A schema may output a Set, a Map or a bigint, which `JSON.stringify` would empty or reject.
  return inspect(value, INSPECT_OPTIONS);
}
