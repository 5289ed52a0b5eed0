// A result is sent to the model both as structured content and as text, so each form gets under half the size limit.
import { takeWithin, type Db, type GateContext } from "@oriel/core";
import * as z from "zod";
import { getCurrentFindings } from "../approval/current-findings.ts";
import { getQueueApprover } from "../approval/permissions.ts";
import { readPolicy } from "../approval/policy-file.ts";
import { Finding, isException } from "../domain/finding.ts";
import { getFullNumber } from "../domain/identity.ts";
import { INBOX_LISTS, STATUSES, type InboxList } from "../domain/status.ts";
import type { InboxScope } from "../store/matches.ts";
import type { Invoice } from "../store/schema.ts";
import { countInvoices, getListCounts, openUserInbox, Total, getCurrencyTotals } from "./overview.ts";

export const MAX_LIST_LENGTH = 6_800;
export const MAX_LIST_ROWS = 40;

export const ListedInvoice = z.object({
  id: z.string(),
  revision: z.int(),
  status: z.enum(STATUSES),
  supplierName: z.string(),
  number: z.string(),
  dueDate: z.string().nullable(),
  amount: z.string().describe("What is owed; negative for a credit"),
  currency: z.string(),
  findings: z.array(Finding.pick({ code: true, severity: true }).extend({ message: z.string().optional() })),
  reason: z.string().optional().describe("The reason given for the decision"),
  state: z.string().optional().describe("On hold, in a run, paid, or whom it waits for"),
  costCode: z.string().optional(),
});

export const Listing = z.object({
  counts: z
    .record(z.enum(INBOX_LISTS), z.int())
    .describe("mine: pending and waiting for this user. proposed: has a proposed edit"),
  exceptions: z.int().describe("Pending invoices with a warning, a blocking finding or a hold"),
  totals: z
    .array(Total.extend({ status: z.enum(STATUSES) }))
    .describe("Payable amounts less credits, for the most used currencies of each status"),
  policyFault: z.string().optional(),
  batchId: z.string().nullable(),
  search: z.string().optional(),
  status: z.enum(INBOX_LISTS).nullable().describe("What is listed; null for all"),
  offset: z.int(),
  matching: z.int().describe("How many invoices there are to list"),
  invoices: z.array(ListedInvoice).describe("The first few from the offset"),
});

export type ListedInvoice = z.infer<typeof ListedInvoice>;
export type Listing = z.infer<typeof Listing>;

export function createListing(
  context: GateContext,
  { status: requestedList, ...scope }: InboxScope & { status: InboxList | null },
  offset: number,
  maxLength = MAX_LIST_LENGTH,
): Listing {
  const inbox = openUserInbox(context, { ...scope, everyMatch: true });
  const counts = getListCounts(inbox);
  const status = requestedList === "mine" && !getQueueApprover(context) ? "pending" : requestedList;
  const page = inbox.getPage(status, { offset, limit: MAX_LIST_ROWS });

  return {
    counts,
    exceptions: countInvoices(inbox, "pending", "exceptions"),
    totals: STATUSES.flatMap((listStatus) =>
      getCurrencyTotals(inbox, listStatus).map((total) => ({ status: listStatus, ...total })),
    ),
    policyFault: readPolicy(context).error,
    batchId: scope.batch?.id ?? null,
    search: scope.search,
    status,
    offset,
    matching: (status ? [status] : STATUSES).reduce((count, list) => count + counts[list], 0),
    invoices: toListedInvoices(context.db, page, maxLength),
  };
}

export function toListedInvoices(db: Db, invoices: Invoice[], maxLength = MAX_LIST_LENGTH): ListedInvoice[] {
  return takeWithin(
    invoices.map((invoice) => toListedInvoice(db, invoice)),
    maxLength,
  );
}

/** Includes only the most severe finding's message. Account notices are left to get_invoice. */
function toListedInvoice(db: Db, invoice: Invoice): ListedInvoice {
  const { id, revision, status, fields, amount, currency, decision, costCode } = invoice;

  return {
    id,
    revision,
    status,
    supplierName: fields.supplierName,
    number: getFullNumber(fields),
    dueDate: fields.dueDate,
    amount,
    currency,
    findings: getCurrentFindings(db, invoice)
      .filter(({ code }) => code !== "first_account" && code !== "no_account")
      .map((finding, index) => ({
        code: finding.code,
        severity: finding.severity,
        message: index === 0 && isException(finding) ? finding.message : undefined,
      })),
    reason: decision?.reason ?? undefined,
    state: formatInvoiceState(invoice),
    costCode: costCode ?? undefined,
  };
}

export function formatInvoiceState({
  hold,
  payment,
  waitingFor,
}: Pick<Invoice, "hold" | "payment" | "waitingFor">): string | undefined {
  if (hold) return "on hold";
  if (payment) return payment === "paid" ? "paid" : "in a payment run";

  return waitingFor.length > 0 ? `waiting for ${waitingFor.join(", ")}` : undefined;
}
