// The entry `@oriel/core/text`. Views may import it, so this file must import nothing.

/**
 * Matches each character that renders as nothing or reorders text: controls, format characters, line separators and
 * tags. It excludes tab, line feed, and the zero-width joiners that scripts and emoji need.
 *
 * @example text.replace(INVISIBLE_CHARACTERS, "\ufffd")
 */
export const INVISIBLE_CHARACTERS = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u{e0000}-\u{e007f}]/gu;

/**
 * Returns `text` without `INVISIBLE_CHARACTERS`.
 *
 * @example z.string().overwrite(removeInvisibleCharacters)
 */
export function removeInvisibleCharacters(text: string): string {
  return text.replace(INVISIBLE_CHARACTERS, "");
}
