// The read-only invoice tools.
import { appTool, pageInput, takePage, tool, type Context } from "@oriel/core";
import * as z from "zod";
import { getHistory } from "../approval/history.ts";
import { getQueueApprover } from "../approval/permissions.ts";
import { readPolicy } from "../approval/policy-file.ts";
import { assignMissingRoutes } from "../approval/rounds.ts";
import { MAX_DECISIONS } from "../domain/limits.ts";
import { INBOX_LISTS } from "../domain/status.ts";
import { Breakdown, getBreakdown } from "../presenters/breakdown.ts";
import { InvoiceResult, createInvoiceResult } from "../presenters/invoice-result.ts";
import { formatInvoiceResult } from "../presenters/invoice-text.ts";
import { MAX_LIST_ROWS, toListedInvoices, Listing, createListing } from "../presenters/listing-result.ts";
import { formatBreakdown, formatListing, formatInvoicePage } from "../presenters/listing-text.ts";
import { countInvoices, getListCounts, openUserInbox, getCurrencyTotals } from "../presenters/overview.ts";
import {
  toSelectedInvoice,
  getInvoiceDetail,
  toInboxRow,
  type SelectedInvoice,
} from "../presenters/view-data.ts";
import { requireBatch } from "../store/batches.ts";
import { GROUPINGS, SearchQuery, selectInvoices, InvoiceFilter } from "../store/invoice-filter.ts";
import { listLines, requireInvoice } from "../store/invoices.ts";
import type { InboxScope } from "../store/matches.ts";
import { countWaitingFiles } from "../store/waiting-files.ts";

const { offset } = pageInput;
const id = z.string().describe("An invoice's id, which starts with inv_");
const list = z.enum(INBOX_LISTS);

const ScopeInput = z.object({
  batchId: z.string().nullish().describe("Only the invoices of one import"),
  search: SearchQuery,
});
const ViewScopeInput = ScopeInput.extend({ everyMatch: z.boolean().optional() });

function resolveScope(
  context: Context,
  { batchId, search, everyMatch }: z.infer<typeof ViewScopeInput>,
): InboxScope {
  return {
    batch: batchId == null ? null : requireBatch(context, batchId),
    search: search?.trim() || undefined,
    everyMatch,
  };
}

function selectAllInList(
  context: Context,
  scopeInput: z.infer<typeof ViewScopeInput>,
  list: "mine" | "proposed",
): { choices: SelectedInvoice[] } {
  const inbox = openUserInbox(context, resolveScope(context, scopeInput));
  return {
    choices: inbox.getPage(list, { offset: 0, limit: MAX_DECISIONS }, list === "mine").map(toSelectedInvoice),
  };
}

export const reviewTools = {
  review_invoices: tool({
    description:
      "Show invoices for approval, with counts and totals by currency, exceptions first. With no arguments it " +
      "lists those that wait for this user; with only a batchId or a search, all of those and what was decided.",
    input: ScopeInput.extend({
      status: list.optional().describe("proposed: with an edit that you proposed"),
      offset,
    }),
    output: Listing,
    view: "Invoices",
    readOnly: true,
    examples: [{}],
    record: (result) => result.batchId ?? "inbox",
    run: ({ status, offset, ...scopeInput }, context) => {
      const scope = resolveScope(context, scopeInput);
      return createListing(
        context,
        { ...scope, status: status ?? (scope.batch || scope.search ? null : "mine") },
        offset,
      );
    },
    text: formatListing,
  }),

  get_invoice: tool({
    description:
      "Read one invoice: its fields, findings, first lines, comments, status, and who decided it and why.",
    input: z.object({ id }),
    output: InvoiceResult,
    readOnly: true,
    run: ({ id }, context) => {
      assignMissingRoutes(context);
      return createInvoiceResult(context.db, requireInvoice(context, id));
    },
    text: formatInvoiceResult,
  }),

  search_invoices: tool({
    description:
      "Find invoices of any status by words, dates, amount, finding or payment, the latest first. It shows no view.",
    input: InvoiceFilter.extend({ offset }),
    output: Listing.pick({ offset: true, matching: true, invoices: true }),
    readOnly: true,
    run: ({ offset, ...filter }, { db }) => {
      const { invoices, total } = selectInvoices(db, filter, { offset, limit: MAX_LIST_ROWS });
      return { offset, matching: total, invoices: toListedInvoices(db, invoices) };
    },
    text: (page) => formatInvoicePage(page, "matching invoices", "search_invoices"),
  }),

  summarise_invoices: tool({
    description:
      "Count invoices and add them up exactly, by supplier, cost code, month or status. Rejected and void " +
      "invoices count only if `status` or `by` asks for them. Use this and never add amounts yourself.",
    input: InvoiceFilter.extend({ by: z.enum(GROUPINGS).default("supplier"), offset }),
    output: Breakdown,
    readOnly: true,
    run: ({ by, offset, ...filter }, { db }) => getBreakdown(db, filter, by, offset),
    text: formatBreakdown,
  }),

  invoice_rows: appTool({
    description: "A page of one list of invoices with its totals, and the counts of all lists.",
    input: ViewScopeInput.extend({ list, ...pageInput }),
    readOnly: true,
    run: ({ list, offset, limit, ...scopeInput }, context) => {
      const inbox = openUserInbox(context, resolveScope(context, scopeInput));
      const counts = getListCounts(inbox);
      const rows = inbox.getPage(list, { offset, limit }).map((invoice) => toInboxRow(context.db, invoice));

      const overview = {
        list,
        counts,
        totals: getCurrencyTotals(inbox, list),
        clean: counts.mine - countInvoices(inbox, "mine", "exceptions"),
        isComplete: inbox.isComplete,
        waitingCount: countWaitingFiles(context.db),
        approver: getQueueApprover(context),
        policyFault: readPolicy(context).error,
      };

      return { ...takePage(rows, counts[list]), overview };
    },
  }),

  clean_invoices: appTool({
    description:
      "The invoices that wait for this user with no warning, block or hold, as many as one confirmation takes.",
    input: ViewScopeInput,
    readOnly: true,
    run: (scopeInput, context) => selectAllInList(context, scopeInput, "mine"),
  }),

  proposed_invoices: appTool({
    description: "The invoices with a proposed edit, as many as one confirmation takes.",
    input: ViewScopeInput,
    readOnly: true,
    run: (scopeInput, context) => selectAllInList(context, scopeInput, "proposed"),
  }),

  invoice_detail: appTool({
    description: "One invoice with its fields, findings and route, and what this user can do to it.",
    input: z.object({ id }),
    readOnly: true,
    run: ({ id }, context) => getInvoiceDetail(context, requireInvoice(context, id)),
  }),

  invoice_lines: appTool({
    description: "A page of an invoice's lines.",
    input: z.object({ id, ...pageInput }),
    readOnly: true,
    run: ({ id, ...range }, context) => {
      const invoice = requireInvoice(context, id);
      return takePage(listLines(context.db, invoice, range), invoice.lineCount);
    },
  }),

  invoice_history: appTool({
    description: "A page of an invoice's comments and history, the latest first.",
    input: z.object({ id, ...pageInput }),
    readOnly: true,
    run: ({ id, offset, limit }, context) => {
      const events = getHistory(context.db, requireInvoice(context, id).id).reverse();
      return takePage(events.slice(offset, offset + limit), events.length);
    },
  }),
};
