import type { Db } from "@oriel/core";
import { and, desc, eq, isNotNull } from "drizzle-orm";
import { NORMAL_PRIORITY } from "../domain/finding.ts";
import { STATUSES, type InboxList } from "../domain/status.ts";
import { getInvoiceBySeq } from "./invoices.ts";
import {
  computeListTotals,
  getListKeys,
  getQueueKey,
  getStoredTotals,
  type ListTotal,
} from "./list-totals.ts";
import { findMatches, type InboxScope, type InvoiceMatch } from "./matches.ts";
import type { PageRange } from "./page-range.ts";
import { approverQueue, invoices, type Invoice } from "./schema.ts";

/** The invoices in a scope, grouped into lists. */
export interface Inbox {
  getTotals: (list: InboxList) => ListTotal[];
  /** False if a search stopped at `MAX_SEARCH_MATCHES`. */
  isComplete: boolean;
  /** Pending invoices sort by priority, then due date; others by latest change. A null `list` selects all matches. */
  getPage: (list: InboxList | null, range: PageRange, excludeExceptions?: boolean) => Invoice[];
}

/** The list "mine" is the queue of `approver`, or all pending invoices if `approver` is null (no approval steps). */
export function openInbox(db: Db, scope: InboxScope, approver: string | null): Inbox {
  const getListKey = (list: InboxList): string =>
    list !== "mine" ? list : approver ? getQueueKey(approver) : "pending";

  const filtered = findMatches(db, scope);
  const totals = filtered ? computeListTotals(filtered.matches) : getStoredTotals(db);

  function getPageSeqs(list: InboxList | null, range: PageRange, excludeExceptions: boolean): number[] {
    if (!filtered)
      return queryPageSeqs(db, list ?? "pending", approver, range, excludeExceptions).map(({ seq }) => seq);

    return filtered.matches
      .filter((match) => list === null || getListKeys(match).includes(getListKey(list)))
      .filter(({ priority }) => !excludeExceptions || priority === NORMAL_PRIORITY)
      .sort(compareMatches)
      .slice(range.offset, range.offset + range.limit)
      .map(({ seq }) => seq);
  }

  return {
    getTotals: (list) => totals.filter((total) => total.list === getListKey(list)),
    isComplete: filtered?.isComplete ?? true,

    // Selecting only `seq` first lets SQLite sort and skip without reading whole rows.
    getPage: (list, range, excludeExceptions = false) =>
      getPageSeqs(list, range, excludeExceptions).map((seq) => getInvoiceBySeq(db, seq)),
  };
}

function queryPageSeqs(
  db: Db,
  list: InboxList,
  approver: string | null,
  { offset, limit }: PageRange,
  excludeExceptions: boolean,
): { seq: number }[] {
  if (list === "mine" && approver) {
    return db
      .select({ seq: approverQueue.invoiceSeq })
      .from(approverQueue)
      .where(
        and(
          eq(approverQueue.approver, approver),
          excludeExceptions ? eq(approverQueue.priority, NORMAL_PRIORITY) : undefined,
        ),
      )
      .orderBy(approverQueue.priority, approverQueue.effectiveDueDate, approverQueue.invoiceSeq)
      .limit(limit)
      .offset(offset)
      .all();
  }

  const storedList = list === "mine" ? "pending" : list;
  const isInList =
    storedList === "held" || storedList === "proposed"
      ? isNotNull(storedList === "held" ? invoices.hold : invoices.proposal)
      : eq(invoices.status, storedList);
  const order =
    storedList === "pending"
      ? [invoices.priority, invoices.effectiveDueDate, invoices.seq]
      : [desc(invoices.changedAt), desc(invoices.seq)];

  return db
    .select({ seq: invoices.seq })
    .from(invoices)
    .where(and(isInList, excludeExceptions ? eq(invoices.priority, NORMAL_PRIORITY) : undefined))
    .orderBy(...order)
    .limit(limit)
    .offset(offset)
    .all();
}

function compareMatches(a: InvoiceMatch, b: InvoiceMatch): number {
  const compareText = (x: string, y: string): number => Number(x > y) - Number(x < y);

  if (a.status !== b.status) return STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);
  if (a.status !== "pending") return compareText(b.changedAt, a.changedAt) || b.seq - a.seq;

  return a.priority - b.priority || compareText(a.effectiveDueDate, b.effectiveDueDate) || a.seq - b.seq;
}
