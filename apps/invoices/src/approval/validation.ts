import { OrielError, quoted, type Db, type ErrorCode, type GateContext } from "@oriel/core";
import * as z from "zod";
import { getFullNumber } from "../domain/identity.ts";
import { MAX_REASON_LENGTH } from "../domain/limits.ts";
import { requireInvoice } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { formatEventChanges, formatEventTitle } from "./history-text.ts";
import { getHistory } from "./history.ts";

const MAX_LISTED_ITEMS = 3;

export const InvoiceRevision = z.object({
  id: z.string(),
  revision: z.int().describe("The revision that was last read"),
});
export const Reason = z.string().trim().max(MAX_REASON_LENGTH);

export function formatInvoiceReference({ fields }: Invoice): string {
  return `${quoted(getFullNumber(fields), 40)} from ${quoted(fields.supplierName, 60)}`;
}

/** Throws if `getError` returns a message for any of `invoices`, so that an action applies to all or none. */
export function validateInvoices(invoices: Invoice[], getError: (invoice: Invoice) => string | null): void {
  validateRequests(
    invoices.map((invoice) => ({ invoice })),
    ({ invoice }) => getError(invoice),
  );
}

export function validateRequests<Request extends { invoice: Invoice }>(
  requests: Request[],
  getError: (request: Request) => string | null,
  code: ErrorCode = "conflict",
): void {
  const errors = requests.flatMap((request) => {
    const error = getError(request);
    return error ? `${formatInvoiceReference(request.invoice)}: ${error}` : [];
  });
  if (errors.length === 0) return;

  const overflow = errors.length > MAX_LISTED_ITEMS ? [`And ${errors.length - MAX_LISTED_ITEMS} more.`] : [];
  throw new OrielError(
    code,
    [...errors.slice(0, MAX_LISTED_ITEMS), ...overflow, "Nothing was changed."].join(" "),
  );
}

/** Adds the invoice to each of `requests`. Throws, listing the changes, if a request's `revision` is stale. */
export function requireUnchanged<Request extends z.infer<typeof InvoiceRevision>>(
  context: GateContext,
  requests: Request[],
): (Request & { invoice: Invoice })[] {
  if (new Set(requests.map(({ id }) => id)).size < requests.length) {
    throw new OrielError("invalid", "An invoice is listed twice. List each once. Nothing was changed.");
  }

  const resolved = requests.map((request) => ({ ...request, invoice: requireInvoice(context, request.id) }));
  validateRequests(resolved, ({ invoice, revision }) => getStaleRevisionError(context.db, invoice, revision));

  return resolved;
}

function getStaleRevisionError(db: Db, { id, revision }: Invoice, expectedRevision: number): string | null {
  if (expectedRevision === revision) return null;

  const events = getHistory(db, id)
    .filter(
      (event, index, history) =>
        event.revision > expectedRevision && event.revision !== history[index - 1]?.revision,
    )
    .slice(-MAX_LISTED_ITEMS)
    .map((event) => {
      const details = formatEventChanges(event).join("; ") || event.note;
      return ` ${formatEventTitle(event)}${details ? ` (${quoted(details, 300)})` : ""}.`;
    });

  return `It has changed since it was read (revision ${revision}, not ${expectedRevision}).${events.join("")}`;
}
