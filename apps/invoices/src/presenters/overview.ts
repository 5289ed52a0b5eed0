import type { GateContext } from "@oriel/core";
import * as z from "zod";
import { getQueueApprover } from "../approval/permissions.ts";
import { assignMissingRoutes } from "../approval/rounds.ts";
import { toCurrencyScale } from "../domain/decimal.ts";
import { INBOX_LISTS, type InboxList } from "../domain/status.ts";
import { openInbox, type Inbox } from "../store/inbox.ts";
import type { InboxScope } from "../store/matches.ts";

const MAX_CURRENCIES = 8;

export const Total = z.object({ currency: z.string(), count: z.int(), amount: z.string() });

export type Total = z.infer<typeof Total>;
type ListCounts = Record<InboxList, number>;

/** Routes any unrouted invoices, then opens the inbox of `context.user` for `scope`. */
export function openUserInbox(context: GateContext, scope: InboxScope): Inbox {
  assignMissingRoutes(context);
  return openInbox(context.db, scope, getQueueApprover(context));
}

export function countInvoices(
  inbox: Inbox,
  list: InboxList,
  field: "count" | "exceptions" = "count",
): number {
  return inbox.getTotals(list).reduce((sum, total) => sum + total[field], 0);
}

export function getListCounts(inbox: Inbox): ListCounts {
  // Object.fromEntries loses the key type.
  return Object.fromEntries(INBOX_LISTS.map((list) => [list, countInvoices(inbox, list)])) as ListCounts;
}

/** Payable amounts less credits, for the most used currencies of a list. */
export function getCurrencyTotals(inbox: Inbox, list: InboxList): Total[] {
  return inbox
    .getTotals(list)
    .sort((a, b) => b.count - a.count || a.currency.localeCompare(b.currency))
    .slice(0, MAX_CURRENCIES)
    .map(({ currency, count, amount }) => ({ currency, count, amount: toCurrencyScale(amount, currency) }));
}
