import type { Db } from "@oriel/core";
import { checkAccount, type AccountCheck } from "../domain/checks/account.ts";
import { checkDuplicate } from "../domain/checks/duplicate.ts";
import {
  checkPages,
  checkTranscription,
  hasPrintedOriginal,
  createTranscribedFinding,
} from "../domain/checks/original.ts";
import { checkSettlement } from "../domain/checks/settlement.ts";
import { checkTotals } from "../domain/checks/totals.ts";
import type { InvoiceFields, Line } from "../domain/document.ts";
import type { Finding } from "../domain/finding.ts";
import type { Policy } from "../domain/policy/policy.ts";
import { getAccountHistory, isTrusted } from "../store/accounts.ts";
import { findDuplicateCandidate } from "../store/duplicates.ts";
import { deriveColumns, type DerivedColumns } from "../store/invoices.ts";
import { getOriginalText } from "../store/originals.ts";
import type { Invoice } from "../store/schema.ts";
import { checkAddressee } from "./check-addressee.ts";

interface CheckInput extends Pick<Invoice, "format" | "fileSeq"> {
  /** Null for a document that is not stored yet. */
  seq: number | null;
  fields: InvoiceFields;
  lines: Line[];
}

interface CheckResult extends AccountCheck {
  derived: DerivedColumns;
}

/** Checks an invoice for internal consistency, and against its original, `policy` and the stored invoices. */
export function runChecks(db: Db, input: CheckInput, policy: Policy | undefined): CheckResult {
  const { seq, fields, lines } = input;
  const derived = deriveColumns(fields);
  const accountCheck = checkAccount(fields, getAccountHistory(db, derived, seq), (account) =>
    isTrusted(db, derived, account),
  );

  const findings = [
    ...checkDuplicate(findDuplicateCandidate(db, { ...derived, account: accountCheck.account }, seq)),
    ...checkSettlement(fields, input.format),
    ...accountCheck.findings,
    ...checkTotals(fields, lines),
    ...checkAddressee(db, fields, policy?.buyer),
    ...checkAgainstOriginal(db, input, accountCheck.account),
  ];

  return { ...accountCheck, derived, findings };
}

export function checkAgainstOriginal(
  db: Db,
  { format, fileSeq, fields }: Omit<CheckInput, "seq" | "lines">,
  account: string | null,
): Finding[] {
  if (!hasPrintedOriginal(format)) return [];

  const text = getOriginalText(db, fileSeq);
  if (format === "facturx") return checkPages(fields, account, text);

  return [
    ...(text ? checkTranscription(fields, account, text) : []),
    createTranscribedFinding(format, fileSeq !== null),
  ];
}
