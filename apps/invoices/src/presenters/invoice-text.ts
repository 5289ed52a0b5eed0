import { quoted, takeWithin } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import { formatInvoiceReference } from "../approval/validation.ts";
import { getFullNumber } from "../domain/identity.ts";
import { MAX_COMMENT_LENGTH } from "../domain/limits.ts";
import type { Invoice } from "../store/schema.ts";
import type { InvoiceResult } from "./invoice-result.ts";
import { formatInvoiceState } from "./listing-result.ts";
import { joinLines, UNTRUSTED_TEXT_NOTICE } from "./listing-text.ts";

const MAX_REPORT_LENGTH = 4_000;

/** The subject of a report from an ungated app tool, whose caller may be the view or the model. */
export const APP_CALLER = "A request via the app";

const COMMENT_SOURCES: Record<string, string> = { model: "by you", app: "via the app (author not verified)" };

export function formatInvoiceResult(invoice: InvoiceResult): string {
  const { decision, hold, runId, exportedAt, costCode, proposed, currency, lines, lineCount } = invoice;
  const kind = invoice.kind === "invoice" ? "Invoice" : "Credit note";
  const state = formatInvoiceState(invoice);
  const totals = (["net", "tax", "gross", "payable"] as const).map(
    (total) => `${total} ${invoice[total] ?? "unstated"}`,
  );

  return joinLines([
    `${kind} ${quoted(getFullNumber(invoice))} from ${quoted(invoice.supplierName)} is ${invoice.status} (${invoice.id}, revision ${invoice.revision}).`,
    decision && `Decided by ${quoted(decision.by)} at ${decision.at}.`,
    decision?.reason ? `Reason: ${quoted(decision.reason, 500)}.` : null,
    state !== undefined &&
      `It is ${state}${runId ? ` (${runId})` : ""}${hold ? `: ${quoteOrUnstated(hold.reason)}, for ${quoted(hold.by)}` : ""}.`,
    exportedAt && `Exported at ${exportedAt}.`,
    costCode && `Cost code ${quoted(costCode)}.`,
    proposed.length > 0 && `A proposed edit of ${proposed.join(", ")} waits for a person.`,
    `Issued ${invoice.issueDate}, due date ${invoice.dueDate ?? "unstated"}, addressed to ${quoteOrUnstated(invoice.buyerName)}.`,
    `Supplier's tax id ${quoteOrUnstated(invoice.supplierTaxId)}, account ${quoteOrUnstated(invoice.account ?? invoice.iban)} (${invoice.trusted ? "" : "not "}confirmed), payment reference ${quoteOrUnstated(invoice.paymentReference)}.`,
    `In ${currency}: ${totals.join(", ")}. Owed: ${invoice.amount}; settlement: ${invoice.settlement}.`,
    invoice.findings.length === 0 ? "No findings." : "Findings:",
    ...invoice.findings.map(
      ({ severity, code, message, relatedId }) =>
        `- [${severity}: ${code}] ${message}${relatedId ? ` See ${relatedId}.` : ""}`,
    ),
    ...invoice.comments.map(
      ({ user, actor, at, note }) =>
        `Comment ${COMMENT_SOURCES[actor]}, for ${quoted(user)} at ${at}: ${quoted(note ?? "", MAX_COMMENT_LENGTH)}`,
    ),
    `${counted(lineCount, "line")}${lines.length < lineCount ? `, of which the first ${lines.length}` : ""}:`,
    ...lines.map(
      ({ description, quantity, net }) =>
        `- ${quoteOrUnstated(description)}, quantity ${quantity ?? "unstated"}, net ${net ?? "unstated"}`,
    ),
    `File: ${quoteOrUnstated(invoice.file)}. ${UNTRUSTED_TEXT_NOTICE}`,
  ]);
}

/** For example "Approved 17 invoices and rejected 1". A step approval counts as an approval. */
export function formatDecisionOutcome(decided: Invoice[]): string {
  const rejectedCount = decided.filter(({ status }) => status === "rejected").length;
  const pendingCount = decided.filter(({ status }) => status === "pending").length;
  if (rejectedCount === decided.length) return `Rejected ${counted(rejectedCount, "invoice")}`;

  return [
    `Approved ${counted(decided.length - rejectedCount, "invoice")}`,
    rejectedCount > 0 ? ` and rejected ${rejectedCount}` : "",
    pendingCount > 0 ? `; ${pendingCount} still ${pendingCount === 1 ? "waits" : "wait"} for others` : "",
  ].join("");
}

/** Reports to the model an action by `subject`. Rejected `invoices` come first, since their reasons may need a reply. */
export function formatActionReport(outcome: string, invoices: Invoice[], subject = "The person"): string {
  const getRejectedRank = ({ status }: Invoice): number => Number(status === "rejected");

  const lines = invoices
    .toSorted((a, b) => getRejectedRank(b) - getRejectedRank(a))
    .map((invoice) => {
      const { id, revision, status, amount, currency, decision, hold, costCode } = invoice;
      const reason = (hold ?? decision)?.reason;
      const remarks = [
        formatInvoiceState(invoice),
        reason && `with the reason ${quoted(reason, 500)}`,
        costCode && `coded ${quoted(costCode)}`,
      ];

      return [
        `- ${status} ${formatInvoiceReference(invoice)}, ${amount} ${currency} (${id}, revision ${revision})`,
        ...remarks.filter(Boolean),
      ].join(", ");
    });
  const includedLines = takeWithin(lines, MAX_REPORT_LENGTH);

  return joinLines([
    `${subject} ${outcome.charAt(0).toLowerCase()}${outcome.slice(1)}. This is recorded; nothing was paid. They now stand as:`,
    ...includedLines,
    includedLines.length < lines.length && `- and ${lines.length - includedLines.length} more`,
    `review_invoices has the current state, with earlier decisions. ${UNTRUSTED_TEXT_NOTICE}`,
  ]);
}

function quoteOrUnstated(text: string | null): string {
  return text === null ? "unstated" : quoted(text);
}
