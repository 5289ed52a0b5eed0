import { quoted, transaction, type GateContext } from "@oriel/core";
import type * as z from "zod";
import { Changes, diffFields, applyChanges } from "../domain/changes.ts";
import { isCurrency } from "../domain/currency.ts";
import { formatFieldChange, type FieldChange } from "../domain/editable-fields.ts";
import { requireInvoice, saveInvoice } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { toAuditDiff } from "./history-text.ts";
import { createActionRecord, recordEvent } from "./history.ts";
import { recheckInvoice } from "./rounds.ts";
import { getLockError } from "./status-rules.ts";
import { createSummaryItem, type SummaryItem } from "./summary.ts";
import { Reason, validateRequests, requireUnchanged, InvoiceRevision } from "./validation.ts";

export const EditRequest = InvoiceRevision.extend({
  changes: Changes,
  reason: Reason.optional().describe("Why, for the person and the history"),
});

type EditRequest = z.infer<typeof EditRequest>;

/** The field differences that applying `changes` to the invoice would produce. */
export function previewChanges({ fields }: Invoice, changes: Changes): FieldChange[] {
  return diffFields(fields, applyChanges(fields, changes));
}

export function getEditError(invoice: Invoice, changes: Changes): string | null {
  return (
    getLockError(invoice) ??
    (previewChanges(invoice, changes).length === 0 ? "It has these values already." : null)
  );
}

/** Lists the old and new value of each changed field, and warns of the edit's side effects. */
export function createEditSummaryItem(
  invoice: Invoice,
  changes: Changes,
  reason: string | null,
): SummaryItem {
  const fieldChanges = previewChanges(invoice, changes);
  const hasApprovals =
    invoice.status === "approved" || invoice.route?.some(({ approvals }) => approvals.length > 0);

  const warnings = [
    fieldChanges.some(({ field }) => field === "iban") &&
      "This changes where the money goes. Check the account with the supplier.",
    hasApprovals === true && "Its approvals lapse, and it must be approved again.",
    invoice.status === "rejected" && "It was rejected, and becomes pending again.",
    invoice.exportedAt !== null && "It has been exported. Correct it in your accounting system too.",
  ];

  return createSummaryItem(
    invoice,
    [...fieldChanges.map(formatFieldChange), reason && `Reason: ${reason}`],
    warnings.filter((warning) => warning !== false),
  );
}

/** Applies `changes`, reruns the checks and starts a new approval round. The user and `proposer` become authors. */
export function editInvoice(
  context: GateContext,
  invoice: Invoice,
  changes: Changes,
  reason: string | null,
  proposer?: string,
): Invoice {
  const fields = applyChanges(invoice.fields, changes);
  const { proposal } = invoice;

  const after = recheckInvoice(context, invoice, {
    fields,
    originalFields: invoice.originalFields ?? invoice.fields,
    authors: [...new Set([...invoice.authors, context.user, proposer ?? context.user])],
    proposal:
      proposal && previewChanges({ ...invoice, fields }, proposal.changes).length > 0 ? proposal : null,
  });

  recordEvent(context, after, {
    action: "edited",
    actor: "person",
    note: reason,
    ...toAuditDiff(previewChanges(invoice, changes)),
    extraDetail: { round: after.round, statusBefore: invoice.status, proposedBy: proposer },
  });

  return after;
}

/** Stores the model's `edits` as proposals for a person to apply. Each replaces the invoice's previous proposal. */
export function proposeEdits(context: GateContext, edits: EditRequest[]): Invoice[] {
  return transaction(context.db, () => {
    return validateEdits(context, edits).map(({ invoice, changes, reason = null }) => {
      const after = saveInvoice(context.db, invoice, {
        proposal: { ...createActionRecord(context, reason), changes },
      });

      recordEvent(context, after, {
        action: "proposed",
        actor: "model",
        note: reason,
        ...toAuditDiff(previewChanges(invoice, changes)),
      });
      return after;
    });
  });
}

export function requireEditable(context: GateContext, request: EditRequest): Invoice {
  validateEdits(context, [request]);
  return requireInvoice(context, request.id);
}

function validateEdits(context: GateContext, edits: EditRequest[]): (EditRequest & { invoice: Invoice })[] {
  const requests = requireUnchanged(context, edits);
  validateRequests(requests, ({ changes }) => getCurrencyError(changes), "invalid");
  validateRequests(requests, ({ invoice, changes }) => getEditError(invoice, changes));

  return requests;
}

/** Checked here instead of in the schema, since the edit form cannot check it and shows this message to the person. */
function getCurrencyError({ currency }: Changes): string | null {
  if (currency === undefined || isCurrency(currency)) return null;
  return `${quoted(currency, 10)} is not a currency code. Use one such as EUR.`;
}
