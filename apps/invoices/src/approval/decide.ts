import type { GateContext } from "@oriel/core";
import { createApprovedCopyFinding } from "../domain/checks/duplicate.ts";
import { getBlockingFindings } from "../domain/finding.ts";
import { getCurrentStep, addApproval } from "../domain/policy/route.ts";
import { revokeAccountHistory, addAccountHistory } from "../store/accounts.ts";
import { recordAddressees } from "../store/addressees.ts";
import { findCopies } from "../store/duplicates.ts";
import { saveInvoice } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { getAddresseeKeys } from "./check-addressee.ts";
import { createActionRecord, recordEvent } from "./history.ts";
import { persistPolicyPath } from "./policy-file.ts";
import type { ValidatedDecision } from "./validate-decisions.ts";
import { startNewRound } from "./rounds.ts";

/** Applies confirmed `decisions`, and returns the updated invoices. */
export function applyDecisions(context: GateContext, decisions: ValidatedDecision[]): Invoice[] {
  const { db } = context;
  const decided = decisions.map((decision) =>
    decision.verdict === "approve"
      ? approveInvoice(context, decision)
      : rejectOrVoidInvoice(context, decision.invoice, "rejected", decision.reason),
  );

  for (const invoice of decided.filter(({ status }) => status === "approved")) {
    const { account, fields } = invoice;

    if (account !== null) addAccountHistory(db, invoice, { accountsToRecord: [account], isActive: true });
    recordAddressees(db, getAddresseeKeys(fields));
    blockOtherCopies(context, invoice);
  }

  persistPolicyPath(context);
  return decided;
}

/** Sets `status` and revokes the invoice's entries in the supplier's account history. */
export function rejectOrVoidInvoice(
  context: GateContext,
  invoice: Invoice,
  status: "rejected" | "void",
  reason: string | null,
): Invoice {
  const after = saveInvoice(context.db, invoice, {
    status,
    revision: invoice.revision + 1,
    decision: createActionRecord(context, reason),
    hold: null,
    proposal: status === "void" ? null : invoice.proposal,
  });

  revokeAccountHistory(context.db, invoice.seq);
  recordEvent(context, after, {
    action: status === "void" ? "voided" : status,
    actor: "person",
    note: reason,
    before: { status: invoice.status },
    after: { status },
  });

  return after;
}

/** Only the last step's approval increments the revision, so that concurrent approvers do not conflict. */
function approveInvoice(
  context: GateContext,
  { invoice, route: before, reason }: ValidatedDecision,
): Invoice {
  const { amount, currency, account, round, findings } = invoice;
  const approval = createActionRecord(context, reason);
  const route = before && addApproval(before, approval);
  const isComplete = !route || !getCurrentStep(route);

  const after = saveInvoice(
    context.db,
    invoice,
    isComplete
      ? { route, status: "approved", revision: invoice.revision + 1, decision: approval }
      : { route },
  );

  recordEvent(context, after, {
    action: isComplete ? "approved" : "step_approved",
    actor: "person",
    note: reason,
    before: { status: invoice.status },
    after: { status: after.status },
    extraDetail: {
      round,
      ...(before ? { route: "policy", step: getCurrentStep(before)?.name } : { route: "single_approver" }),
      payment: { amount, currency, account },
      overridden: getBlockingFindings(findings).map(({ code }) => code),
    },
  });

  return after;
}

/** Blocks pending duplicates of `approved`. The earliest copy has no finding yet, and would pass bulk approval. */
function blockOtherCopies(context: GateContext, approved: Invoice): void {
  for (const copy of findCopies(context.db, approved)) {
    if (copy.status !== "pending" || copy.findings.some(({ code }) => code === "duplicate")) continue;

    const finding = createApprovedCopyFinding(approved.id);
    const after = startNewRound(context, copy, { findings: [finding, ...copy.findings] });

    recordEvent(context, after, { action: "flagged", actor: "rule", note: finding.message });
  }
}
