import { fold } from "@oriel/tabular/fold";

const CANONICAL_WORDS = new Map([
  ["saint", "st"],
  ["sankt", "st"],
  ["sainte", "ste"],
  ["fort", "ft"],
  ["mount", "mt"],
  ["islands", "is"],
  ["island", "is"],
  ["republic", "rep"],
  ["democratic", "dem"],
  ["and", ""],
  ["the", ""],
  ["of", ""],
]);

/** Characters that users omit: Hebrew and Arabic vowel marks, and apostrophe-like letters. */
const IGNORED_MARKS = /[\u0591-\u05c7]|[\u064b-\u065f]|[ʻʼʾʿ]/g;

/** The usual ASCII spellings of Icelandic, Maltese and Azerbaijani letters. */
const TRANSLITERATIONS: Record<string, string> = { ð: "d", þ: "th", ħ: "h", ə: "a" };

/** Splits `name` into words, without case, accents or punctuation. */
export function splitWords(name: string): string[] {
  const normalized = fold(name)
    .replace(IGNORED_MARKS, "")
    .replace(/[ðþħə]/g, (letter) => TRANSLITERATIONS[letter] ?? letter);

  return normalized.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Returns the lookup key of `name`: its words in canonical form ("Saint" as "st"), concatenated. */
export function toNameKey(name: string): string {
  const words = splitWords(name);

  // A single word may be a code, such as AND for Andorra.
  return words.length === 1
    ? words.join("")
    : words.map((word) => CANONICAL_WORDS.get(word) ?? word).join("");
}
