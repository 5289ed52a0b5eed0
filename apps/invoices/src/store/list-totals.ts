import type { Db } from "@oriel/core";
import { and, eq, gt, sql } from "drizzle-orm";
import { negate, sum } from "../domain/decimal.ts";
import { NORMAL_PRIORITY } from "../domain/finding.ts";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { listTotals, type Invoice } from "./schema.ts";

export type ListTotal = typeof listTotals.$inferSelect;
export type TotaledInvoice = Pick<Invoice, "status" | "currency" | "priority" | "amount" | "waitingFor"> &
  Record<"hold" | "proposal", unknown>;

const statements = prepareOnce((db) => {
  const params = createPlaceholders("list", "currency", "count", "exceptions", "amount");

  return {
    all: db.select().from(listTotals).where(gt(listTotals.count, 0)).prepare(),
    find: db
      .select()
      .from(listTotals)
      .where(and(eq(listTotals.list, params.list), eq(listTotals.currency, params.currency)))
      .prepare(),
    save: db
      .insert(listTotals)
      .values(params)
      .onConflictDoUpdate({
        target: [listTotals.list, listTotals.currency],
        set: {
          count: sql`excluded.count`,
          exceptions: sql`excluded.exceptions`,
          amount: sql`excluded.amount`,
        },
      })
      .prepare(),
  };
});

export function getQueueKey(approver: string): string {
  return `for:${approver}`;
}

export function getListKeys({ status, waitingFor, hold, proposal }: TotaledInvoice): string[] {
  return [
    status,
    ...waitingFor.map(getQueueKey),
    ...(hold ? ["held"] : []),
    ...(proposal ? ["proposed"] : []),
  ];
}

export function updateListTotals(db: Db, before: TotaledInvoice | null, after: TotaledInvoice): void {
  if (before && getTotalsKey(before) === getTotalsKey(after)) return;

  if (before) addToTotals(db, before, -1);
  addToTotals(db, after, 1);
}

function getTotalsKey(invoice: TotaledInvoice): string {
  return JSON.stringify([getListKeys(invoice), invoice.currency, invoice.priority, invoice.amount]);
}

/** Adds `invoice` to the totals of its lists (`sign` 1) or subtracts it (`sign` -1). */
function addToTotals(db: Db, invoice: TotaledInvoice, sign: 1 | -1): void {
  const { find, save } = statements(db);
  const { currency, priority, amount } = invoice;

  for (const list of getListKeys(invoice)) {
    const before = find.get({ list, currency }) ?? { count: 0, exceptions: 0, amount: "0" };

    save.run({
      list,
      currency,
      count: before.count + sign,
      exceptions: before.exceptions + (priority === NORMAL_PRIORITY ? 0 : sign),
      amount: sum([before.amount, sign === 1 ? amount : negate(amount)]),
    });
  }
}

export function getStoredTotals(db: Db): ListTotal[] {
  return statements(db).all.all();
}

/** Computes the list totals of a subset of invoices, such as one batch, in memory. */
export function computeListTotals(invoices: TotaledInvoice[]): ListTotal[] {
  const groups = new Map<string, { list: string; currency: string; members: TotaledInvoice[] }>();

  for (const invoice of invoices) {
    for (const list of getListKeys(invoice)) {
      const key = `${invoice.currency} ${list}`;
      const group = groups.get(key) ?? { list, currency: invoice.currency, members: [] };

      groups.set(key, group);
      group.members.push(invoice);
    }
  }

  return [...groups.values()].map(({ members, ...group }) => ({
    ...group,
    count: members.length,
    exceptions: members.filter(({ priority }) => priority !== NORMAL_PRIORITY).length,
    amount: sum(members.map(({ amount }) => amount)),
  }));
}
