import { quoted } from "@oriel/core";
import { getSign, toCurrencyScale } from "../decimal.ts";
import type { Format, InvoiceFields } from "../document.ts";
import type { Finding } from "../finding.ts";
import { toMatchKey } from "../identity.ts";
import { getAmountOwed, getSettlement, hasNegativeTotal } from "../settlement.ts";

/** Reports an invoice that must not be paid by transfer, or whose payee is not the supplier. */
export function checkSettlement(fields: InvoiceFields, format: Format): Finding[] {
  switch (getSettlement(fields)) {
    case "credit":
      return [
        createNotice(
          "credit",
          "This is a credit in your favour; do not pay it, but offset it or ask for a refund.",
        ),
        // These two formats write every credit with a minus sign.
        ...(format === "ksef" || format === "facturae" ? [] : checkCreditSign(fields)),
      ];
    case "paid":
      return [createNotice("already_paid", "Nothing is left to pay; approve it for the books only.")];
    case "card":
      return [
        createNotice(
          "already_paid",
          "This is charged to a card; approve it for the books and do not transfer it.",
        ),
      ];
    case "direct_debit":
      return [
        createNotice(
          "direct_debit",
          "The supplier collects this by direct debit; do not transfer it as well.",
        ),
      ];
    case "transfer":
      return [...checkPartialPayment(fields), ...checkPayee(fields)];
  }
}

function checkCreditSign(fields: InvoiceFields): Finding[] {
  if (fields.kind !== "credit_note" || !hasNegativeTotal(fields)) return [];

  const message =
    "This credit note has a negative total, which can mean a credit or a charge; it is counted as a credit, so ask the supplier which was meant.";
  return [{ code: "negative_credit_note", severity: "warning", message }];
}

function checkPartialPayment(fields: InvoiceFields): Finding[] {
  const { paidSince, currency } = fields;
  if (!paidSince || getSign(paidSince) === 0) return [];

  const message = `The invoice marks ${toCurrencyScale(paidSince, currency)} ${currency} as paid already; pay only the remaining ${getAmountOwed(fields)} ${currency}.`;
  return [createNotice("part_paid", message)];
}

function checkPayee({ payeeName, supplierName }: InvoiceFields): Finding[] {
  if (payeeName === null || toMatchKey(payeeName) === toMatchKey(supplierName)) return [];

  const message = `The money goes to ${quoted(payeeName, 80)}, not to the supplier; check that the supplier assigned the claim.`;
  return [createNotice("other_payee", message)];
}

function createNotice(code: Finding["code"], message: string): Finding {
  return { code, severity: "notice", message };
}
