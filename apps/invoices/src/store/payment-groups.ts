// Approved invoices that are in no payment run. Each caches its group, so that the Payments tab reads only one page.
import type { Db } from "@oriel/core";
import { and, count, desc, eq, isNotNull, isNull, lte, sql } from "drizzle-orm";
import type { PageRange } from "./page-range.ts";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { invoices, type Invoice } from "./schema.ts";

/** The columns that determine whether an invoice can be paid. */
export type UnpaidInvoice = Pick<
  Invoice,
  | "seq"
  | "status"
  | "payment"
  | "hold"
  | "settlement"
  | "currency"
  | "amount"
  | "account"
  | "nameKey"
  | "taxKey"
>;

const MAX_DATE = "9999-12-31";

const statements = prepareOnce((db) => {
  const {
    seq,
    status,
    payment,
    hold,
    settlement,
    currency,
    amount,
    account,
    nameKey,
    taxKey,
    paymentGroup,
    effectiveDueDate,
  } = invoices;
  const params = createPlaceholders("seq", "paymentGroup", "account", "dueBy", "offset", "limit");
  const unpaidColumns = {
    seq,
    status,
    payment,
    hold,
    settlement,
    currency,
    amount,
    account,
    nameKey,
    taxKey,
  };

  const isUnpaid = and(eq(status, "approved"), isNull(payment));
  const isInGroup = and(isUnpaid, eq(paymentGroup, params.paymentGroup), lte(effectiveDueDate, params.dueBy));

  return {
    ungrouped: db
      .select(unpaidColumns)
      .from(invoices)
      .where(and(isUnpaid, isNull(paymentGroup)))
      .limit(params.limit)
      .prepare(),
    setGroup: db
      .update(invoices)
      .set({ paymentGroup: sql`${params.paymentGroup}` })
      .where(eq(seq, params.seq))
      .prepare(),
    clearGroups: db
      .update(invoices)
      .set({ paymentGroup: null })
      .where(and(eq(account, params.account), isNotNull(paymentGroup)))
      .prepare(),
    counts: db
      .select({ paymentGroup, count: count() })
      .from(invoices)
      .where(isUnpaid)
      .groupBy(paymentGroup)
      .prepare(),
    amounts: db
      .select({ amounts: sql<string | null>`group_concat(${amount}, ' ')` })
      .from(invoices)
      .where(isInGroup)
      .prepare(),
    earliest: db
      .select({ seq })
      .from(invoices)
      .where(isInGroup)
      .orderBy(effectiveDueDate, seq)
      .limit(params.limit)
      .offset(params.offset)
      .prepare(),
    latest: db
      .select({ seq, account, nameKey, taxKey })
      .from(invoices)
      .where(isInGroup)
      .orderBy(desc(effectiveDueDate), desc(seq))
      .limit(params.limit)
      .offset(params.offset)
      .prepare(),
  };
});

export function listUngroupedInvoices(db: Db, limit: number): UnpaidInvoice[] {
  return statements(db).ungrouped.all({ limit });
}

export function savePaymentGroup(db: Db, seq: number, paymentGroup: string): void {
  statements(db).setGroup.run({ seq, paymentGroup });
}

/** Call when trust in `account` changes: that regroups its invoices without updating them. */
export function clearPaymentGroups(db: Db, account: string): void {
  statements(db).clearGroups.run({ account });
}

export function countPaymentGroups(db: Db): Map<string, number> {
  return new Map(
    statements(db)
      .counts.all()
      .flatMap(({ paymentGroup, count }) => (paymentGroup === null ? [] : [[paymentGroup, count]])),
  );
}

/** Returns the individual amounts, because SQLite would sum them as floats. */
export function listGroupAmounts(db: Db, paymentGroup: string, dueBy = MAX_DATE): string[] {
  return statements(db).amounts.get({ paymentGroup, dueBy })?.amounts?.split(" ") ?? [];
}

export function listEarliestInGroup(
  db: Db,
  paymentGroup: string,
  range: PageRange,
  dueBy = MAX_DATE,
): Pick<UnpaidInvoice, "seq">[] {
  return statements(db).earliest.all({ paymentGroup, dueBy, ...range });
}

export function listLatestInGroup(
  db: Db,
  paymentGroup: string,
  range: PageRange,
): Pick<UnpaidInvoice, "seq" | "account" | "nameKey" | "taxKey">[] {
  return statements(db).latest.all({ paymentGroup, dueBy: MAX_DATE, ...range });
}
