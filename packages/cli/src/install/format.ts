/** Edits one format of settings file, preserving comments. Each method throws if it cannot parse `text`. */
export interface SettingsFormat {
  /** Parses `text`. The result is nullish if it has only comments. */
  read: (text: string) => unknown;
  /** Sets `value` at the path `keys`, creating any missing parent objects. */
  set: (text: string, keys: string[], value: unknown) => string;
  remove: (text: string, keys: string[]) => string;
}

/** Wraps `value` in one object for each of `keys`, outermost first. */
export function nestValue(keys: string[], value: unknown): unknown {
  return keys.reduceRight((inner, key) => ({ [key]: inner }), value);
}
