import type { Db } from "@oriel/core";
import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { prepareOnce } from "./prepared.ts";
import { invoices, type Invoice } from "./schema.ts";

type ColumnName = keyof Invoice;

const COLUMNS = getTableColumns(invoices);

// Object.keys returns string[], not the key type.
const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[];

/** One statement for each set of changed columns. A single statement for all columns would rewrite every index. */
const statements = prepareOnce(() => new Map<string, ReturnType<typeof prepareUpdate>>());

function prepareUpdate(
  db: Db,
  names: ColumnName[],
): { run: (values: Record<string, unknown>) => { changes: number } } {
  // A bare placeholder in a JSON column would store null as the text "null".
  const values = Object.fromEntries(names.map((name) => [name, sql`${sql.placeholder(name)}`]));
  const isUnchanged = and(
    eq(invoices.seq, sql.placeholder("expectedSeq")),
    eq(invoices.revision, sql.placeholder("expectedRevision")),
  );

  return db.update(invoices).set(values).where(isUnchanged).prepare();
}

/** Writes the columns that differ between `before` and `after`. Throws if `before.revision` is stale. */
export function updateInvoiceRow(db: Db, before: Invoice, after: Invoice): void {
  // The cached paymentGroup may have been set since `before` was read.
  const names = COLUMN_NAMES.filter((name) => name === "paymentGroup" || after[name] !== before[name]);
  const statement = statements(db).getOrInsertComputed(names.join(), () => prepareUpdate(db, names));

  const values = names.map((name): [ColumnName, unknown] => [
    name,
    after[name] === null ? null : COLUMNS[name].mapToDriverValue(after[name]),
  ]);
  const { changes } = statement.run({
    ...Object.fromEntries(values),
    expectedSeq: before.seq,
    expectedRevision: before.revision,
  });

  if (changes !== 1)
    throw new Error(`Cannot update invoice ${before.id}: revision ${before.revision} is stale.`);
}
