// Matches an imported file to an invoice that was transcribed without its original.
import { toPaymentAccount } from "../domain/checks/account.ts";
import { containsTotals } from "../domain/checks/original.ts";
import type { InvoiceFields } from "../domain/document.ts";
import { getIdentityKeys, toMatchKey } from "../domain/identity.ts";
import { getAmountOwed } from "../domain/settlement.ts";
import type { Invoice } from "../store/schema.ts";

/** A shorter number or name can occur in any text by chance. */
const MIN_DISTINCTIVE_LENGTH = 4;

/** Titles of documents that cite another invoice's number, date and amount: credit notes and reminders. */
const REFERRING_DOCUMENT_TITLE =
  /^(?:credit (?:note|memo)|gutschrift|storno\w*|(?:facture d')?avoir|nota d[ei] cr[eé]dito|factura rectificativa|creditnota|faktura korygująca|(?:payment )?reminder|(?:\d\. )?mahnung|zahlungserinnerung|relance|sollecito|herinnering)\b/im;

/** Returns the only candidate that matches the text of a PDF or the name of a scan; undefined if none or several do. */
export function findInvoiceByText(
  file: { name: string; text: string | null },
  candidates: Invoice[],
): Invoice | undefined {
  const source = file.text ?? file.name;
  const sourceKey = toMatchKey(source);

  const matches = candidates.filter(({ fields }) => {
    const number = toMatchKey(fields.number);
    if (!sourceKey.includes(number) || !containsNumber(source, fields.number)) return false;

    // Scanners generate numeric file names, so a purely numeric match also needs the supplier.
    if (file.text === null)
      return (
        number.length > MIN_DISTINCTIVE_LENGTH &&
        (/\p{L}/u.test(number) || containsSupplier(sourceKey, fields))
      );
    if (
      !containsSupplier(sourceKey, fields) ||
      (fields.kind === "invoice" && REFERRING_DOCUMENT_TITLE.test(file.text))
    )
      return false;

    // One of the two may be mistranscribed, which `checkTranscription` reports later.
    const checks = [containsDate(file.text, fields.issueDate), containsTotals(file.text, fields)];
    return number.length < MIN_DISTINCTIVE_LENGTH ? checks.every(Boolean) : checks.some(Boolean);
  });

  return matches.length === 1 ? matches[0] : undefined;
}

/** Returns the candidate with the same identity and payment details as `fields`. If the payment differs, the duplicate check applies instead. */
export function findInvoiceByFields(fields: InvoiceFields, candidates: Invoice[]): Invoice | undefined {
  if (candidates.length === 0) return undefined;

  const { nameKey, taxKey, numberKey } = getIdentityKeys(fields);

  return candidates.find(
    (invoice) =>
      invoice.numberKey === numberKey &&
      (invoice.nameKey === nameKey || (taxKey !== null && invoice.taxKey === taxKey)) &&
      invoice.issueDate === fields.issueDate &&
      invoice.currency === fields.currency &&
      invoice.amount === getAmountOwed(fields) &&
      invoice.fields.paymentMethod === fields.paymentMethod &&
      (invoice.account === null
        ? fields.accounts.length === 0
        : fields.accounts.map(toPaymentAccount).includes(invoice.account)),
  );
}

/** Matches `number` with any punctuation between its tokens, but not as part of a longer number. */
function containsNumber(text: string, number: string): boolean {
  const tokens = number.match(/\p{L}+|\p{N}+/gu) ?? [];
  const pattern = tokens.join(String.raw`[^\p{L}\p{N}]{0,3}`);

  return tokens.length > 0 && new RegExp(String.raw`(?<!\p{N})${pattern}(?![-/.]?\p{N})`, "iu").test(text);
}

function containsSupplier(
  sourceKey: string,
  { supplierName, supplierTaxId, accounts }: InvoiceFields,
): boolean {
  return [supplierName, supplierTaxId ?? "", ...accounts]
    .map(toMatchKey)
    .some((identifier) => identifier.length >= MIN_DISTINCTIVE_LENGTH && sourceKey.includes(identifier));
}

/** Matches `date` in YMD, DMY or MDY order. In the last two, any word is accepted as the month. */
function containsDate(text: string, date: string): boolean {
  const [year = "", month, day] = date.split("-").map((part) => part.replace(/^0/, "0?"));
  const separator = String.raw`(?:st|nd|rd|th)?[-./, ]{1,2}(?:de )?`;
  const anyMonth = String.raw`(?:${month}|\p{L}{3,12})`;
  const anyYear = `(?:${year.slice(0, 2)})?${year.slice(2)}`;

  const orders = [
    [year, month, day],
    [day, anyMonth, anyYear],
    [anyMonth, day, anyYear],
  ];

  return new RegExp(
    String.raw`(?<!\d)(?:${orders.map((parts) => parts.join(separator)).join("|")})(?!\d)`,
    "u",
  ).test(text);
}
