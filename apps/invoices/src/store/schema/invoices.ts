import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ActionRecord } from "../../domain/action-record.ts";
import type { Changes } from "../../domain/changes.ts";
import type { Format, InvoiceFields, Kind, Line } from "../../domain/document.ts";
import type { Finding } from "../../domain/finding.ts";
import type { Route } from "../../domain/policy/route.ts";
import type { Settlement } from "../../domain/settlement.ts";
import type { PaymentStatus, Status } from "../../domain/status.ts";
import { files } from "./files.ts";

interface ProposedEdit extends ActionRecord {
  changes: Changes;
}

/** `fields` holds the document's values, with any edits. The columns from `kind` to `numberKey` derive from it. */
export const invoices = sqliteTable(
  "invoices",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    /** Incremented by each change that affects a decision, so that a decision on a stale copy is rejected. */
    revision: integer().notNull(),
    /** Incremented whenever approval restarts. */
    round: integer().notNull(),
    status: text().$type<Status>().notNull(),
    /** The review priority, from `SEVERITY_PRIORITY`. */
    priority: integer("attention").notNull(),
    changedAt: text("changed_at").notNull(),
    waitingFor: text("waiting_for", { mode: "json" }).$type<string[]>().notNull(),
    hold: text({ mode: "json" }).$type<ActionRecord>(),
    proposal: text({ mode: "json" }).$type<ProposedEdit>(),

    payment: text().$type<PaymentStatus>(),
    runId: text("run_id"),
    /** The last payment run that was cancelled after its file was downloaded. */
    maybePaidIn: text("maybe_paid_in"),
    exportedAt: text("exported_at"),
    costCode: text("cost_code"),

    kind: text().$type<Kind>().notNull(),
    issueDate: text("issue_date").notNull(),
    year: text().notNull(),
    /** The due date, or the issue date if there is none. */
    effectiveDueDate: text("urgency").notNull(),
    currency: text().notNull(),
    amount: text().notNull(),
    settlement: text().$type<Settlement>().notNull(),
    nameKey: text("name_key").notNull(),
    taxKey: text("tax_key"),
    numberKey: text("number_key").notNull(),

    account: text(),
    fileSeq: integer("file_seq").references(() => files.seq),
    format: text().$type<Format>().notNull(),
    lineCount: integer("line_count").notNull(),
    /** The search tokens, each preceded by a space. */
    words: text().notNull(),
    /** The users who submitted or edited the invoice. */
    authors: text({ mode: "json" }).$type<string[]>().notNull(),
    /** Null until a policy with approval steps applies. */
    route: text({ mode: "json" }).$type<Route>(),
    /** The decision that set `status`. Earlier decisions are in the audit trail. */
    decision: text({ mode: "json" }).$type<ActionRecord>(),
    findings: text({ mode: "json" }).$type<Finding[]>().notNull(),
    fields: text({ mode: "json" }).$type<InvoiceFields>().notNull(),
    /** The fields as imported. Null until the first edit. */
    originalFields: text("stated", { mode: "json" }).$type<InvoiceFields>(),
    /** Cached group in the Payments tab: a run format and currency, or an exclusion reason. Any update clears it. */
    paymentGroup: text("lane"),
  },
  (table) => [
    index("invoices_by_attention").on(table.status, table.priority, table.effectiveDueDate),
    index("invoices_by_change").on(table.status, table.changedAt),
    index("invoices_by_payment").on(
      table.status,
      table.payment,
      table.paymentGroup,
      table.effectiveDueDate,
      table.seq,
      table.amount,
    ),
    index("invoices_held")
      .on(table.changedAt)
      .where(sql`hold is not null`),
    index("invoices_proposed")
      .on(table.changedAt)
      .where(sql`proposal is not null`),
    index("invoices_unrouted")
      .on(table.status)
      .where(sql`route is null`),
    index("invoices_by_file").on(table.fileSeq),
    index("invoices_by_name_number").on(table.nameKey, table.numberKey, table.kind, table.year),
    index("invoices_by_tax_number").on(table.taxKey, table.numberKey, table.kind, table.year),
    index("invoices_by_account_number").on(table.account, table.numberKey, table.amount, table.currency),
    index("invoices_by_name_amount").on(table.nameKey, table.issueDate, table.amount, table.currency),
    index("invoices_by_tax_amount").on(table.taxKey, table.issueDate, table.amount, table.currency),
  ],
);

export type Invoice = typeof invoices.$inferSelect;

export const lines = sqliteTable(
  "lines",
  {
    invoiceSeq: integer("invoice_seq")
      .notNull()
      .references(() => invoices.seq),
    position: integer().notNull(),
    line: text({ mode: "json" }).$type<Line>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.invoiceSeq, table.position] })],
);

/** One row for each pending invoice and each user who can approve it now. */
export const approverQueue = sqliteTable(
  "turns",
  {
    approver: text().notNull(),
    priority: integer("attention").notNull(),
    effectiveDueDate: text("urgency").notNull(),
    invoiceSeq: integer("invoice_seq").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.approver, table.priority, table.effectiveDueDate, table.invoiceSeq] }),
  ],
);

/** The search index. `status` leads the key, so that old settled invoices do not use up the match limit of pending ones. */
export const searchTerms = sqliteTable(
  "terms",
  {
    status: text().$type<Status>().notNull(),
    term: text().notNull(),
    invoiceSeq: integer("invoice_seq").notNull(),
  },
  (table) => [primaryKey({ columns: [table.status, table.term, table.invoiceSeq] })],
);

/**
 * Maps each word to the phrases that contain it. A phrase is the alphabetic words of an invoice, which a supplier's
 * invoices share. It is a term in `searchTerms`, alone and followed by each number. Rows are never deleted.
 */
export const searchPhrases = sqliteTable(
  "phrases",
  { word: text().notNull(), phrase: text().notNull() },
  (table) => [primaryKey({ columns: [table.word, table.phrase] })],
);

/** The accounts that invoices have named, recorded under both the supplier's name and its tax ID. */
export const accountHistory = sqliteTable(
  "sightings",
  {
    invoiceSeq: integer("invoice_seq").notNull(),
    supplierKey: text("supplier_key").notNull(),
    account: text().notNull(),
    /** "stands" is active; "disputed" awaits approval of the invoice; "fallen" is revoked by rejecting or voiding it. */
    state: text().$type<"stands" | "disputed" | "fallen">().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.invoiceSeq, table.supplierKey, table.account] }),
    index("sightings_by_account").on(table.supplierKey, table.state, table.account),
  ],
);

/** The accounts that a person has confirmed. An import never adds one. */
export const trustedAccounts = sqliteTable(
  "trusted_accounts",
  {
    supplierKey: text("supplier_key").notNull(),
    account: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.supplierKey, table.account] })],
);

/** The accounts in which a person has withdrawn trust. They apply to all suppliers. */
export const withdrawnAccounts = sqliteTable("withdrawn_accounts", {
  account: text().primaryKey(),
  withdrawal: text("act", { mode: "json" }).$type<ActionRecord>().notNull(),
});

/** The buyer names and tax IDs of approved invoices. */
export const addressees = sqliteTable("addressees", { key: text().primaryKey() });

/** One row: the path of the policy file that was last used with this database. */
export const policyFiles = sqliteTable("policy_files", { path: text().primaryKey() });

/** The running count and exact sum of each inbox list, so that an overview never scans `invoices`. */
export const listTotals = sqliteTable(
  "tallies",
  {
    list: text().notNull(),
    currency: text().notNull(),
    count: integer().notNull(),
    exceptions: integer().notNull(),
    amount: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.list, table.currency] })],
);
