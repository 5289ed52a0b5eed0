import { quoted, withdrawFiles, type Db, type GateContext } from "@oriel/core";
import { looksLikeIban, formatAccount } from "../domain/account.ts";
import { getFirstInvoiceFindings, isTrusted, removeTrust, saveTrust } from "../store/accounts.ts";
import { findOpenRunsByAccount } from "../store/runs.ts";
import type { Invoice } from "../store/schema.ts";
import { getWithdrawalWarning } from "./current-findings.ts";
import { createActionRecord, recordEvent } from "./history.ts";
import { getTrustPermissionError } from "./permissions.ts";

export function hasTrustedAccount(db: Db, invoice: Invoice): boolean {
  return invoice.account !== null && isTrusted(db, invoice, invoice.account);
}

/** Why this user cannot confirm the account on this invoice, or null. */
export function getTrustError(context: GateContext, invoice: Invoice): string | null {
  if (invoice.account === null) return "It names no account to pay into.";
  if (invoice.findings.some(({ code }) => code === "iban_invalid")) return "Its IBAN is not valid.";
  if (invoice.status !== "approved") return "Approve it before you confirm its account.";

  return getTrustPermissionError(context, invoice);
}

/** Warnings that the account has changed or lost trust. An account with a warning is never confirmed in bulk. */
export function getAccountWarnings(db: Db, invoice: Invoice): string[] {
  const previousAccounts = findPreviousAccounts(db, invoice)?.map((account) =>
    looksLikeIban(account) ? formatAccount(account) : quoted(account, 50),
  );

  return [
    previousAccounts &&
      `The supplier's account has changed. Before, they used ${previousAccounts.join(" or ") || "another account"}.`,
    getWithdrawalWarning(db, invoice.account),
  ].filter((warning) => warning !== undefined);
}

/** The supplier's previous accounts if this or an earlier invoice introduced the account as a change, else null. */
function findPreviousAccounts(db: Db, invoice: Invoice): string[] | null {
  const firstInvoiceFindings =
    invoice.account === null ? [] : getFirstInvoiceFindings(db, invoice, invoice.account);
  const changeFinding = [...invoice.findings, ...firstInvoiceFindings].find(
    ({ code }) => code === "account_changed",
  );

  return changeFinding ? (changeFinding.knownAccounts ?? []) : null;
}

export function setTrust(
  context: GateContext,
  invoice: Invoice,
  trusted: boolean,
  note: string | null,
): void {
  const { account, fields } = invoice;
  if (account === null) throw new Error(`Cannot set account trust: invoice ${invoice.id} has no account.`);

  if (trusted) {
    saveTrust(context.db, invoice, account);
  } else {
    removeTrust(context.db, account, createActionRecord(context, note));
    for (const { id } of findOpenRunsByAccount(context.db, account)) withdrawFiles(context, id);
  }

  recordEvent(context, invoice, {
    action: trusted ? "account_trusted" : "account_distrusted",
    actor: "person",
    note,
    before: { trusted: !trusted },
    after: { trusted },
    extraDetail: { supplier: fields.supplierName, account },
  });
}
