import type { Db } from "@oriel/core";
import { and, eq, sql } from "drizzle-orm";
import type { DuplicateCandidate } from "../domain/checks/duplicate.ts";
import { getFullNumber } from "../domain/identity.ts";
import type { DerivedColumns } from "./invoices.ts";
import { prepareOnce } from "./prepared.ts";
import { invoices, type Invoice } from "./schema.ts";

type DuplicateKey = DerivedColumns & Pick<Invoice, "account">;

const SUPPLIER_KEYS = ["taxKey", "nameKey"] as const;

/** Strongest rule first. Each of `keyColumns`, followed by `columns`, is a prefix of an index. */
const MATCH_RULES = [
  { matchType: "number_and_year", keyColumns: SUPPLIER_KEYS, columns: ["numberKey", "kind", "year"] },
  { matchType: "number", keyColumns: SUPPLIER_KEYS, columns: ["numberKey", "kind"] },
  { matchType: "amount_and_date", keyColumns: SUPPLIER_KEYS, columns: ["issueDate", "amount", "currency"] },
  { matchType: "payment", keyColumns: ["account"], columns: ["numberKey", "amount", "currency"] },
] as const;

const statements = prepareOnce((db) =>
  MATCH_RULES.flatMap(({ matchType, keyColumns, columns }) =>
    keyColumns.map((keyColumn) => {
      const conditions = [keyColumn, ...columns].map((column) =>
        eq(invoices[column], sql.placeholder(column)),
      );
      const query = db
        .select()
        .from(invoices)
        .where(and(...conditions))
        .$dynamic();

      return {
        matchType,
        statement: (matchType === "number_and_year" ? query.orderBy(invoices.seq) : query).prepare(),
      };
    }),
  ),
);

/** Returns the stored invoice that best matches `key`. `ownSeq` is the checked invoice, or null if it is not stored yet. */
export function findDuplicateCandidate(
  db: Db,
  key: DuplicateKey,
  ownSeq: number | null,
): DuplicateCandidate | undefined {
  for (const { matchType, statement } of statements(db)) {
    const other =
      ownSeq === null
        ? statement.get(key)
        : statement.all(key).find((invoice) => isCandidate(invoice, ownSeq));

    if (other)
      return { id: other.id, number: getFullNumber(other.fields), issueDate: other.issueDate, matchType };
  }

  return undefined;
}

/** Excludes the invoice itself, and later invoices that are flagged as duplicates and not approved. */
function isCandidate({ seq, status, findings }: Invoice, ownSeq: number): boolean {
  if (seq <= ownSeq) return seq < ownSeq;

  return status === "approved" || !findings.some(({ code }) => code.endsWith("duplicate"));
}

/** The in-memory equivalent of the `findCopies` condition. */
export function isCopy(a: DuplicateKey, b: DuplicateKey): boolean {
  const [{ keyColumns, columns }] = MATCH_RULES;
  const isSame = (column: keyof DuplicateKey): boolean => a[column] !== null && a[column] === b[column];

  return columns.every(isSame) && keyColumns.some(isSame);
}

/** Returns all invoices with the supplier, kind, number and year of `key`, including its own invoice. */
export function findCopies(db: Db, key: DuplicateKey): Invoice[] {
  const copies = statements(db)
    .filter(({ matchType }) => matchType === "number_and_year")
    .flatMap(({ statement }) => statement.all(key));

  return [...new Map(copies.map((copy) => [copy.seq, copy])).values()];
}
