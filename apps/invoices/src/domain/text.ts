import { removeInvisibleCharacters } from "@oriel/core/text";
import * as z from "zod";
import { MAX_NOTE_LENGTH } from "./limits.ts";

/** Also removes invisible characters, which can make one name or account look like another. */
export function toSingleLine(text: string): string {
  return removeInvisibleCharacters(text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " "))
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

export function truncate(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1).replace(/\p{Surrogate}$/u, "")}…` : text;
}

export function normalizeNote(text: string): string | null {
  return truncate(toSingleLine(text), MAX_NOTE_LENGTH) || null;
}

/** Whether `date` is a valid calendar date in the format YYYY-MM-DD. */
export function isIsoDate(date: string): boolean {
  return z.regexes.date.test(date);
}
