// Logic shared by the XML formats. The code lists are those of the European standard EN 16931, which UBL and CII follow.
import { OrielError } from "@oriel/core";
import { normalizeAccount } from "../../domain/account.ts";
import { getSign, sum, type Decimal } from "../../domain/decimal.ts";
import type { Kind, PaymentMethod } from "../../domain/document.ts";
import { requireField } from "../validate-documents.ts";
import { getAttribute, type XmlElement } from "./tree.ts";
import { createElementError, readAmount, readText } from "./values.ts";

/** UNTDID 1001. A self-billed invoice (389) and a corrected one (384) are invoices. */
const CREDIT_TYPES = new Set("81 83 261 262 296 308 381 396 420 458 502 503 532".split(" "));

const CORRECTED_TYPE = "384";

/** A corrective invoice has its own number, so the duplicate check does not detect it. */
export const CORRECTION_WARNING =
  "This corrective invoice may restate an earlier one in full; make sure that the same thing is not paid twice.";

/** Document types that use the invoice syntax but request no payment. */
const NON_PAYABLE_TYPES = new Map([
  ["220", "an order"],
  ["310", "a quotation"],
  ["325", "a pro forma invoice"],
]);

/** UNTDID 4461. */
const DIRECT_DEBIT_MEANS = new Set(["49", "59"]);
const CARD_MEANS = new Set(["48", "54", "55"]);
const NON_TRANSFER_MEANS = new Map([
  ["10", "in cash"],
  ["68", "through an online payment service"],
  ["97", "by offsetting"],
]);

export function getKind(typeCode: XmlElement | undefined): Kind {
  return CREDIT_TYPES.has(readText(typeCode) ?? "") ? "credit_note" : "invoice";
}

export function getTypeWarnings(typeCode: XmlElement | undefined, payable: Decimal | null): string[] {
  if (readText(typeCode) === CORRECTED_TYPE && getSign(payable ?? "0") > 0) return [CORRECTION_WARNING];

  const type = NON_PAYABLE_TYPES.get(readText(typeCode) ?? "");
  return type ? [`The document calls itself ${type}; pay it only if no invoice will follow.`] : [];
}

/** Direct debit and card take precedence over other payment means, because a transfer would pay twice. */
export function getPaymentMethod(meansCodes: XmlElement[]): PaymentMethod {
  const codes = meansCodes.map((code) => readText(code) ?? "");

  if (codes.some((code) => DIRECT_DEBIT_MEANS.has(code))) return "direct_debit";
  return codes.some((code) => CARD_MEANS.has(code)) ? "card" : "transfer";
}

/** Warns if all payment means are non-transfer: such an invoice may still state the supplier's account. */
export function getMeansWarnings(meansCodes: XmlElement[]): string[] {
  const descriptions = meansCodes.map((code) => NON_TRANSFER_MEANS.get(readText(code) ?? ""));
  if (descriptions.length === 0 || descriptions.includes(undefined)) return [];

  return [
    `The invoice says that it is paid ${descriptions[0]}; check that a transfer would not pay it twice.`,
  ];
}

export function getAccounts(ids: (XmlElement | undefined)[]): string[] {
  const accounts = ids.map(readText).filter((account) => account !== null);
  return [...new Set(accounts.map(normalizeAccount))];
}

export function getCurrency(code: XmlElement | undefined, payable: XmlElement | undefined): string {
  const payableCurrency = getAttribute(payable, "currencyID")?.toUpperCase() || undefined;
  const currency = requireField(readText(code)?.toUpperCase() ?? payableCurrency, "currency");

  if (!/^[A-Z]{3}$/.test(currency)) {
    throw new OrielError(
      "invalid",
      "The currency is not a code like EUR. Ask the supplier for a corrected invoice.",
    );
  }
  if (payable && payableCurrency && payableCurrency !== currency) {
    throw createElementError(payable, `is in another currency than the invoice's ${currency}`);
  }

  return currency;
}

/** Whether `total` is in `currency`. An invoice may repeat its tax total in the tax accounting currency. */
export function isInCurrency(total: XmlElement | undefined, currency: string): boolean {
  return total !== undefined && (getAttribute(total, "currencyID")?.toUpperCase() || currency) === currency;
}

export function isTrue(indicator: XmlElement | undefined): boolean {
  return /^(true|1)$/i.test(readText(indicator) ?? "");
}

/** Sums the `amounts` elements. Returns null if there are none. */
export function sumAmounts(amounts: (XmlElement | undefined)[]): Decimal | null {
  return amounts.length === 0 ? null : sum(amounts.map(readAmount));
}

/** Only the first due date is stored, so later installments would be paid early. */
export function getInstallmentWarnings(installmentCount: number): string[] {
  if (installmentCount < 2) return [];

  return [
    `The invoice is due in ${installmentCount} instalments, but is paid here in one sum by the first date; check the original for the others.`,
  ];
}
