/** Characters that can reorder or break a line, or encode hidden text. */
const INVISIBLE_CHARACTERS = /[\p{Bidi_Control}\p{Zl}\p{Zp}\u007f-\u009f\u{e0000}-\u{e007f}\p{Cs}]/gu;

/** Quotes untrusted `text` as a one-line literal of at most `maxLength` characters, so that it cannot pass for part of a message. */
export function cite(text: string, maxLength = 40): string {
  const truncated = text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;

  return JSON.stringify(truncated.replace(INVISIBLE_CHARACTERS, " "));
}

/** Quotes the first `maxCount` of `texts` with `cite(text, maxLength)`, and appends the number of the others. */
export function citeSome(texts: readonly string[], maxLength?: number, maxCount = 4): string {
  const quoted = texts.slice(0, maxCount).map((text) => cite(text, maxLength));
  const omittedCount = texts.length - quoted.length;

  return quoted.join(", ") + (omittedCount > 0 ? ` and ${omittedCount} more` : "");
}

/** Formats `amount` with `noun`, adding "s" for the plural: "1 row", "1,200 rows". */
export function counted(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Returns the spreadsheet name of the column at zero-based `index`: A, B, …, Z, AA. */
export function columnLetters(index: number): string {
  return (
    (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(0x41 + (index % 26))
  );
}
