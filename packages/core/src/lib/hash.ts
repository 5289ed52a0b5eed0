import { hash } from "node:crypto";

export function sha256(text: string): string {
  return hash("sha256", text);
}

/** The SHA-256 of `value` as JSON, independent of key order. */
export function hashJson(value: unknown): string {
  return sha256(JSON.stringify(value, sortKeys));
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;

  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
