import type { Db } from "@oriel/core";
import { and, count, desc, eq, gt, gte, isNull, lte, type SQL } from "drizzle-orm";
import type { BillSelection, XeroSettings } from "../domain/bill-options.ts";
import type { Status } from "../domain/status.ts";
import type { PageRange } from "./page-range.ts";
import { billExports, invoices, type BillExport, type Invoice } from "./schema.ts";

export const EXPORT_PREFIX = "exp";

interface InvoiceSelection extends Omit<BillSelection, "again"> {
  status?: Status;
}

/** Returns up to `limit` approved bills that are not on hold, oldest first, and their total count. */
export function findBills(
  db: Db,
  selection: BillSelection,
  limit: number,
): { bills: Invoice[]; total: number } {
  const where = and(
    createFilter({ ...selection, status: "approved" }),
    isNull(invoices.hold),
    selection.again ? undefined : isNull(invoices.exportedAt),
  );

  return {
    bills: db.select().from(invoices).where(where).orderBy(invoices.seq).limit(limit).all(),
    total: db.select({ count: count() }).from(invoices).where(where).get()?.count ?? 0,
  };
}

/** Returns up to `limit` invoices with `seq` greater than `afterSeq`, in import order. */
export function listInvoicesAfter(
  db: Db,
  selection: InvoiceSelection,
  afterSeq: number,
  limit: number,
): Invoice[] {
  return db
    .select()
    .from(invoices)
    .where(and(gt(invoices.seq, afterSeq), createFilter(selection)))
    .orderBy(invoices.seq)
    .limit(limit)
    .all();
}

export function insertExport(db: Db, values: typeof billExports.$inferInsert): BillExport {
  return db.insert(billExports).values(values).returning().get();
}

export function listExports(db: Db, { offset, limit }: PageRange): BillExport[] {
  return db.select().from(billExports).orderBy(desc(billExports.seq)).limit(limit).offset(offset).all();
}

export function countExports(db: Db): number {
  return db.select({ count: count() }).from(billExports).get()?.count ?? 0;
}

export function getLastXeroSettings(db: Db): XeroSettings {
  const last = db
    .select({ settings: billExports.settings })
    .from(billExports)
    .where(eq(billExports.format, "xero"))
    .orderBy(desc(billExports.seq))
    .limit(1)
    .get();

  return last?.settings ?? { accountCode: "", taxTypes: [] };
}

function createFilter({ status, issuedFrom, issuedTo }: InvoiceSelection): SQL | undefined {
  return and(
    status && eq(invoices.status, status),
    issuedFrom ? gte(invoices.issueDate, issuedFrom) : undefined,
    issuedTo ? lte(invoices.issueDate, issuedTo) : undefined,
  );
}
