import { OrielError } from "@oriel/core";
import { countrySpecs, isValidBIC, isValidIBAN } from "ibantools";
import { looksLikeIban, normalizeAccount } from "../domain/account.ts";
import { MAX_SEPA_NAME, type Payer } from "../domain/payer.ts";
import type { PaymentOrder } from "../domain/payment-order.ts";
import { isNonEeaSepa, isInSepa } from "./sepa-area.ts";
import { toSepaText } from "./sepa-text.ts";

export function normalizePayer({ name, account, bic, address }: Payer): Payer {
  return {
    name,
    account: normalizeAccount(account),
    ...(bic && { bic: bic.replace(/\s/g, "").toUpperCase() }),
    ...(address && { address: { ...address, country: address.country.toUpperCase() } }),
  };
}

/** Throws if a bank would reject the payment file because of `order.payer`. */
export function assertValidPayer(order: Pick<PaymentOrder, "format" | "payer" | "transfers">): void {
  const error = getPayerError(order);
  if (error) throw new OrielError("invalid", `${error} Nothing was changed.`);
}

function getPayerError({
  format,
  payer,
  transfers,
}: Pick<PaymentOrder, "format" | "payer" | "transfers">): string | null {
  const { name, account, bic, address } = payer;

  if (!/[A-Za-z\d]/.test(toSepaText(name, MAX_SEPA_NAME))) return "Give the name of the account's holder.";
  if (!account) return "Give the account that pays.";
  if (bic && !isValidBIC(bic)) return "The payer's BIC is not valid. Correct it, or leave it out.";
  if ((format === "sepa" || looksLikeIban(account)) && !isValidIBAN(account)) {
    return "The payer's account is not a valid IBAN. Check it for a mistyped character.";
  }
  if (format === "csv") return null;

  if (!isInSepa(account)) return "The payer's account is outside SEPA. Pay from an account inside it.";
  if (address) {
    const isComplete = toSepaText(address.town, 35) && Object.hasOwn(countrySpecs, address.country);
    return isComplete ? null : "The payer's address needs a town and a two-letter country code, such as DE.";
  }

  const nonEeaAccount = [account, ...transfers.map((transfer) => transfer.account)].find(isNonEeaSepa);
  return nonEeaAccount
    ? `An account in this run is in ${nonEeaAccount.slice(0, 2)}, outside the EEA, so banks need the payer's address. Add it.`
    : null;
}
