/**
 * Text that a spreadsheet evaluates: it starts with = + - @ (or their full-width forms), also after spaces, or with
 * a tab or line end. A negative number such as -12.50 is exempt.
 */
const FORMULA = /^(?!-\d+(?:[.,]\d+)*(?:e[-+]?\d+)?$)(?:[\t\r\n]|\s*[-=+@＝＋－＠])/i;

/** Prefixes `text` with an apostrophe if a spreadsheet would evaluate it as a formula. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}
