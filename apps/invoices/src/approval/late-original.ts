// Handles an original file that is imported after its invoice was transcribed.
import { withdrawFiles, type GateContext } from "@oriel/core";
import { toPaymentAccount, quoteAccount } from "../domain/checks/account.ts";
import { isException, type Finding } from "../domain/finding.ts";
import { isCopy } from "../store/duplicates.ts";
import { getInvoiceBySeq, saveInvoice, type InvoiceUpdate } from "../store/invoices.ts";
import { getOriginalName } from "../store/originals.ts";
import type { Invoice } from "../store/schema.ts";
import { recordEvent, type Actor } from "./history.ts";
import { startNewRound } from "./rounds.ts";
import { checkAgainstOriginal } from "./run-checks.ts";
import { isOpen } from "./status-rules.ts";

export function attachOriginal(context: GateContext, invoice: Invoice, fileSeq: number, actor: Actor): void {
  const { db } = context;
  const file = getOriginalName(db, fileSeq);
  const newFindings = checkAgainstOriginal(db, { ...invoice, fileSeq }, invoice.account);
  const findings = invoice.findings.filter(({ code }) => code !== "transcribed");

  const after = addFindings(context, invoice, { fileSeq, findings }, newFindings);

  recordEvent(context, after, {
    action: "attached",
    actor,
    note: newFindings.find(isException)?.message ?? file,
    before: { status: invoice.status, file: null },
    after: { status: after.status, file },
  });
}

/** Blocks `transcriptions` whose payment details differ from their duplicate `imported`: either may be the wrong one. */
export function flagConflictingTranscriptions(
  context: GateContext,
  imported: Invoice,
  transcriptions: Invoice[],
): void {
  for (const { seq } of transcriptions.filter((transcription) => isCopy(transcription, imported))) {
    const invoice = getInvoiceBySeq(context.db, seq);
    const isFlagged = invoice.findings.some(({ code }) => code === "not_in_original");
    const difference = !isFlagged && formatPaymentDifference(invoice, imported);
    if (!difference) continue;

    const message = `A file that came later states this invoice with ${difference}; compare the two, and correct or void the wrong one.`;
    const finding: Finding = { code: "not_in_original", severity: "block", message, relatedId: imported.id };
    const after = addFindings(context, invoice, { findings: invoice.findings }, [finding]);

    recordEvent(context, after, { action: "flagged", actor: "rule", note: message });
  }
}

function formatPaymentDifference(
  { amount, currency, settlement, account }: Invoice,
  imported: Invoice,
): string | null {
  if (amount !== imported.amount || currency !== imported.currency)
    return `${imported.amount} ${imported.currency} to pay`;
  if (settlement === "transfer" && imported.settlement !== settlement) return "another way of paying";
  if (account === null || imported.account === null) return null;

  return imported.fields.accounts.map(toPaymentAccount).includes(account)
    ? null
    : `the account ${quoteAccount(imported.account)}`;
}

/** A warning or block in `newFindings` restarts approval or, if the invoice is in a payment run, stops that run. */
function addFindings(
  context: GateContext,
  invoice: Invoice,
  change: InvoiceUpdate & Pick<Invoice, "findings">,
  newFindings: Finding[],
): Invoice {
  const stopsRun = invoice.payment === "in_run" ? invoice.runId : null;
  const added = newFindings.map((finding) =>
    stopsRun && isException(finding) ? { ...finding, stopsRun } : finding,
  );
  const update = { ...change, findings: [...change.findings, ...added] };

  if (stopsRun && newFindings.some(isException)) withdrawFiles(context, stopsRun);

  return newFindings.some(isException) && isOpen(invoice)
    ? startNewRound(context, invoice, update)
    : saveInvoice(context.db, invoice, update);
}
