import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { MappingRequest } from "../../domain/list-mapping.ts";
import { files } from "./files.ts";
import { invoices } from "./invoices.ts";

/** Files that need input before they yield invoices: plain PDFs, scans, and lists that need a mapping. */
export const waitingFiles = sqliteTable(
  "waiting_files",
  {
    fileSeq: integer("file_seq")
      .primaryKey()
      .references(() => files.seq),
    id: text().notNull().unique(),
    state: text().$type<"waiting" | "entered" | "dismissed">().notNull(),
    needs: text().$type<"transcription" | "form" | "mapping">().notNull(),
    /** This user is an author of the file's invoices, even if another user enters them. */
    addedBy: text("added_by").notNull(),
    reason: text().notNull(),
    question: text({ mode: "json" }).$type<MappingRequest>(),
  },
  (table) => [index("waiting_files_by_state").on(table.state)],
);

/** Hashes of the fields of list rows and transcriptions. They detect repeated imports, as `files.sha256` does for files. */
export const fingerprints = sqliteTable("entries", {
  fingerprint: text().primaryKey(),
  invoiceSeq: integer("invoice_seq")
    .notNull()
    .references(() => invoices.seq),
});

/** Links a file to those of its invoices that were first imported from another source. */
export const repeatedInvoices = sqliteTable(
  "repeats",
  {
    fileSeq: integer("file_seq")
      .notNull()
      .references(() => files.seq),
    invoiceSeq: integer("invoice_seq")
      .notNull()
      .references(() => invoices.seq),
  },
  (table) => [primaryKey({ columns: [table.fileSeq, table.invoiceSeq] })],
);

/** The result of an import. Imports with the same invoices and file errors share one batch. */
export const batches = sqliteTable("batches", {
  seq: integer().primaryKey(),
  id: text().notNull().unique(),
  fingerprint: text().notNull().unique(),
  problemCount: integer("problem_count").notNull(),
});

export type Batch = typeof batches.$inferSelect;

export const batchInvoices = sqliteTable(
  "batch_invoices",
  {
    batchSeq: integer("batch_seq")
      .notNull()
      .references(() => batches.seq),
    invoiceSeq: integer("invoice_seq")
      .notNull()
      .references(() => invoices.seq),
  },
  (table) => [primaryKey({ columns: [table.batchSeq, table.invoiceSeq] })],
);

export const batchFileErrors = sqliteTable(
  "batch_problems",
  {
    batchSeq: integer("batch_seq")
      .notNull()
      .references(() => batches.seq),
    position: integer().notNull(),
    file: text().notNull(),
    reason: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.batchSeq, table.position] })],
);
