import { findCurrencyCodes } from "../currency.ts";
import type { Decimal } from "../decimal.ts";
import { createAmountPattern } from "./printed-values.ts";

const TOKEN = String.raw`\b(?:US|CA?|AU?|NZ|SG?|HK|NT|MX|R)\$|[\p{Sc}円元원]|[\p{sc=Latin}\p{sc=Cyrillic}]+`;

/** The characters allowed between an amount and its currency, as in "EUR -5", "Fr. 5" and "5,– €". */
const SEPARATOR = "[ :.,()*+−–-]{0,4}";
const CONTEXT_LENGTH = 16;

const ALL_TOKENS = new RegExp(TOKEN, "gu");
const TOKEN_BEFORE = new RegExp(`(${TOKEN})${SEPARATOR}$`, "u");
const TOKEN_AFTER = new RegExp(`^${SEPARATOR}(${TOKEN})`, "u");

/** Symbols that are also words or initials. They contradict a currency only when adjacent to the total. */
const AMBIGUOUS_SYMBOLS =
  /^(?:[A-Z]{1,2}|ALL|AMD|BAM|BOB|BSD|CHE|COP|CUP|DOP|GEL|KGS|LEI|MAD|MOP|MUR|NAD|NIS|PEN|PHP|RON|RUB|SOS|STN|SVC|TOP|TRY|XXX|STERLING|FRANKEN)$/i;

/** Currency codes in phrases where they are not currencies, such as "ALL prices" and "CAD design". */
const NON_CURRENCY_USES =
  /\b(?:ALL(?= [a-z])|CAD(?=[ /-](?:CAM|design|draft|draw|file|model|service|software)))/gi;

/**
 * Checks whether `pageText` confirms `currency`. If it does not, `other` is the symbol that it shows instead. Symbols
 * adjacent to `total` take precedence, because a page may state the tax or the share capital in another currency.
 */
export function checkPrintedCurrency(
  pageText: string,
  currency: string,
  total: Decimal,
): { isShown: boolean; other?: string } {
  const text = pageText.replace(NON_CURRENCY_USES, (code) => (code === currency ? code : "_"));
  const matchesCurrency = (token: string): boolean => findCurrencyCodes(token).includes(currency);
  const isExact = (token: string): boolean => matchesCurrency(token) && findCurrencyCodes(token).length === 1;

  const symbols = [...new Set(text.match(ALL_TOKENS))].filter(isCurrencySymbol);
  const unambiguous = symbols.filter((token) => token === currency || !AMBIGUOUS_SYMBOLS.test(token));
  const adjacent = findAdjacentTokens(text, total).filter(isCurrencySymbol);

  const evidence =
    [adjacent, unambiguous].find((tokens) => tokens.length > 0) ?? symbols.filter(matchesCurrency);
  const match = evidence.find(matchesCurrency);
  if (match === undefined) return { isShown: false, other: evidence[0] };

  // An ambiguous symbol such as $ denotes whichever of its currencies the page names explicitly.
  const isAlternative = (token: string): boolean =>
    !matchesCurrency(token) &&
    findCurrencyCodes(token).some((code) => findCurrencyCodes(match).includes(code));

  for (const tokens of [evidence, unambiguous]) {
    if (tokens.some(isExact)) break;

    const alternative = tokens.find(isAlternative);
    if (alternative) return { isShown: false, other: alternative };
  }

  return { isShown: true };
}

function isCurrencySymbol(token: string): boolean {
  return findCurrencyCodes(token).length > 0;
}

function findAdjacentTokens(text: string, total: Decimal): string[] {
  return [...text.matchAll(createAmountPattern(total))].flatMap(({ 0: printed, index }) => {
    const before = text.slice(Math.max(0, index - CONTEXT_LENGTH), index);
    const after = text.slice(index + printed.length, index + printed.length + CONTEXT_LENGTH);

    return [TOKEN_BEFORE.exec(before)?.[1] ?? [], TOKEN_AFTER.exec(after)?.[1] ?? []].flat();
  });
}
