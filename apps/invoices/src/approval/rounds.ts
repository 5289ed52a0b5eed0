import { transaction, type GateContext } from "@oriel/core";
import { createMaybePaidFinding } from "../domain/checks/duplicate.ts";
import { checkEdits } from "../domain/checks/edited.ts";
import type { InvoiceFields } from "../domain/document.ts";
import type { Finding } from "../domain/finding.ts";
import { getIdentityKeys } from "../domain/identity.ts";
import { createRoute } from "../domain/policy/route.ts";
import { deleteAccountHistory, isTrusted, addAccountHistory } from "../store/accounts.ts";
import { listLines, saveInvoice, listUnroutedInvoices, type InvoiceUpdate } from "../store/invoices.ts";
import type { Invoice } from "../store/schema.ts";
import { checkAddressee } from "./check-addressee.ts";
import { recordEvent } from "./history.ts";
import { readPolicy, persistPolicyPath } from "./policy-file.ts";
import { runChecks } from "./run-checks.ts";

const ROUTING_BATCH_SIZE = 500;

/** Restarts approval with `change` applied. Earlier approvals no longer count, but stay in the audit trail. */
export function startNewRound(context: GateContext, invoice: Invoice, change: InvoiceUpdate): Invoice {
  return saveInvoice(context.db, invoice, {
    ...change,
    status: "pending",
    revision: invoice.revision + 1,
    round: invoice.round + 1,
    decision: null,
    route: createRoute(readPolicy(context).policy ?? {}, change.fields ?? invoice.fields),
  });
}

/** Applies `change`, reruns all checks and starts a new approval round. */
export function recheckInvoice(context: GateContext, invoice: Invoice, change: InvoiceUpdate): Invoice {
  const { db } = context;
  const changed = { ...invoice, ...change };

  // Otherwise the account check would accept an account because of this invoice's own outdated history entry.
  const wasRejectedOrVoid = invoice.status === "rejected" || invoice.status === "void";
  const isSamePayee = getPayeeKey(invoice.fields) === getPayeeKey(changed.fields);
  if (wasRejectedOrVoid || !isSamePayee) deleteAccountHistory(db, invoice.seq);

  const lines = listLines(db, invoice, { offset: 0, limit: invoice.lineCount });
  const checkResult = runChecks(db, { ...changed, lines }, readPolicy(context).policy);
  const { derived, account, findings } = checkResult;

  // An `account_changed` finding stays on the invoice until a person confirms the account.
  const isAccountStillUntrusted =
    account !== null && account === invoice.account && !isTrusted(db, derived, account);
  const isSamePayment =
    account === invoice.account &&
    derived.amount === invoice.amount &&
    derived.currency === invoice.currency &&
    derived.settlement === invoice.settlement;

  // The checks cannot reproduce these findings: parser warnings, and a later file's conflict with a transcription.
  const shouldKeep = ({ code, relatedId }: Finding): boolean =>
    code === "reading" ||
    (code === "not_in_original" && relatedId !== undefined && isSamePayment) ||
    (code === "account_changed" &&
      isAccountStillUntrusted &&
      !findings.some((finding) => finding.code === code));

  addAccountHistory(db, { ...derived, seq: invoice.seq }, checkResult);

  return startNewRound(context, invoice, {
    ...change,
    ...derived,
    account,
    findings: [
      ...(changed.maybePaidIn ? [createMaybePaidFinding(changed.maybePaidIn)] : []),
      ...invoice.findings.filter(shouldKeep),
      ...findings,
      ...checkEdits(changed.originalFields, changed.fields),
    ],
  });
}

/** Routes the pending invoices that were imported while the policy was missing or invalid. */
export function assignMissingRoutes(context: GateContext): void {
  const { db } = context;
  const { policy } = readPolicy(context);

  persistPolicyPath(context);
  if (!policy?.steps) return;

  while (listUnroutedInvoices(db, 1).length > 0) {
    transaction(db, () => {
      for (const invoice of listUnroutedInvoices(db, ROUTING_BATCH_SIZE)) {
        const route = createRoute(policy, invoice.fields);
        const findings = [
          ...invoice.findings.filter(({ code }) => code !== "wrong_addressee"),
          ...checkAddressee(db, invoice.fields, policy.buyer),
        ];

        recordEvent(context, saveInvoice(db, invoice, { route, findings }), {
          action: "routed",
          actor: "rule",
          after: { route },
        });
      }
    });
  }
}

function getPayeeKey(fields: InvoiceFields): string {
  const { nameKey, taxKey } = getIdentityKeys(fields);
  return JSON.stringify([nameKey, taxKey, fields.kind, fields.accounts]);
}
