import { dryRun, storageFault, transaction, type Db } from "@oriel/core";
import type { Decimal } from "../domain/decimal.ts";
import { RUN_FORMATS, type RunFormat } from "../domain/payment-formats.ts";
import { sumSameScale } from "../domain/sum-same-scale.ts";
import { getInvoiceBySeq } from "../store/invoices.ts";
import type { PageRange } from "../store/page-range.ts";
import {
  listGroupAmounts,
  listEarliestInGroup,
  countPaymentGroups,
  listLatestInGroup,
  savePaymentGroup,
  listUngroupedInvoices,
} from "../store/payment-groups.ts";
import type { Invoice } from "../store/schema.ts";
import {
  getRunFormat,
  createExclusionChecker,
  EXCLUSION_MESSAGES,
  type ExclusionReason,
} from "./exclusions.ts";

const GROUPING_BATCH_SIZE = 1000;

// Object.keys returns string[], not the key type.
const EXCLUSION_REASONS = Object.keys(EXCLUSION_MESSAGES) as ExclusionReason[];

/** Invoices that can share a payment run: they have the same currency and file format. */
interface PayableGroup {
  format: RunFormat;
  currency: string;
  count: number;
  total: Decimal;
}

export interface ExcludedInvoice {
  invoice: Invoice;
  reason: ExclusionReason;
}

/** The approved invoices that are in no run, split into payable and excluded. */
export interface PaymentPlan {
  /** Sorted by descending invoice count. */
  getGroups: () => PayableGroup[];
  /** A page of the invoices in `groups`, by due date within each group. */
  listPayable: (groups: PayableGroup[], range: PageRange) => Invoice[];
  excludedCount: number;
  /** Newest first within each reason, since credits and direct debits accumulate indefinitely. */
  listExcluded: (range: PageRange) => ExcludedInvoice[];
}

/** Calls `read` with the current plan. If the disk is full, the groups are computed in a rolled-back transaction. */
export function withPaymentPlan<Result>(
  db: Db,
  dueBy: string | undefined,
  read: (plan: PaymentPlan) => Result,
): Result {
  try {
    while (hasUngroupedInvoices(db)) transaction(db, () => groupNextBatch(db));
  } catch (error) {
    if (!storageFault(error)) throw error;

    return dryRun(db, () => {
      while (hasUngroupedInvoices(db)) groupNextBatch(db);
      return read(createPlan(db, dueBy));
    });
  }

  // One read transaction, so that counts and rows agree despite writes by other processes.
  return dryRun(db, () => read(createPlan(db, dueBy)));
}

function createPlan(db: Db, dueBy: string | undefined): PaymentPlan {
  const counts = countPaymentGroups(db);
  const exclusionGroups = EXCLUSION_REASONS.map((reason) => ({ reason, count: counts.get(reason) ?? 0 }));

  function findPayableGroup(groupKey: string): PayableGroup[] {
    const [name, currency = ""] = groupKey.split(" ");
    const format = RUN_FORMATS.find((runFormat) => runFormat === name);
    const amounts = format ? listGroupAmounts(db, groupKey, dueBy) : [];

    return format && amounts.length > 0
      ? [{ format, currency, count: amounts.length, total: sumSameScale(amounts) }]
      : [];
  }

  return {
    getGroups: () =>
      [...counts.keys()]
        .flatMap(findPayableGroup)
        .sort((a, b) => b.count - a.count || b.format.localeCompare(a.format)),

    listPayable: (groups, range) =>
      getPageAcrossLists(groups, range, (group, subrange) =>
        listEarliestInGroup(db, getGroupKey(group), subrange, dueBy).map(({ seq }) =>
          getInvoiceBySeq(db, seq),
        ),
      ),

    excludedCount: exclusionGroups.reduce((sum, { count }) => sum + count, 0),

    listExcluded: (range) =>
      getPageAcrossLists(exclusionGroups, range, ({ reason }, subrange) =>
        listLatestInGroup(db, reason, subrange).map(({ seq }) => ({
          invoice: getInvoiceBySeq(db, seq),
          reason,
        })),
      ),
  };
}

function hasUngroupedInvoices(db: Db): boolean {
  return listUngroupedInvoices(db, 1).length > 0;
}

/** Caches each invoice's group, for listing only: a release validates again. If the rules change, a migration must clear it. */
function groupNextBatch(db: Db): void {
  const getExclusionReason = createExclusionChecker(db);

  for (const invoice of listUngroupedInvoices(db, GROUPING_BATCH_SIZE)) {
    const { seq, currency } = invoice;
    savePaymentGroup(
      db,
      seq,
      getExclusionReason(invoice) ?? getGroupKey({ format: getRunFormat(invoice), currency }),
    );
  }
}

function getGroupKey({ format, currency }: Pick<PayableGroup, "format" | "currency">): string {
  return `${format} ${currency}`;
}

/** Returns a page of the concatenation of `lists`. */
function getPageAcrossLists<List extends { count: number }, Row>(
  lists: List[],
  { offset, limit }: PageRange,
  getPage: (list: List, range: PageRange) => Row[],
): Row[] {
  const rows: Row[] = [];
  let precedingCount = 0;

  for (const list of lists) {
    const subrange = { offset: Math.max(0, offset - precedingCount), limit: limit - rows.length };

    if (subrange.offset < list.count && subrange.limit > 0) rows.push(...getPage(list, subrange));
    precedingCount += list.count;
  }

  return rows;
}
