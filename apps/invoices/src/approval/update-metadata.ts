import type { GateContext } from "@oriel/core";
import { saveInvoice } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { recordEvent, type InvoiceEvent } from "./history.ts";
import { recheckInvoice } from "./rounds.ts";
import { getRunStoppingFindings } from "./status-rules.ts";

type InvoiceMetadata = Partial<
  Pick<Invoice, "payment" | "runId" | "maybePaidIn" | "exportedAt" | "costCode" | "hold">
>;

/** Saves `metadata` and records `event`. The approval is kept, except that leaving a payment run can restart it. */
export function updateMetadata(
  context: GateContext,
  invoice: Invoice,
  metadata: InvoiceMetadata,
  event: Pick<InvoiceEvent, "action" | "actor" | "note">,
): Invoice {
  // Findings that were added while the invoice was in a run could not restart its approval then.
  const isContradicted = metadata.payment === null && getRunStoppingFindings(invoice).length > 0;
  const after =
    metadata.maybePaidIn || isContradicted
      ? recheckInvoice(context, invoice, metadata)
      : saveInvoice(context.db, invoice, metadata);
  const pickChangedFields = (state: Invoice): object =>
    Object.fromEntries(Object.entries(state).filter(([name]) => name in metadata || name === "status"));

  recordEvent(context, after, {
    ...event,
    before: pickChangedFields(invoice),
    after: pickChangedFields(after),
  });
  return after;
}
