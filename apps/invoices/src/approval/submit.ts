import type { GateContext } from "@oriel/core";
import type { InvoiceDocument } from "../domain/document.ts";
import type { Finding } from "../domain/finding.ts";
import { createRoute } from "../domain/policy/route.ts";
import { addAccountHistory } from "../store/accounts.ts";
import { insertInvoice, INVOICE_PREFIX } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { recordEvent, type Actor } from "./history.ts";
import { readPolicy, persistPolicyPath } from "./policy-file.ts";
import { runChecks } from "./run-checks.ts";

/** Checks `document` and stores it as a pending invoice. Must be called in a transaction. */
export function submitInvoice(
  context: GateContext,
  document: InvoiceDocument,
  file: { fileSeq: number; addedBy?: string } | null,
  actor: Actor,
): Invoice {
  const { db, ids, user } = context;
  const { format, fields, lines, warnings = [] } = document;
  const fileSeq = file?.fileSeq ?? null;
  const { policy } = readPolicy(context);

  const checkResult = runChecks(db, { seq: null, format, fileSeq, fields, lines }, policy);
  const { derived, account } = checkResult;
  const parserFindings = warnings.map((message): Finding => ({
    code: "reading",
    severity: "warning",
    message,
  }));

  const invoice = insertInvoice(
    db,
    {
      ...derived,
      id: ids.issue(INVOICE_PREFIX, { team: true }),
      account,
      fileSeq,
      format,
      fields,
      findings: [...checkResult.findings, ...parserFindings],
      authors: [...new Set([user, file?.addedBy ?? user])],
      route: createRoute(policy ?? {}, fields),
    },
    lines,
  );

  persistPolicyPath(context);
  addAccountHistory(db, invoice, checkResult);
  recordEvent(context, invoice, { action: "imported", actor, after: { status: invoice.status } });

  return invoice;
}
