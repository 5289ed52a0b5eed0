import type { InvoiceFields } from "./document.ts";

/** KSeF and Facturae omit the country prefix of a tax ID, which other formats include. */
const OPTIONAL_COUNTRY_PREFIX = /^(?:PL(?=\d{10}$)|ES(?=\w{9}$))/;

/** The normalized supplier name, tax ID and invoice number, by which invoices are compared. */
export interface IdentityKeys {
  nameKey: string;
  taxKey: string | null;
  numberKey: string;
}

/** Returns the invoice number, prefixed with its series if it has one. */
export function getFullNumber({ series, number }: Pick<InvoiceFields, "series" | "number">): string {
  return series ? `${series}-${number}` : number;
}

export function getPayeeName({ fields }: { fields: InvoiceFields }): string {
  return fields.payeeName ?? fields.supplierName;
}

export function getIdentityKeys(fields: InvoiceFields): IdentityKeys {
  const { supplierName, supplierTaxId } = fields;

  // A tax ID without a non-zero digit is a placeholder such as "n/a", which unrelated suppliers share.
  const hasTaxId = supplierTaxId !== null && /[1-9]/.test(supplierTaxId);

  return {
    nameKey: toMatchKey(supplierName),
    taxKey: hasTaxId ? toMatchKey(supplierTaxId).replace(OPTIONAL_COUNTRY_PREFIX, "") : null,
    numberKey: toMatchKey(getFullNumber(fields).replace(/(?<!\d)0+(?=\d)/g, "")),
  };
}

/** Converts `text` to upper case without accents, spaces or punctuation. Returns `text` if nothing remains. */
export function toMatchKey(text: string): string {
  const folded = text.normalize("NFKD").toUpperCase();
  return folded.replace(/[^\p{L}\p{N}]/gu, "") || text;
}
