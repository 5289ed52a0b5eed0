import { quoted } from "@oriel/core";
import { isValidIBAN } from "ibantools";
import { findFirstIban, looksLikeIban } from "../account.ts";
import type { InvoiceFields } from "../document.ts";
import type { Finding } from "../finding.ts";
import { getSettlement } from "../settlement.ts";

/** The accounts that other invoices of one supplier have named. This does not prove that the supplier owns them. */
export interface AccountHistory {
  /** A few known accounts to show beside a new one. Empty for a new supplier. */
  recentAccounts: string[];
  /** Whether `account` is trusted, or was accepted on an invoice that is neither rejected nor void. */
  isActive(account: string): boolean;
  hasActiveAccount: boolean;
  /** Whether `account` was accepted on an invoice that was later rejected or voided. */
  isRevoked(account: string): boolean;
}

export interface AccountCheck {
  /** The account that a transfer would go to. */
  account: string | null;
  /** The accounts to add to the supplier's account history. */
  accountsToRecord: string[];
  /** False for a changed account, which stays disputed until a person approves the invoice. */
  isActive: boolean;
  findings: Finding[];
}

export function checkAccount(
  fields: InvoiceFields,
  history: AccountHistory,
  isTrusted: (account: string) => boolean,
): AccountCheck {
  const settlement = getSettlement(fields);
  const noAccount = { account: null, accountsToRecord: [], isActive: false };

  // The account on a credit is often the buyer's, stated for the refund.
  if (settlement === "credit") return { ...noAccount, findings: checkIban(findFirstIban(fields.accounts)) };

  const candidates = fields.accounts
    .map(toPaymentAccount)
    .toSorted((a, b) => Number(looksLikeIban(b)) - Number(looksLikeIban(a)));
  const knownAccount = candidates.find(isTrusted) ?? candidates.find((account) => history.isActive(account));
  const account = knownAccount ?? candidates[0];
  if (account === undefined)
    return { ...noAccount, findings: settlement === "transfer" ? [NO_ACCOUNT_FINDING] : [] };

  const findings = checkIban(account);
  const disputed = { account, accountsToRecord: [account], isActive: false };

  if (knownAccount) return { ...disputed, isActive: true, findings };
  if (history.hasActiveAccount)
    return { ...disputed, findings: [createAccountChangedFinding(account, history), ...findings] };
  if (history.recentAccounts.length === 0)
    return { account, accountsToRecord: candidates, isActive: true, findings };

  // The history holds only revoked accounts, and either those or this one may be forged.
  return {
    ...disputed,
    findings: [
      history.isRevoked(account)
        ? REVOKED_ACCOUNT_FINDING
        : createDiffersFromRevokedFinding(account, history),
      ...findings,
    ],
  };
}

/** Converts a Polish domestic account number, as KSeF states it, to its IBAN. Other accounts are unchanged. */
export function toPaymentAccount(account: string): string {
  const polishIban = `PL${account.replace(/[\s-]/g, "")}`;
  return /^PL\d{26}$/.test(polishIban) && isValidIBAN(polishIban) ? polishIban : account;
}

const NO_ACCOUNT_FINDING: Finding = {
  code: "no_account",
  severity: "notice",
  message: "The invoice names no bank account; get one from the supplier before paying.",
};

const REVOKED_ACCOUNT_FINDING: Finding = {
  code: "account_rejected",
  severity: "warning",
  message:
    "This account is known only from an invoice that was rejected or voided; check why before approving.",
};

function createDiffersFromRevokedFinding(account: string, { recentAccounts }: AccountHistory): Finding {
  const message = `The account is ${quoteAccount(account)}, but an invoice that was rejected or voided named ${recentAccounts.map(quoteAccount).join(" or ")}; ask the supplier which is theirs.`;
  return { code: "account_rejected", severity: "warning", message };
}

function createAccountChangedFinding(account: string, history: AccountHistory): Finding {
  const knownAccounts = history.recentAccounts.filter((other) => other !== account);
  const previousAccounts = knownAccounts.map(quoteAccount).join(" or ") || "another";

  return {
    code: "account_changed",
    severity: "block",
    message: `The account is ${quoteAccount(account)}, but this supplier used ${previousAccounts} before; call them on a number you already have before approving.`,
    knownAccounts,
  };
}

function checkIban(account: string | null): Finding[] {
  if (account === null || !looksLikeIban(account) || isValidIBAN(account)) return [];

  const message = `The IBAN ${account} has wrong check digits or a wrong length; ask the supplier for the right one.`;
  return [{ code: "iban_invalid", severity: "warning", message }];
}

/** Formats `account` for a message. A value that is not an IBAN is untrusted text, so it is quoted. */
export function quoteAccount(account: string): string {
  return looksLikeIban(account) ? account : quoted(account, 50);
}
