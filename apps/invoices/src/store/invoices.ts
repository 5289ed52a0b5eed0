import type { Db, GateContext } from "@oriel/core";
import { and, eq, gte, isNull, ne, sql } from "drizzle-orm";
import type { InvoiceFields, Line } from "../domain/document.ts";
import { getPriority, SEVERITY_PRIORITY, sortBySeverity } from "../domain/finding.ts";
import { getIdentityKeys } from "../domain/identity.ts";
import { getNextApprovers } from "../domain/policy/route.ts";
import { getAmountOwed, getSettlement } from "../domain/settlement.ts";
import { updateApproverQueues } from "./approver-queue.ts";
import { updateListTotals } from "./list-totals.ts";
import type { PageRange } from "./page-range.ts";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { invoices, lines, type Invoice } from "./schema.ts";
import { getSearchTokens, updateSearchIndex } from "./search.ts";
import { updateInvoiceRow } from "./update-invoice-row.ts";

export const INVOICE_PREFIX = "inv";

const DERIVED_COLUMNS = [
  ...["kind", "issueDate", "year", "effectiveDueDate", "currency", "amount", "settlement"],
  ...["nameKey", "taxKey", "numberKey"],
] as const;

const INPUT_COLUMNS = [
  "id",
  "account",
  "fileSeq",
  "format",
  "findings",
  "fields",
  "authors",
  "route",
] as const;

export type DerivedColumns = Pick<Invoice, (typeof DERIVED_COLUMNS)[number]>;
type NewInvoice = DerivedColumns & Pick<Invoice, (typeof INPUT_COLUMNS)[number]>;
type ComputedColumns = Pick<Invoice, "findings" | "waitingFor" | "priority">;
export type InvoiceUpdate = Partial<
  Omit<Invoice, "seq" | "id" | "waitingFor" | "priority" | "words" | "changedAt" | "paymentGroup">
>;

const INITIAL_VALUES = {
  revision: 1,
  round: 1,
  status: "pending",
  hold: null,
  proposal: null,
  payment: null,
  runId: null,
  maybePaidIn: null,
  exportedAt: null,
  costCode: null,
  decision: null,
  originalFields: null,
  paymentGroup: null,
} as const;

const statements = prepareOnce((db) => {
  const params = createPlaceholders(
    ...DERIVED_COLUMNS,
    ...INPUT_COLUMNS,
    "waitingFor",
    "priority",
    "words",
    "changedAt",
    "lineCount",
  );

  return {
    insert: db
      .insert(invoices)
      // A placeholder in a JSON column would store null as the text "null".
      .values({ ...INITIAL_VALUES, ...params, route: sql`${params.route}` })
      .prepare(),
    insertLine: db
      .insert(lines)
      .values(createPlaceholders("invoiceSeq", "position", "line"))
      .prepare(),
    listLines: db
      .select({ line: lines.line })
      .from(lines)
      .where(
        and(eq(lines.invoiceSeq, sql.placeholder("seq")), gte(lines.position, sql.placeholder("offset"))),
      )
      .orderBy(lines.position)
      .limit(sql.placeholder("limit"))
      .prepare(),
    findById: db
      .select()
      .from(invoices)
      .where(eq(invoices.id, sql.placeholder("id")))
      .prepare(),
    findBySeq: db
      .select()
      .from(invoices)
      .where(eq(invoices.seq, sql.placeholder("seq")))
      .prepare(),
  };
});

/** Computes the indexed columns that derive from `fields`. */
export function deriveColumns(fields: InvoiceFields): DerivedColumns {
  return {
    kind: fields.kind,
    issueDate: fields.issueDate,
    year: fields.issueDate.slice(0, 4),
    effectiveDueDate: fields.dueDate ?? fields.issueDate,
    currency: fields.currency,
    amount: getAmountOwed(fields),
    settlement: getSettlement(fields),
    ...getIdentityKeys(fields),
  };
}

export function insertInvoice(db: Db, input: NewInvoice, invoiceLines: Line[]): Invoice {
  const { insert, insertLine } = statements(db);
  const values = {
    ...INITIAL_VALUES,
    ...input,
    changedAt: new Date().toISOString(),
    lineCount: invoiceLines.length,
  };
  const row = { ...values, ...computeColumns(values), words: getSearchTokens(values) };

  const seq = Number(insert.run({ ...row, route: row.route && JSON.stringify(row.route) }).lastInsertRowid);
  const invoice = { ...row, seq };

  invoiceLines.forEach((line, position) => insertLine.run({ invoiceSeq: seq, position, line }));
  updateListTotals(db, null, invoice);
  updateApproverQueues(db, null, invoice);
  updateSearchIndex(db, null, invoice);

  return invoice;
}

/** Applies `change` and updates the list totals, approver queues and search index. All invoice updates go through here. */
export function saveInvoice(db: Db, before: Invoice, change: InvoiceUpdate): Invoice {
  const changedAt = change.revision === undefined ? before.changedAt : new Date().toISOString();
  const changed = { ...before, ...change };
  const words = ["fields", "account", "amount", "costCode"].some((name) => name in change)
    ? getSearchTokens(changed)
    : before.words;
  const after = { ...changed, ...computeColumns(changed), words, changedAt, paymentGroup: null };

  updateInvoiceRow(db, before, after);
  updateListTotals(db, before, after);
  updateApproverQueues(db, before, after);
  updateSearchIndex(db, before, after);

  return after;
}

function computeColumns(invoice: NewInvoice & Pick<Invoice, "status" | "hold">): ComputedColumns {
  const { status, route, authors, findings, hold } = invoice;
  const waitingFor = status === "pending" && route ? getNextApprovers(route, authors) : [];
  const isBlocked = hold !== null || lacksApprover({ status, route, waitingFor });

  return {
    findings: sortBySeverity(findings),
    waitingFor,
    priority: Math.min(getPriority(findings), isBlocked ? SEVERITY_PRIORITY.warning : Infinity),
  };
}

/** Whether separation of duties leaves no user who can complete the route. */
export function lacksApprover({
  status,
  route,
  waitingFor,
}: Pick<Invoice, "status" | "route" | "waitingFor">): boolean {
  return status === "pending" && route !== null && waitingFor.length === 0;
}

/** Returns up to `limit` pending invoices that were imported before the policy had approval steps. */
export function listUnroutedInvoices(db: Db, limit: number): Invoice[] {
  return db
    .select()
    .from(invoices)
    .where(and(eq(invoices.status, "pending"), isNull(invoices.route)))
    .limit(limit)
    .all();
}

export function requireInvoice({ db, ids }: Pick<GateContext, "db" | "ids">, id: string): Invoice {
  return getInvoiceById(db, ids.require(INVOICE_PREFIX, id));
}

/** Looks up an `id` that was read from the store. For an ID from a request, use `requireInvoice`. */
export function getInvoiceById(db: Db, id: string): Invoice {
  const invoice = statements(db).findById.get({ id });
  if (!invoice) throw new Error(`ID ${id} was issued, but no invoice has it.`);

  return invoice;
}

export function getInvoiceBySeq(db: Db, seq: number): Invoice {
  const invoice = statements(db).findBySeq.get({ seq });
  if (!invoice) throw new Error(`No invoice has seq ${seq}.`);

  return invoice;
}

/** Returns the transcribed invoices that have no original file yet, in import order. */
export function listInvoicesWithoutFile(db: Db): Invoice[] {
  return db
    .select()
    .from(invoices)
    .where(and(isNull(invoices.fileSeq), ne(invoices.status, "void")))
    .all();
}

export function listLines(db: Db, invoice: Invoice, range: PageRange): Line[] {
  return statements(db)
    .listLines.all({ seq: invoice.seq, ...range })
    .map(({ line }) => line);
}
