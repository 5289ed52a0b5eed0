import { quoted, type Db } from "@oriel/core";
import { appendRelatedStatus } from "../domain/checks/duplicate.ts";
import { sortBySeverity, type Finding } from "../domain/finding.ts";
import { isTrusted, findTrustWithdrawal } from "../store/accounts.ts";
import { getInvoiceById, lacksApprover } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { isOpen } from "./status-rules.ts";

const NO_APPROVER_FINDING: Finding = {
  code: "no_approver",
  severity: "warning",
  message:
    "Its route needs someone who submitted or edited it, and they cannot approve; add an approver to the policy, then resubmit it.",
};

/** The stored findings, plus those that depend on the date, account trust or other invoices. */
export function getCurrentFindings(db: Db, invoice: Invoice): Finding[] {
  const { settlement, account, findings, fields } = invoice;
  const needsTransfer = isOpen(invoice) && settlement === "transfer";

  const hasChangedAccount = findings.some(({ code }) => code === "account_changed");
  const isUnconfirmed =
    needsTransfer && account !== null && !hasChangedAccount && !isTrusted(db, invoice, account);

  return sortBySeverity([
    ...findings.map((finding) =>
      finding.relatedId ? appendRelatedStatus(getInvoiceById(db, finding.relatedId), finding) : finding,
    ),
    ...(lacksApprover(invoice) ? [NO_APPROVER_FINDING] : []),
    ...(needsTransfer ? checkDueDate(fields.dueDate) : []),
    ...(isUnconfirmed ? [createUnconfirmedFinding(db, account)] : []),
  ]);
}

function createUnconfirmedFinding(db: Db, account: string): Finding {
  const message =
    getWithdrawalWarning(db, account) ??
    "Nobody has confirmed this account; check it with the supplier and confirm it before paying.";

  return { code: "first_account", severity: "notice", message };
}

export function getWithdrawalWarning(db: Db, account: string | null): string | undefined {
  const withdrawal = account === null ? undefined : findTrustWithdrawal(db, account);
  if (!withdrawal) return undefined;

  const reason = withdrawal.reason ? ` (${quoted(withdrawal.reason, 200)})` : "";
  return `${quoted(withdrawal.by, 60)} stopped trusting this account on ${withdrawal.at.slice(0, 10)}${reason}; find out why before paying into it.`;
}

function checkDueDate(dueDate: string | null): Finding[] {
  const today = Temporal.Now.plainDateISO().toString();
  if (dueDate === null || dueDate >= today) return [];

  const message = `This was due on ${dueDate}; check that it has not been paid, and pay it soon.`;
  return [{ code: "overdue", severity: "notice", message }];
}
