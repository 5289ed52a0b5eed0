// Finds accounts and amounts in the text of a PDF, in any country's notation.
import { countrySpecs, isValidIBAN } from "ibantools";
import { looksLikeIban } from "../account.ts";
import type { Decimal } from "../decimal.ts";
import { toMatchKey } from "../identity.ts";

const GROUP_SEPARATOR = String.raw`[.,'’ ]?`;

/** A lookahead, so that a match that starts at a preceding tax ID does not consume the IBAN. */
const IBAN_CANDIDATE = /(?=([A-Z]{2} ?\d{2}(?:[\s.-]?[A-Z\d]){11,30}))/g;

const DUE_LABELS = [
  "amount due|balance due|total due|amount payable|due payable|to pay",
  "zahlbetrag|restbetrag|offener betrag|zu zahlen|zu zahlender betrag",
  "à payer|a pagar|da pagare|te betalen|do zapłaty|att betala",
].join("|");

/** A label that is followed only by an amount and its currency, up to the end of the line. */
const DUE_LINE = new RegExp(
  String.raw`(?<!\p{L})(?:${DUE_LABELS})[ :]*(?:\(?(?:\p{L}{0,3}\p{Sc}|\p{L}{3})\)?[ :]*)?(\d+(?:[.,'’ ]\d{3})*[.,]\d\d) ?(?:\p{Sc}|\p{L}{2,4})?$`,
  "iu",
);
const EARLY_PAYMENT = /%|skonto|discount|escompte/i;

/** Ignores the country code of an IBAN, which some countries do not print. */
export function containsAccount(text: string, account: string): boolean {
  return toMatchKey(text).includes(toMatchKey(looksLikeIban(account) ? account.slice(2) : account));
}

export function findPrintedIban(text: string): string | undefined {
  for (const [, printed = ""] of text.matchAll(IBAN_CANDIDATE)) {
    const iban = toMatchKey(printed).slice(0, countrySpecs[printed.slice(0, 2)]?.chars ?? 0);
    if (isValidIBAN(iban)) return iban;
  }

  return undefined;
}

/** Matches the absolute value of `amount`, but not as part of a longer number. */
export function createAmountPattern(amount: Decimal): RegExp {
  const [integer = "", decimals = ""] = amount.replace("-", "").split(".");
  const fraction = decimals.replace(/0+$/, "");

  // Indian notation groups in pairs above the thousands, so a separator may follow any of these digits.
  const leadingDigits = integer.slice(0, -3).split("").join(GROUP_SEPARATOR);
  const digits = leadingDigits ? `${leadingDigits}${GROUP_SEPARATOR}${integer.slice(-3)}` : integer;
  const fractionPattern = fraction ? `[.,]${fraction}0*` : "(?:[.,]00?)?";

  return new RegExp(String.raw`(?<!\d[.,'’]?)${digits}${fractionPattern}(?![.,'’]?\d)`, "g");
}

export function containsAmount(text: string, amount: Decimal): boolean {
  return createAmountPattern(amount).test(text);
}

/** Returns the amounts that `text` labels as due, as printed. */
export function findAmountsDue(text: string): string[] {
  return text
    .split("\n")
    .flatMap((line) => (EARLY_PAYMENT.test(line) ? [] : (DUE_LINE.exec(line)?.[1] ?? [])));
}
