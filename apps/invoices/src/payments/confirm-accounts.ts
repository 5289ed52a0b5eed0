import type { GateContext, Summary } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import { getAccountWarnings, hasTrustedAccount, getTrustError } from "../approval/trust.ts";
import { validateInvoices } from "../approval/validation.ts";
import { formatAccount } from "../domain/account.ts";
import { getFullNumber, getPayeeName } from "../domain/identity.ts";
import { getInvoiceBySeq, requireInvoice } from "../store/invoices.ts";
import { listLatestInGroup } from "../store/payment-groups.ts";
import type { Invoice } from "../store/schema.ts";
import { getAccountKey } from "./exclusions.ts";
import { MAX_RUN_INVOICES } from "./limits.ts";

const SCAN_BATCH_SIZE = 1000;

/** Throws unless the accounts of all invoices `ids` can be confirmed. Returns one invoice per supplier and account. */
export function validateTrustRequest(context: GateContext, ids: string[]): Invoice[] {
  const invoices = ids.map((id) => requireInvoice(context, id));

  validateInvoices(invoices, (invoice) =>
    hasTrustedAccount(context.db, invoice)
      ? "Its account is confirmed already."
      : getTrustError(context, invoice),
  );

  return [...new Map(invoices.map((invoice) => [getAccountKey(invoice), invoice])).values()];
}

/** One invoice ID for each unconfirmed account without warnings that the user may confirm. Call within `withPaymentPlan`. */
export function findBulkTrustCandidates(context: GateContext): string[] {
  const { db } = context;
  const seenAccountKeys = new Set<string>();
  const ids: string[] = [];

  for (let offset = 0; ; offset += SCAN_BATCH_SIZE) {
    const page = listLatestInGroup(db, "untrusted", { offset, limit: SCAN_BATCH_SIZE });

    for (const row of page) {
      if (seenAccountKeys.has(getAccountKey(row))) continue;

      const invoice = getInvoiceBySeq(db, row.seq);
      seenAccountKeys.add(getAccountKey(row));

      if (!getTrustError(context, invoice) && getAccountWarnings(db, invoice).length === 0)
        ids.push(invoice.id);
      if (ids.length === MAX_RUN_INVOICES) return ids;
    }

    if (page.length < SCAN_BATCH_SIZE) return ids;
  }
}

export function getTrustSummary({ db }: GateContext, invoices: Invoice[]): Summary {
  const action = `Confirm ${counted(invoices.length, "account")}`;

  const items = invoices.map((invoice) => {
    const { supplierName } = invoice.fields;
    const payee = getPayeeName(invoice);

    return {
      title: payee === supplierName ? payee : `${payee}, for ${supplierName}`,
      details: [`${formatAccount(invoice.account ?? "")} · on ${getFullNumber(invoice.fields)}`],
      warnings: getAccountWarnings(db, invoice),
    };
  });

  return {
    title: `${action}?`,
    confirm: action,
    facts: [
      { label: "First", value: "Check each with the supplier, by other means than the invoice." },
      { label: "Afterwards", value: "The supplier's approved invoices can be paid into it." },
    ],
    items: items.sort((a, b) => b.warnings.length - a.warnings.length),
  };
}
