import anyAscii from "any-ascii";

export const MAX_SEPA_REMITTANCE = 140;

/** Transliterates `text` to the SEPA basic Latin set. A bank may reject a whole file for one other character. */
export function toSepaText(text: string, maxLength: number): string {
  const latin = anyAscii(text.normalize().replace(/\s/g, " "))
    .replaceAll("&", "+")
    .replaceAll("_", "-")
    .replace(/[^A-Za-z\d/?:().,'+-]+/g, " ");

  return latin.trim().slice(0, maxLength).trimEnd();
}
