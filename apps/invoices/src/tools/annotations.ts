// The invoice tools that need no confirmation. The view has separate tools, so that the audit trail records the actor.
import { appTool, quoted, tool } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { EditRequest, proposeEdits } from "../approval/edit.ts";
import { setCostCode, addComment, placeHold } from "../approval/annotations.ts";
import { formatInvoiceReference, Reason } from "../approval/validation.ts";
import { MAX_COMMENT_LENGTH, MAX_COST_CODE_LENGTH, MAX_DECISIONS, MAX_EDITS } from "../domain/limits.ts";
import type { Invoice } from "../store/schema.ts";
import { APP_CALLER, formatActionReport } from "../presenters/invoice-text.ts";
import type { ActionOutcome } from "./decisions.ts";

const ids = z.array(z.string()).min(1).max(MAX_DECISIONS).describe("Invoice ids");

const CommentRequest = z.object({ id: z.string(), text: z.string().trim().min(1).max(MAX_COMMENT_LENGTH) });
const HoldRequest = z.object({ ids, reason: Reason.min(1) });
const CostCodeRequest = z.object({
  ids,
  costCode: z
    .string()
    .trim()
    .min(1)
    .max(MAX_COST_CODE_LENGTH)
    .nullable()
    .describe("The ledger account; null clears it"),
});

const CountResult = z.object({ count: z.int() });
const MODEL_TOOL_OPTIONS = { output: CountResult, modelOnly: true, destructive: false } as const;

function createAppOutcome(done: string, invoices: Invoice[]): Pick<ActionOutcome, "done" | "report"> {
  return { done, report: formatActionReport(done, invoices, APP_CALLER) };
}

export const annotationTools = {
  comment_on_invoice: tool({
    ...MODEL_TOOL_OPTIONS,
    output: z.object({ id: z.string() }),
    description: "Add a comment to an invoice's history. It is marked as yours, and cannot be removed.",
    input: CommentRequest,
    run: ({ id, text }, context) => ({ id: addComment(context, id, text, "model").id }),
    text: () => "The comment was added.",
  }),

  code_invoices: tool({
    ...MODEL_TOOL_OPTIONS,
    description: "Code invoices to a ledger account. Their approvals are kept.",
    input: CostCodeRequest,
    idempotent: true,
    run: ({ ids, costCode }, context) => ({ count: setCostCode(context, ids, costCode, "model").length }),
    text: ({ count }) => `Coded ${counted(count, "invoice")}.`,
  }),

  hold_invoices: tool({
    ...MODEL_TOOL_OPTIONS,
    description:
      "Put invoices on hold, so that they are not approved, paid or exported. Only a person can lift a hold.",
    input: HoldRequest,
    run: ({ ids, reason }, context) => ({ count: placeHold(context, ids, reason, "model").length }),
    text: ({ count }) => `Put ${counted(count, "invoice")} on hold, until a person lifts it.`,
  }),

  propose_edits: tool({
    ...MODEL_TOOL_OPTIONS,
    description:
      "Prepare corrections to invoices' fields. Nothing changes until a person has seen each before and after, " +
      "and applied it. A proposal replaces an earlier one for the same invoice.",
    input: z.object({ edits: z.array(EditRequest).min(1).max(MAX_EDITS) }),
    run: ({ edits }, context) => ({ count: proposeEdits(context, edits).length }),
    text: ({ count }) =>
      `Proposed edits to ${counted(count, "invoice")}; none is applied yet. Show them with review_invoices and the ` +
      "status proposed or, in a host without views, call request_change with apply_proposal.",
  }),

  add_comment: appTool({
    description: "Add a comment from the view to an invoice.",
    input: CommentRequest,
    destructive: false,
    run: ({ id, text }, context) => {
      const invoice = addComment(context, id, text, "app");
      return {
        report: `${APP_CALLER} commented on ${formatInvoiceReference(invoice)} (${id}): ${quoted(text, MAX_COMMENT_LENGTH)}`,
      };
    },
  }),

  set_cost_code: appTool({
    description: "Code invoices to the account typed in the view.",
    input: CostCodeRequest,
    destructive: false,
    run: ({ ids, costCode }, context) => {
      const coded = setCostCode(context, ids, costCode, "app");
      return createAppOutcome(`Coded ${counted(coded.length, "invoice")}`, coded);
    },
  }),

  place_hold: appTool({
    description: "Put invoices on hold from the view.",
    input: HoldRequest,
    destructive: false,
    run: ({ ids, reason }, context) => {
      const held = placeHold(context, ids, reason, "app");
      return createAppOutcome(`Put ${counted(held.length, "invoice")} on hold`, held);
    },
  }),
};
