import { quoted, type Db } from "@oriel/core";
import type { InvoiceFields } from "../domain/document.ts";
import type { Finding } from "../domain/finding.ts";
import { toMatchKey } from "../domain/identity.ts";
import type { Policy } from "../domain/policy/policy.ts";
import { isUnknownAddressee } from "../store/addressees.ts";

/** The buyer's name and tax ID as match keys. One match suffices, since invoices state tax IDs of several kinds. */
export function getAddresseeKeys({ buyerName, buyerTaxId }: InvoiceFields): string[] {
  return [buyerName, buyerTaxId].filter((value) => value !== null).map(toMatchKey);
}

/** Warns if the addressee is not `buyer` or, if the policy has no `buyer`, differs from all approved invoices. */
export function checkAddressee(db: Db, fields: InvoiceFields, buyer: Policy["buyer"]): Finding[] {
  const addressee = fields.buyerName ?? (buyer?.taxIds.length === 0 ? null : fields.buyerTaxId);
  if (addressee === null) return [];

  const keys = getAddresseeKeys(fields);
  const buyerKeys = buyer && [...buyer.names, ...buyer.taxIds].map(toMatchKey);
  if (buyerKeys ? keys.some((key) => buyerKeys.includes(key)) : !isUnknownAddressee(db, keys)) return [];

  const hint = buyerKeys
    ? "which is not your company; ask the supplier for a corrected invoice"
    : "unlike every invoice approved so far; check that it is meant for you";
  const message = `This is addressed to ${quoted(addressee, 80)}, ${hint}.`;

  return [{ code: "wrong_addressee", severity: "warning", message }];
}
