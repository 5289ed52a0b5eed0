// The gated invoice actions other than approving, rejecting and editing.
import { OrielError, type GateContext, type Summary } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { formatFieldChange } from "../domain/editable-fields.ts";
import { MAX_DECISIONS } from "../domain/limits.ts";
import { saveInvoice } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { rejectOrVoidInvoice } from "./decide.ts";
import { editInvoice, createEditSummaryItem, previewChanges, getEditError } from "./edit.ts";
import { updateMetadata } from "./update-metadata.ts";
import { recordEvent } from "./history.ts";
import { getAuthorshipNotice, getLiftHoldPermissionError } from "./permissions.ts";
import { recheckInvoice } from "./rounds.ts";
import { getLockError } from "./status-rules.ts";
import { createSummaryItem, type SummaryItem } from "./summary.ts";
import { hasTrustedAccount, setTrust } from "./trust.ts";
import { Reason, validateInvoices, requireUnchanged, InvoiceRevision } from "./validation.ts";

export const ActionRequest = z.object({
  action: z.enum(["void", "resubmit", "lift_hold", "apply_proposal", "discard_proposal", "distrust_account"]),
  invoices: z.array(InvoiceRevision).min(1).max(MAX_DECISIONS),
  reason: Reason.optional().describe("Needed to void"),
});

export type ActionRequest = z.infer<typeof ActionRequest>;
export type ActionName = ActionRequest["action"];

interface ActionDefinition {
  /** Returns the confirm button's label and the success message. `countText` is, for example, "2 invoices". */
  getLabels: (countText: string) => [string, string];
  danger?: boolean;
  /** Whether the acting user becomes an author of the invoice, and so can no longer approve it. */
  addsAuthor?: boolean;
  getError: (context: GateContext, invoice: Invoice) => string | null;
  getSummaryItem: (invoice: Invoice) => SummaryItem;
  apply: (context: GateContext, invoice: Invoice, reason: string | null) => Invoice;
}

const NO_PROPOSAL_ERROR = "No edit is proposed for it.";

export const INVOICE_ACTIONS: Record<ActionName, ActionDefinition> = {
  void: {
    getLabels: (countText) => [`Void ${countText}`, `Voided ${countText}`],
    danger: true,
    getError(context, invoice) {
      if (invoice.status === "void") return "It is void already.";

      // Voiding clears a hold and anyone can resubmit, so it needs the permission to lift the hold.
      return getLockError(invoice) ?? (invoice.hold && getLiftHoldPermissionError(context, invoice));
    },
    getSummaryItem: (invoice) =>
      createSummaryItem(
        invoice,
        [],
        invoice.exportedAt ? ["It has been exported. Void it in your accounting system too."] : [],
      ),
    apply: (context, invoice, reason) => rejectOrVoidInvoice(context, invoice, "void", reason),
  },

  resubmit: {
    getLabels: (countText) => [`Resubmit ${countText}`, `Resubmitted ${countText}`],
    addsAuthor: true,
    getError: (_, { status }) => (status === "approved" ? "It is approved already." : null),
    getSummaryItem: (invoice) =>
      createSummaryItem(invoice, [
        `It is ${invoice.status} now. It is checked again, and its approval restarts.`,
      ]),
    apply(context, invoice, note) {
      const after = recheckInvoice(context, invoice, {
        authors: [...new Set([...invoice.authors, context.user])],
      });
      const [before, now] = [invoice, after].map(({ status, round }) => ({ status, round }));

      recordEvent(context, after, { action: "resubmitted", actor: "person", note, before, after: now });
      return after;
    },
  },

  lift_hold: {
    getLabels: (countText) => [`Lift the hold on ${countText}`, `Lifted the hold on ${countText}`],
    getError: (context, invoice) =>
      invoice.hold ? getLiftHoldPermissionError(context, invoice) : "It is not on hold.",
    getSummaryItem: (invoice) =>
      createSummaryItem(invoice, [`Held for ${invoice.hold?.by}: ${invoice.hold?.reason}`]),
    apply: (context, invoice, note) =>
      updateMetadata(context, invoice, { hold: null }, { action: "hold_lifted", actor: "person", note }),
  },

  apply_proposal: {
    getLabels: (countText) => [`Apply the edits to ${countText}`, `Edited ${countText}`],
    addsAuthor: true,
    getError: (_, invoice) =>
      invoice.proposal ? getEditError(invoice, invoice.proposal.changes) : NO_PROPOSAL_ERROR,
    getSummaryItem: (invoice) =>
      createEditSummaryItem(invoice, invoice.proposal?.changes ?? {}, invoice.proposal?.reason ?? null),
    apply(context, invoice, reason) {
      const { changes = {}, by, reason: proposedReason = null } = invoice.proposal ?? {};
      return editInvoice(context, invoice, changes, reason ?? proposedReason, by);
    },
  },

  discard_proposal: {
    getLabels: (countText) => [`Discard the edits to ${countText}`, `Discarded the edits to ${countText}`],
    getError: (_, { proposal }) => (proposal ? null : NO_PROPOSAL_ERROR),
    getSummaryItem: (invoice) =>
      createSummaryItem(
        invoice,
        previewChanges(invoice, invoice.proposal?.changes ?? {}).map(formatFieldChange),
      ),
    apply(context, invoice, note) {
      const after = saveInvoice(context.db, invoice, { proposal: null });

      recordEvent(context, after, {
        action: "proposal_discarded",
        actor: "person",
        note,
        before: { proposal: invoice.proposal },
        after: { proposal: null },
      });
      return after;
    },
  },

  distrust_account: {
    getLabels: (countText) => [
      `Stop trusting the account on ${countText}`,
      `Stopped trusting the account on ${countText}`,
    ],
    danger: true,
    getError: ({ db }, invoice) => (hasTrustedAccount(db, invoice) ? null : "Its account is not trusted."),
    getSummaryItem: (invoice) =>
      createSummaryItem(invoice, [
        "No new run pays into it, for any supplier, until it is confirmed again. A file that the bank has is not stopped.",
      ]),
    apply(context, invoice, reason) {
      setTrust(context, invoice, false, reason);
      return invoice;
    },
  },
};

export function getActionSummary(context: GateContext, request: ActionRequest): Summary {
  const { getLabels, danger, addsAuthor, getSummaryItem } = INVOICE_ACTIONS[request.action];
  const invoices = validateAction(context, request);
  const [confirm] = getLabels(counted(invoices.length, "invoice"));

  return {
    title: `${confirm}?`,
    confirm,
    danger,
    facts: [
      ...(request.reason ? [{ label: "Reason", value: request.reason }] : []),
      ...(addsAuthor ? getAuthorshipNotice(context) : []),
    ],
    items: invoices.map(getSummaryItem),
  };
}

export function applyAction(
  context: GateContext,
  request: ActionRequest,
): { invoices: Invoice[]; done: string } {
  const { getLabels, apply } = INVOICE_ACTIONS[request.action];
  const invoices = validateAction(context, request).map((invoice) =>
    apply(context, invoice, request.reason || null),
  );

  return { invoices, done: getLabels(counted(invoices.length, "invoice"))[1] };
}

function validateAction(
  context: GateContext,
  { action, invoices: revisions, reason }: ActionRequest,
): Invoice[] {
  if (action === "void" && !reason)
    throw new OrielError("invalid", "Give a reason for voiding. Nothing was changed.");

  const invoices = requireUnchanged(context, revisions).map(({ invoice }) => invoice);
  validateInvoices(invoices, (invoice) => INVOICE_ACTIONS[action].getError(context, invoice));

  return invoices;
}
