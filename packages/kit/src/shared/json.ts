/** Serializes `value` with each bigint as a string. Returns undefined for a value that JSON cannot represent. */
export function toJson(value: unknown): string | undefined {
  return JSON.stringify(value, (_, nested: unknown) =>
    typeof nested === "bigint" ? String(nested) : nested,
  );
}

/** A prefix of `text` that has at most `maxLength` characters when escaped as JSON. It is not always the longest. */
export function takeTextPrefix(text: string, maxLength: number): string {
  let prefix = text.slice(0, maxLength);
  while (JSON.stringify(prefix).length > maxLength + 2) prefix = prefix.slice(0, prefix.length * 0.8);

  return prefix.length < text.length ? prefix.replace(/[\ud800-\udbff]$/, "") : text;
}

/** `takeTextPrefix`, with an ellipsis if `text` was truncated. */
export function truncateText(text: string, maxLength: number): string {
  const prefix = takeTextPrefix(text, maxLength);

  return prefix === text ? text : `${prefix}…`;
}
