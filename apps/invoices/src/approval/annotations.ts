// Comments, cost codes and holds. They need no confirmation, because none of them can lead to a payment.
import { transaction, type GateContext } from "@oriel/core";
import { requireInvoice } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { updateMetadata } from "./update-metadata.ts";
import { createActionRecord, recordEvent, type Actor } from "./history.ts";
import { validateInvoices } from "./validation.ts";
import { getLockError } from "./status-rules.ts";

export function addComment(context: GateContext, id: string, text: string, actor: Actor): Invoice {
  return transaction(context.db, () => {
    const invoice = requireInvoice(context, id);

    recordEvent(context, invoice, { action: "commented", actor, note: text });
    return invoice;
  });
}

/** Setting `costCode` keeps the approval, and is allowed on paid invoices too. */
export function setCostCode(
  context: GateContext,
  ids: string[],
  costCode: string | null,
  actor: Actor,
): Invoice[] {
  return transaction(context.db, () =>
    requireDistinctInvoices(context, ids).map((invoice) =>
      invoice.costCode === costCode
        ? invoice
        : updateMetadata(context, invoice, { costCode }, { action: "coded", actor }),
    ),
  );
}

export function getHoldError(invoice: Invoice): string | null {
  return (
    getLockError(invoice) ??
    (invoice.status === "rejected" ? "It was rejected, so there is nothing to hold." : null)
  );
}

/** An existing hold is kept and `reason` becomes a comment, since a replaced hold could be lifted by its new owner. */
export function placeHold(context: GateContext, ids: string[], reason: string, actor: Actor): Invoice[] {
  return transaction(context.db, () => {
    const invoices = requireDistinctInvoices(context, ids);
    validateInvoices(invoices, getHoldError);

    return invoices.map((invoice) =>
      invoice.hold
        ? addComment(context, invoice.id, reason, actor)
        : updateMetadata(
            context,
            invoice,
            { hold: createActionRecord(context, reason) },
            { action: "held", actor, note: reason },
          ),
    );
  });
}

function requireDistinctInvoices(context: GateContext, ids: string[]): Invoice[] {
  return [...new Set(ids)].map((id) => requireInvoice(context, id));
}
