import type { Db } from "@oriel/core";
import { isValidIBAN } from "ibantools";
import { looksLikeIban } from "../domain/account.ts";
import { getMinorDigits } from "../domain/currency.ts";
import type { RunFormat } from "../domain/payment-formats.ts";
import { isTrusted } from "../store/accounts.ts";
import type { UnpaidInvoice } from "../store/payment-groups.ts";
import { MAX_SEPA_AMOUNT } from "./limits.ts";
import { isInSepa } from "./sepa-area.ts";

/** Why an invoice is excluded from payment runs, in display order: reasons that a person can resolve come first. */
export const EXCLUSION_MESSAGES = {
  untrusted: "Nobody has confirmed its account; check it with the supplier, and confirm it.",
  held: "It is on hold; lift the hold to pay it.",
  no_account: "It names no account; get one from the supplier, and edit the invoice.",
  iban_invalid: "Its IBAN is not valid; get the right one from the supplier, and edit the invoice.",
  fraction: "Its amount has more decimals than the currency; edit the payable amount.",
  too_large: "Its amount is more than one SEPA transfer can carry; pay it through your bank.",
  credit: "It is a credit in your favour, so there is nothing to transfer.",
  direct_debit: "The supplier collects it by direct debit.",
  card: "It was charged to a card.",
  paid: "Nothing is left to pay on it.",
  in_run: "It is in another payment run.",
  not_approved: "It is not approved.",
};

export type ExclusionReason = keyof typeof EXCLUSION_MESSAGES;

/**
 * Returns the function that decides whether an invoice can be paid: null if so, else the reason. It caches its account
 * checks, so create one per tool call.
 */
export function createExclusionChecker(db: Db): (invoice: UnpaidInvoice) => ExclusionReason | null {
  const accountCache = new Map<string, ExclusionReason | null>();

  return (invoice) => {
    const { status, payment, settlement, hold, account, amount, currency } = invoice;

    if (status !== "approved") return "not_approved";
    if (payment !== null) return payment;
    if (settlement !== "transfer") return settlement;
    if (hold !== null) return "held";
    if (account === null) return "no_account";

    if ((amount.split(".")[1]?.length ?? 0) > getMinorDigits(currency)) return "fraction";
    if (Number(amount) > MAX_SEPA_AMOUNT && getRunFormat(invoice) === "sepa") return "too_large";

    const key = getAccountKey(invoice);
    if (!accountCache.has(key)) accountCache.set(key, checkAccountExclusion(db, invoice, account));

    return accountCache.get(key) ?? null;
  };
}

/** Identifies a combination of supplier and account. */
export function getAccountKey({
  nameKey,
  taxKey,
  account,
}: Pick<UnpaidInvoice, "nameKey" | "taxKey" | "account">): string {
  return [nameKey, taxKey, account].join("\0");
}

function checkAccountExclusion(db: Db, invoice: UnpaidInvoice, account: string): ExclusionReason | null {
  if (looksLikeIban(account) && !isValidIBAN(account)) return "iban_invalid";
  return isTrusted(db, invoice, account) ? null : "untrusted";
}

/** "sepa" for euros to an IBAN in the SEPA area, otherwise "csv". */
export function getRunFormat({ currency, account }: Pick<UnpaidInvoice, "currency" | "account">): RunFormat {
  return currency === "EUR" && account !== null && looksLikeIban(account) && isInSepa(account)
    ? "sepa"
    : "csv";
}
