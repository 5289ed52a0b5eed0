import type { Db } from "@oriel/core";
import { and, eq, gt, ne, sql } from "drizzle-orm";
import type { ActionRecord } from "../domain/action-record.ts";
import type { AccountCheck, AccountHistory } from "../domain/checks/account.ts";
import type { Finding } from "../domain/finding.ts";
import type { IdentityKeys } from "../domain/identity.ts";
import { clearPaymentGroups } from "./payment-groups.ts";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { accountHistory, invoices, trustedAccounts, withdrawnAccounts } from "./schema.ts";

type Supplier = Pick<IdentityKeys, "nameKey" | "taxKey">;
type HistoryState = (typeof accountHistory.$inferSelect)["state"];

const MAX_RECENT_ACCOUNTS = 3;

const statements = prepareOnce((db) => {
  const params = createPlaceholders("invoiceSeq", "supplierKey", "account", "state");
  const matchesSupplier = and(
    eq(accountHistory.supplierKey, params.supplierKey),
    eq(accountHistory.state, params.state),
  );
  const matchesOtherInvoices = and(matchesSupplier, ne(accountHistory.invoiceSeq, params.invoiceSeq));
  const isTrustedForSupplier = eq(trustedAccounts.supplierKey, params.supplierKey);

  return {
    insert: db
      .insert(accountHistory)
      .values(params)
      .onConflictDoUpdate({
        target: [accountHistory.invoiceSeq, accountHistory.supplierKey, accountHistory.account],
        set: { state: sql`excluded.state` },
      })
      .prepare(),
    find: db
      .select()
      .from(accountHistory)
      .where(and(matchesOtherInvoices, eq(accountHistory.account, params.account)))
      .prepare(),
    firstFindings: db
      .select({ findings: invoices.findings })
      .from(accountHistory)
      .crossJoin(invoices)
      .where(
        and(
          matchesSupplier,
          eq(accountHistory.account, params.account),
          eq(invoices.seq, accountHistory.invoiceSeq),
        ),
      )
      .prepare(),
    next: db
      .select()
      .from(accountHistory)
      .where(and(matchesOtherInvoices, gt(accountHistory.account, params.account)))
      .orderBy(accountHistory.account)
      .prepare(),
    withdrawn: db
      .select()
      .from(withdrawnAccounts)
      .where(eq(withdrawnAccounts.account, params.account))
      .prepare(),
    allTrusted: db
      .select()
      .from(trustedAccounts)
      .where(isTrustedForSupplier)
      .limit(MAX_RECENT_ACCOUNTS)
      .prepare(),
    trusted: db
      .select()
      .from(trustedAccounts)
      .where(and(isTrustedForSupplier, eq(trustedAccounts.account, params.account)))
      .prepare(),
  };
});

/** An account is active only under both the supplier's name and tax ID, so altering one of them hides nothing. */
export function getAccountHistory(db: Db, supplier: Supplier, ownSeq: number | null): AccountHistory {
  const { find, trusted, allTrusted } = statements(db);

  // When the invoice `ownSeq` is rechecked, its own entries count if they are active but not if they are revoked.
  const [excludeNone, excludeSelf] = [0, ownSeq ?? 0];

  const histories = getSupplierKeys(supplier).map((supplierKey) => ({
    supplierKey,
    activeAccounts: [
      ...allTrusted.all({ supplierKey }).map(({ account }) => account),
      ...listDistinctAccounts(db, supplierKey, "stands", excludeNone),
    ],
  }));
  const activeHistories = histories.filter(({ activeAccounts }) => activeAccounts.length > 0);
  const accounts =
    activeHistories.length > 0
      ? activeHistories.flatMap(({ activeAccounts }) => activeAccounts)
      : histories.flatMap(({ supplierKey }) => listDistinctAccounts(db, supplierKey, "fallen", excludeSelf));

  const isActiveFor = (supplierKey: string, account: string): boolean =>
    Boolean(
      find.get({ supplierKey, account, state: "stands", invoiceSeq: excludeNone }) ??
      trusted.get({ supplierKey, account }),
    );

  return {
    recentAccounts: [...new Set(accounts)].slice(0, MAX_RECENT_ACCOUNTS),
    hasActiveAccount: activeHistories.length > 0,
    isActive: (account) =>
      activeHistories.length > 0 &&
      activeHistories.every(({ supplierKey }) => isActiveFor(supplierKey, account)),
    isRevoked: (account) =>
      histories.some(({ supplierKey }) =>
        find.get({ supplierKey, account, state: "fallen", invoiceSeq: excludeSelf }),
      ),
  };
}

/** Skip-scans the index, so that the cost does not depend on how many invoices name each account. */
function listDistinctAccounts(
  db: Db,
  supplierKey: string,
  state: HistoryState,
  invoiceSeq: number,
): string[] {
  const accounts: string[] = [];

  while (accounts.length < MAX_RECENT_ACCOUNTS) {
    const row = statements(db).next.get({ supplierKey, state, invoiceSeq, account: accounts.at(-1) ?? "" });
    if (!row) break;

    accounts.push(row.account);
  }

  return accounts;
}

export function addAccountHistory(
  db: Db,
  invoice: Supplier & { seq: number },
  { accountsToRecord, isActive }: Pick<AccountCheck, "accountsToRecord" | "isActive">,
): void {
  const state = isActive ? "stands" : "disputed";

  for (const supplierKey of getSupplierKeys(invoice)) {
    for (const account of accountsToRecord)
      statements(db).insert.run({ invoiceSeq: invoice.seq, supplierKey, account, state });
  }
}

/** Revokes the active entries of a rejected or voided invoice. */
export function revokeAccountHistory(db: Db, invoiceSeq: number): void {
  db.update(accountHistory)
    .set({ state: "fallen" })
    .where(and(eq(accountHistory.invoiceSeq, invoiceSeq), eq(accountHistory.state, "stands")))
    .run();
}

/** Deletes the entries of an invoice whose supplier or account was edited. */
export function deleteAccountHistory(db: Db, invoiceSeq: number): void {
  db.delete(accountHistory).where(eq(accountHistory.invoiceSeq, invoiceSeq)).run();
}

/** Returns the findings of the first invoice that recorded `account`, for the supplier's name and for its tax ID. */
export function getFirstInvoiceFindings(db: Db, supplier: Supplier, account: string): Finding[] {
  return getSupplierKeys(supplier).flatMap(
    (supplierKey) =>
      statements(db).firstFindings.get({ supplierKey, account, state: "stands" })?.findings ?? [],
  );
}

/** Trust applies to the name and tax ID together: an invoice that matches only one of them is not trusted. */
export function isTrusted(db: Db, supplier: Supplier, account: string): boolean {
  return getSupplierKeys(supplier).every((supplierKey) =>
    statements(db).trusted.get({ supplierKey, account }),
  );
}

export function saveTrust(db: Db, supplier: Supplier, account: string): void {
  const rows = getSupplierKeys(supplier).map((supplierKey) => ({ supplierKey, account }));
  db.insert(trustedAccounts).values(rows).onConflictDoNothing().run();
  db.delete(withdrawnAccounts).where(eq(withdrawnAccounts.account, account)).run();
  clearPaymentGroups(db, account);
}

/** Removes trust in `account` for all supplier keys, because each spelling of a name is confirmed separately. */
export function removeTrust(db: Db, account: string, withdrawal: ActionRecord): void {
  db.delete(trustedAccounts).where(eq(trustedAccounts.account, account)).run();
  db.insert(withdrawnAccounts)
    .values({ account, withdrawal })
    .onConflictDoUpdate({ target: withdrawnAccounts.account, set: { withdrawal } })
    .run();
  clearPaymentGroups(db, account);
}

/** Returns who withdrew trust in `account`, or undefined if nobody did or it was confirmed again. */
export function findTrustWithdrawal(db: Db, account: string): ActionRecord | undefined {
  return statements(db).withdrawn.get({ account })?.withdrawal;
}

function getSupplierKeys({ nameKey, taxKey }: Supplier): string[] {
  return taxKey === null ? [`name:${nameKey}`] : [`name:${nameKey}`, `tax:${taxKey}`];
}
