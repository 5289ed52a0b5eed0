import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { BillFormat, XeroSettings } from "../../domain/bill-options.ts";
import type { Payer } from "../../domain/payer.ts";
import type { RunFormat } from "../../domain/payment-formats.ts";
import type { RunStatus, Transfer } from "../../domain/payment-order.ts";
import { invoices } from "./invoices.ts";

export const runs = sqliteTable(
  "runs",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    status: text().$type<RunStatus>().notNull(),
    format: text().$type<RunFormat>().notNull(),
    currency: text().notNull(),
    count: integer().notNull(),
    total: text().notNull(),
    executionDate: text("execution_date").notNull(),
    payer: text({ mode: "json" }).$type<Payer>().notNull(),
    releasedBy: text("released_by").notNull(),
    releasedAt: text("released_at").notNull(),
    /** The time of the first download. From then on, the bank may have the file. */
    downloadedAt: text("downloaded_at"),
    closedBy: text("closed_by"),
    closedAt: text("closed_at"),
  },
  (table) => [index("runs_by_status").on(table.status)],
);

export type Run = typeof runs.$inferSelect;

export const runTransfers = sqliteTable(
  "run_transfers",
  {
    runSeq: integer("run_seq")
      .notNull()
      .references(() => runs.seq),
    position: integer().notNull(),
    invoiceSeq: integer("invoice_seq")
      .notNull()
      .references(() => invoices.seq),
    /** True unless the run is cancelled, including after it is paid. */
    live: integer({ mode: "boolean" }).notNull(),
    transfer: text({ mode: "json" }).$type<Transfer>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.runSeq, table.position] }),
    uniqueIndex("one_live_run_per_invoice")
      .on(table.invoiceSeq)
      .where(sql`live = 1`),
  ],
);

/** Exports of bills to the accounting system. */
export const billExports = sqliteTable("bill_exports", {
  seq: integer().primaryKey(),
  id: text().notNull().unique(),
  format: text().$type<BillFormat>().notNull(),
  count: integer().notNull(),
  settings: text({ mode: "json" }).$type<XeroSettings>(),
  exportedBy: text("exported_by").notNull(),
  exportedAt: text("exported_at").notNull(),
});

export type BillExport = typeof billExports.$inferSelect;

/** The file of a payment run or export. It is stored once, so that every download has the same bytes. */
export const issuedFiles = sqliteTable("issued_files", {
  id: text().primaryKey(),
  name: text().notNull(),
  content: text().notNull(),
});

export type IssuedFile = typeof issuedFiles.$inferSelect;
