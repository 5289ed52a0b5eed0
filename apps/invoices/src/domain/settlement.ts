import { getSign, negate, sum, toCurrencyScale, type Decimal } from "./decimal.ts";
import type { InvoiceFields } from "./document.ts";

/** How an invoice is settled. Only "transfer" goes into a payment run. */
export const SETTLEMENTS = ["transfer", "credit", "paid", "direct_debit", "card"] as const;
export type Settlement = (typeof SETTLEMENTS)[number];

/** Returns `gross` if the document states it, or else net + tax - withheld. */
export function getGross({ gross, net, tax, withheld }: InvoiceFields): Decimal | null {
  return gross ?? (net === null ? null : sum([net, tax, negate(withheld)]));
}

/** Computes the payable amount from the other totals, ignoring `fields.payable`. */
export function computePayable(fields: InvoiceFields): Decimal | null {
  const gross = getGross(fields);
  if (gross === null) return null;

  return sum([gross, negate(fields.prepaid), fields.rounding, fields.thirdParty, fields.adjustments]);
}

export function hasNegativeTotal(fields: InvoiceFields): boolean {
  return getSign(getGross(fields) ?? fields.payable ?? "0") < 0;
}

/** Signs `amount` so that a credit is negative, whether it came as a positive credit note or a negative invoice. */
export function toLedgerAmount(fields: InvoiceFields, amount: Decimal): Decimal {
  const shouldNegate = fields.kind === "credit_note" && !hasNegativeTotal(fields);
  return toCurrencyScale(shouldNegate ? negate(amount) : amount, fields.currency);
}

/** Returns the open amount, which is negative if the supplier owes the buyer. */
export function getAmountOwed(fields: InvoiceFields): Decimal {
  const payable = fields.payable ?? computePayable(fields) ?? "0";
  return toLedgerAmount(fields, fields.paidSince ? sum([payable, negate(fields.paidSince)]) : payable);
}

export function getSettlement(fields: InvoiceFields): Settlement {
  const sign = getSign(getAmountOwed(fields));

  if (fields.kind === "credit_note" || hasNegativeTotal(fields) || sign < 0) return "credit";
  return sign === 0 ? "paid" : fields.paymentMethod;
}
