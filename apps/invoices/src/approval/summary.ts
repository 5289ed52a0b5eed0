import type { GateContext, Summary } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import { formatAccount } from "../domain/account.ts";
import { compareDecimals, sumByCurrency } from "../domain/decimal.ts";
import { FINDING_LABELS } from "../domain/finding-labels.ts";
import { isException } from "../domain/finding.ts";
import { getFullNumber, getPayeeName } from "../domain/identity.ts";
import { getCurrentStep, addApproval } from "../domain/policy/route.ts";
import { SETTLEMENTS, type Settlement } from "../domain/settlement.ts";
import type { Invoice } from "../store/schema.ts";
import { getCurrentFindings } from "./current-findings.ts";
import type { ValidatedDecision } from "./validate-decisions.ts";

type SummaryFacts = NonNullable<Summary["facts"]>;
export type SummaryItem = NonNullable<Summary["items"]>[number];

/** Each settlement has its own total, so that credits do not reduce the amount shown as payable. */
const SETTLEMENT_LABELS: Record<Settlement, string> = {
  transfer: "To pay",
  credit: "Credited to you",
  paid: "Already paid",
  direct_debit: "By direct debit",
  card: "Charged to a card",
};

/** The confirmation summary of `decisions`: counts, totals, payees and accounts. */
export function getDecisionSummary(context: GateContext, decisions: ValidatedDecision[]): Summary {
  const approved = decisions.filter(({ verdict }) => verdict === "approve").map(({ invoice }) => invoice);
  const rejected = decisions.filter(({ verdict }) => verdict === "reject").map(({ invoice }) => invoice);
  const action = formatActionLabel(approved.length, rejected.length);
  const isMixed = approved.length > 0 && rejected.length > 0;

  const payees = new Set(approved.map(getPayeeName));
  const facts = [
    ...SETTLEMENTS.filter((settlement) => settlement !== "paid").flatMap((settlement) =>
      createTotalFacts(
        SETTLEMENT_LABELS[settlement],
        approved.filter((invoice) => invoice.settlement === settlement),
      ),
    ),
    ...createTotalFacts("Rejected", rejected),
    ...(payees.size > 1 ? [{ label: "Payees", value: String(payees.size) }] : []),
  ];

  return {
    title: `${action}?`,
    confirm: action,
    danger: approved.length === 0,
    facts,
    items: decisions
      .toSorted((a, b) => compareByPriority(a.invoice, b.invoice))
      .map((decision) => createDecisionItem(context, decision, isMixed)),
  };
}

/** A summary item with the invoice's payee, amount and account. Falsy `details` are omitted. */
export function createSummaryItem(
  invoice: Invoice,
  details: (string | false | null | undefined)[],
  warnings: string[] = [],
): SummaryItem {
  const { fields, amount, currency } = invoice;
  const payee = getPayeeName(invoice);
  const supplierSuffix = payee === fields.supplierName ? "" : ` from ${fields.supplierName}`;

  return {
    title: payee,
    amount: { amount, currency },
    details: [
      `${formatDestination(invoice)} · ${getFullNumber(fields)}${supplierSuffix}`,
      ...details.flatMap((detail) => detail || []),
    ],
    warnings,
  };
}

/** Sorts exceptions first, then by descending amount, since the end of a long list is scrolled out of view. */
function compareByPriority(a: Invoice, b: Invoice): number {
  return a.priority - b.priority || compareDecimals(b.amount, a.amount);
}

function formatActionLabel(approvalCount: number, rejectionCount: number): string {
  if (approvalCount === 0) return `Reject ${counted(rejectionCount, "invoice")}`;
  return `Approve ${counted(approvalCount, "invoice")}${rejectionCount > 0 ? ` and reject ${rejectionCount}` : ""}`;
}

function createTotalFacts(label: string, invoices: Invoice[]): SummaryFacts {
  return sumByCurrency(invoices).map((value) => ({ label, value }));
}

function createDecisionItem(
  { db, user }: GateContext,
  { invoice, route, verdict, reason }: ValidatedDecision,
  isMixed: boolean,
): SummaryItem {
  const isApproval = verdict === "approve";
  const findings = getCurrentFindings(db, invoice);
  const notices = findings.filter((finding) => !isException(finding)).map(({ code }) => FINDING_LABELS[code]);
  const nextStep =
    isApproval && route && getCurrentStep(addApproval(route, { by: user, at: "", reason: null }));

  const item = createSummaryItem(
    invoice,
    [
      notices.join(" · "),
      nextStep && `After you, it still waits at the step ${nextStep.name}.`,
      reason && `Reason: ${reason}`,
    ],
    findings.filter(isException).map(({ message }) => message),
  );

  return isMixed ? { ...item, title: `${isApproval ? "Approve" : "Reject"}: ${item.title}` } : item;
}

function formatDestination({ settlement, account }: Invoice): string {
  if (settlement !== "transfer") return SETTLEMENT_LABELS[settlement];
  return account === null ? "No account stated" : formatAccount(account);
}
