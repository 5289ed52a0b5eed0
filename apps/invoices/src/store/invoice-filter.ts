import type { Db } from "@oriel/core";
import { and, count, desc, eq, gte, inArray, isNotNull, isNull, lte, sql, type SQL } from "drizzle-orm";
import * as z from "zod";
import { Finding } from "../domain/finding.ts";
import { MAX_NAME_LENGTH } from "../domain/limits.ts";
import { STATUSES } from "../domain/status.ts";
import { findMatches } from "./matches.ts";
import type { PageRange } from "./page-range.ts";
import { invoices, type Invoice } from "./schema.ts";

const optionalDate = z.iso.date().optional();

export const SearchQuery = z
  .string()
  .max(MAX_NAME_LENGTH)
  .optional()
  .describe("Starts of words in the supplier, payee, number, tax id, amount or cost code; or a whole IBAN");

/** The model's filter on invoices. All supplied conditions must hold. */
export const InvoiceFilter = z.object({
  search: SearchQuery,
  status: z.enum(STATUSES).optional(),
  payment: z.enum(["unpaid", "in_run", "paid"]).optional(),
  held: z.boolean().optional(),
  coded: z.boolean().optional().describe("Whether it has a cost code"),
  // The excluded findings are computed on read and are not stored.
  finding: Finding.shape.code.exclude(["overdue", "first_account", "no_approver"]).optional(),
  currency: z.string().length(3).optional(),
  minAmount: z.number().optional(),
  maxAmount: z.number().optional(),
  issuedFrom: optionalDate,
  issuedTo: optionalDate,
  dueBy: optionalDate.describe("An invoice with no due date is due when issued"),
});

export type InvoiceFilter = z.infer<typeof InvoiceFilter>;

export const GROUPINGS = ["supplier", "cost_code", "issue_month", "due_month", "status"] as const;
export type Grouping = (typeof GROUPINGS)[number];

const GROUP_LABELS: Record<Grouping, SQL<string | null>> = {
  supplier: sql`${invoices.fields} ->> 'supplierName'`,
  cost_code: sql`${invoices.costCode}`,
  issue_month: sql`substr(${invoices.issueDate}, 1, 7)`,
  due_month: sql`substr(${invoices.effectiveDueDate}, 1, 7)`,
  status: sql`${invoices.status}`,
};

/** Returns a page of the invoices that match `filter`, newest import first, and their total count. */
export function selectInvoices(
  db: Db,
  filter: InvoiceFilter,
  { offset, limit }: PageRange,
): { invoices: Invoice[]; total: number } {
  const where = toCondition(db, filter);

  // Sorting only `seq` avoids reading every invoice that matches.
  const newestFirst = desc(invoices.seq);
  const page = db
    .select({ seq: invoices.seq })
    .from(invoices)
    .where(where)
    .orderBy(newestFirst)
    .limit(limit)
    .offset(offset);

  return {
    invoices: db.select().from(invoices).where(inArray(invoices.seq, page)).orderBy(newestFirst).all(),
    total: db.select({ total: count() }).from(invoices).where(where).get()?.total ?? 0,
  };
}

/** Returns the individual amounts of each group, because SQLite would sum them as floats. */
export function groupInvoices(
  db: Db,
  filter: InvoiceFilter,
  by: Grouping,
): { label: string | null; currency: string; amounts: string[] }[] {
  const label = GROUP_LABELS[by];
  const isOwed =
    filter.status || by === "status" ? undefined : inArray(invoices.status, ["pending", "approved"]);

  return db
    .select({
      label,
      currency: invoices.currency,
      amounts: sql<string>`group_concat(${invoices.amount}, ' ')`,
    })
    .from(invoices)
    .where(and(toCondition(db, filter), isOwed))
    .groupBy(by === "supplier" ? invoices.nameKey : label, invoices.currency)
    .all()
    .map((group) => ({ ...group, amounts: group.amounts.split(" ") }));
}

function toCondition(db: Db, filter: InvoiceFilter): SQL | undefined {
  const { search, status, payment, held, coded, finding, currency, minAmount, maxAmount } = filter;
  const { issuedFrom, issuedTo, dueBy } = filter;

  const seqs = findMatches(db, { batch: null, search, everyMatch: true })?.matches.map(({ seq }) => seq);
  const amount = sql`cast(${invoices.amount} as real)`;
  const ifDefined = <Value>(
    value: Value | undefined,
    createCondition: (value: Value) => SQL,
  ): SQL | undefined => (value === undefined ? undefined : createCondition(value));

  return and(
    ifDefined(seqs, (values) =>
      inArray(invoices.seq, sql`(select value from json_each(${JSON.stringify(values)}))`),
    ),
    ifDefined(status, (value) => eq(invoices.status, value)),
    ifDefined(payment, (value) =>
      value === "unpaid" ? isNull(invoices.payment) : eq(invoices.payment, value),
    ),
    ifDefined(held, (value) => (value ? isNotNull : isNull)(invoices.hold)),
    ifDefined(coded, (value) => (value ? isNotNull : isNull)(invoices.costCode)),
    ifDefined(
      finding,
      (code) => sql`exists (select 1 from json_each(${invoices.findings}) where value ->> 'code' = ${code})`,
    ),
    ifDefined(currency, (value) => eq(invoices.currency, value.toUpperCase())),
    ifDefined(minAmount, (min) => gte(amount, min)),
    ifDefined(maxAmount, (max) => lte(amount, max)),
    ifDefined(issuedFrom, (from) => gte(invoices.issueDate, from)),
    ifDefined(issuedTo, (to) => lte(invoices.issueDate, to)),
    ifDefined(dueBy, (to) => lte(invoices.effectiveDueDate, to)),
  );
}
