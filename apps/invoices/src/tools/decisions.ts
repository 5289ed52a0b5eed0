// The invoice tools that need a person's confirmation, in the view or through an elicitation prompt.
import { askTool, gatedTool } from "@oriel/core";
import * as z from "zod";
import { requiresPasskeyToApprove } from "../approval/access-policy.ts";
import { applyAction, ActionRequest, getActionSummary } from "../approval/actions.ts";
import { applyDecisions } from "../approval/decide.ts";
import { EditRequest, editInvoice, createEditSummaryItem, requireEditable } from "../approval/edit.ts";
import { getAuthorshipNotice } from "../approval/permissions.ts";
import { Decision, Decisions, validateDecisions } from "../approval/validate-decisions.ts";
import { getDecisionSummary } from "../approval/summary.ts";
import { InvoiceRevision } from "../approval/validation.ts";
import { MAX_PROMPT_DECISIONS } from "../domain/limits.ts";
import { formatDecisionOutcome, formatActionReport } from "../presenters/invoice-text.ts";
import { requireInvoice } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";

export interface ActionOutcome {
  decided: Pick<Invoice, "id" | "revision" | "status">[];
  /** The success message for the person. */
  done: string;
  /** The report for the model. */
  report: string;
}

const TOO_MANY_INVOICES_ERROR = `Ask about at most ${MAX_PROMPT_DECISIONS} invoices at a time, so that the person can read each.`;

function createOutcome(done: string, invoices: Invoice[]): ActionOutcome {
  const decided = invoices.map(({ id, revision, status }) => ({ id, revision, status }));
  return { decided, done, report: formatActionReport(done, invoices) };
}

const decideInvoices = gatedTool({
  description: "Approve or reject invoices, once a person has confirmed the summary.",
  input: z.object({ decisions: Decisions }),
  summary: ({ decisions }, context) => getDecisionSummary(context, validateDecisions(context, decisions)),
  passkey: ({ decisions }, context) => {
    const approvals = decisions.filter(({ verdict }) => verdict === "approve");
    return requiresPasskeyToApprove(
      context,
      approvals.map(({ id }) => requireInvoice(context, id).fields),
    );
  },
  commit: ({ decisions }, context) => {
    const decided = applyDecisions(context, validateDecisions(context, decisions));
    return createOutcome(formatDecisionOutcome(decided), decided);
  },
});

const changeInvoices = gatedTool({
  description:
    "Void, resubmit, lift holds, settle proposed edits or withdraw trust, once a person has confirmed it.",
  input: ActionRequest,
  summary: (request, context) => getActionSummary(context, request),
  commit: (request, context) => {
    const { done, invoices } = applyAction(context, request);
    return createOutcome(done, invoices);
  },
});

export const decisionTools = {
  decide_invoices: decideInvoices,
  change_invoices: changeInvoices,

  edit_invoice: gatedTool({
    description: "Correct an invoice's fields, once a person has confirmed each before and after.",
    input: EditRequest,
    summary: (request, context) => ({
      title: "Save this edit?",
      confirm: "Save the edit",
      facts: getAuthorshipNotice(context),
      items: [
        createEditSummaryItem(requireEditable(context, request), request.changes, request.reason || null),
      ],
    }),
    commit: (request, context) => {
      const edited = editInvoice(
        context,
        requireEditable(context, request),
        request.changes,
        request.reason || null,
      );
      return createOutcome("Edited 1 invoice", [edited]);
    },
  }),

  request_decision: askTool(decideInvoices, {
    description:
      "In a host without views, ask the person to approve or reject invoices. The host shows them each supplier, " +
      "amount, account and finding. Nothing changes unless they confirm.",
    input: z.object({
      decisions: z.array(Decision).min(1).max(MAX_PROMPT_DECISIONS, TOO_MANY_INVOICES_ERROR),
    }),
    text: ({ report }) => report,
  }),

  request_change: askTool(changeInvoices, {
    description:
      "In a host without views, ask the person to void or resubmit invoices, lift their hold, apply or discard " +
      "the edits from propose_edits, or stop trusting their account. Nothing changes unless they confirm.",
    input: ActionRequest.extend({
      invoices: z.array(InvoiceRevision).min(1).max(MAX_PROMPT_DECISIONS, TOO_MANY_INVOICES_ERROR),
    }),
    text: ({ report }) => report,
  }),
};
