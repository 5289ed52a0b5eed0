import { takeWithin, type Db } from "@oriel/core";
import * as z from "zod";
import { getCurrentFindings } from "../approval/current-findings.ts";
import { previewChanges } from "../approval/edit.ts";
import { getHistory } from "../approval/history.ts";
import { hasTrustedAccount } from "../approval/trust.ts";
import { findFirstIban } from "../domain/account.ts";
import { KINDS } from "../domain/document.ts";
import { Finding } from "../domain/finding.ts";
import { SETTLEMENTS } from "../domain/settlement.ts";
import { STATUSES } from "../domain/status.ts";
import { listLines } from "../store/invoices.ts";
import { getOriginalName } from "../store/originals.ts";
import type { Invoice } from "../store/schema.ts";

/** Max length of the structured result. Findings, comments and lines fill, in that order, what the fields leave. */
const MAX_RESULT_LENGTH = 9_000;
const MIN_FINDINGS_LENGTH = 1_500;
const MAX_LINES = 50;
const MAX_COMMENTS = 5;

const nullableString = z.string().nullable();
const ActionRecordResult = z.object({ by: z.string(), at: z.string(), reason: nullableString });

export const InvoiceResult = z.object({
  id: z.string(),
  revision: z.int(),
  status: z.enum(STATUSES),
  decision: ActionRecordResult.nullable(),
  hold: ActionRecordResult.nullable(),
  waitingFor: z.array(z.string()).describe("Who can approve it now, under a policy"),
  payment: z.enum(["in_run", "paid"]).nullable(),
  runId: nullableString,
  exportedAt: nullableString,
  costCode: nullableString,
  proposed: z.array(z.string()).describe("The fields with a proposed edit that waits for a person"),
  kind: z.enum(KINDS),
  series: nullableString,
  number: z.string(),
  issueDate: z.string(),
  dueDate: nullableString,
  currency: z.string(),
  supplierName: z.string(),
  supplierTaxId: nullableString,
  buyerName: nullableString,
  iban: nullableString.describe("The first IBAN that the document states"),
  account: nullableString.describe("The account that a transfer would go to"),
  trusted: z.boolean().describe("Whether a person has confirmed that account"),
  paymentReference: nullableString,
  net: nullableString,
  tax: nullableString,
  gross: nullableString,
  payable: nullableString.describe(
    "Like net, tax and gross: an exact decimal, signed as stated; null if unstated",
  ),
  amount: z.string().describe("What is owed; negative for a credit"),
  settlement: z.enum(SETTLEMENTS),
  findings: z.array(Finding.omit({ knownAccounts: true, stopsRun: true })),
  file: nullableString,
  comments: z
    .array(
      z.object({
        user: z.string(),
        actor: z.string().describe("model: you. app: an app tool, whose caller is not verified"),
        at: z.string(),
        note: nullableString,
      }),
    )
    .describe("The latest first"),
  lineCount: z.int(),
  lines: z
    .array(z.object({ description: nullableString, quantity: nullableString, net: nullableString }))
    .describe("The first few"),
});

export type InvoiceResult = z.infer<typeof InvoiceResult>;

export function createInvoiceResult(db: Db, invoice: Invoice): InvoiceResult {
  const { fields, proposal } = invoice;

  const untruncated = InvoiceResult.parse({
    ...fields,
    ...invoice,
    iban: findFirstIban(fields.accounts),
    trusted: hasTrustedAccount(db, invoice),
    proposed: previewChanges(invoice, proposal?.changes ?? {}).map(({ field }) => field),
    findings: getCurrentFindings(db, invoice),
    file: getOriginalName(db, invoice.fileSeq),
    comments: getHistory(db, invoice.id)
      .filter(({ action }) => action === "commented")
      .slice(-MAX_COMMENTS)
      .reverse(),
    lines: listLines(db, invoice, { offset: 0, limit: MAX_LINES }),
  });

  const result: InvoiceResult = { ...untruncated, findings: [], comments: [], lines: [] };
  const getRemainingLength = (): number => MAX_RESULT_LENGTH - JSON.stringify(result).length;

  result.findings = takeWithin(untruncated.findings, Math.max(getRemainingLength(), MIN_FINDINGS_LENGTH));
  result.comments = takeWithin(untruncated.comments, getRemainingLength());
  result.lines = takeWithin(untruncated.lines, getRemainingLength());

  return result;
}
