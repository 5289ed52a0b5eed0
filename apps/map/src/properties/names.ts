const MAX_NAME_LENGTH = 120;

const PLAIN_ASCII = /^[!-~]+(?: [!-~]+)*$/;

/** Patterns of property keys that hold a feature's name, best first. */
const NAME_KEY_PATTERNS = [
  /^name$/i,
  /^(title|label)$/i,
  /^(nom|nombre|nome|naam|nazwa)$/i,
  /^name[_: ]|[_ ]name$/i,
  /Name$/,
  /^(site|station|store)$/i,
  /^(place|city|town)$/i,
];

/** Collapses `text` to one line of at most `MAX_NAME_LENGTH` characters. */
export function normalizeName(text: string): string {
  if (text.length <= MAX_NAME_LENGTH && PLAIN_ASCII.test(text)) return text;

  const line = text
    .slice(0, 4 * MAX_NAME_LENGTH)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const characters = line.length > MAX_NAME_LENGTH ? [...line] : [];

  return characters.length > MAX_NAME_LENGTH ? `${characters.slice(0, MAX_NAME_LENGTH - 1).join("")}…` : line;
}

/** Returns those of `keys` that can hold a name, best first. */
export function findNameKeys(keys: string[]): string[] {
  return NAME_KEY_PATTERNS.flatMap((pattern) => keys.filter((key) => pattern.test(key.trim())));
}

export function getFeatureName(
  properties: Record<string, unknown>,
  nameKeys = findNameKeys(Object.keys(properties)),
): string | null {
  for (const key of nameKeys) {
    const value = properties[key];
    const name = typeof value === "string" || typeof value === "number" ? normalizeName(String(value)) : "";
    if (name !== "") return name;
  }

  return null;
}

/** Formats a property `value` for display. */
export function toText(value: unknown): string {
  if (value == null || typeof value === "function") return "";

  return typeof value === "string" ? value : JSON.stringify(value);
}
