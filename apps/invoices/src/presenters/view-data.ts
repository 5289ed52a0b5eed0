// The results of the app tools. The model does not receive them.
import type { Db, GateContext } from "@oriel/core";
import { ActionRequest, INVOICE_ACTIONS, type ActionName } from "../approval/actions.ts";
import { getCurrentFindings } from "../approval/current-findings.ts";
import { previewChanges } from "../approval/edit.ts";
import { getHoldError } from "../approval/annotations.ts";
import { getEffectiveRoute } from "../approval/permissions.ts";
import { getDecisionError } from "../approval/validate-decisions.ts";
import { getLockError } from "../approval/status-rules.ts";
import { hasTrustedAccount, getTrustError } from "../approval/trust.ts";
import { formatAccount } from "../domain/account.ts";
import { diffFields } from "../domain/changes.ts";
import type { FieldChange } from "../domain/editable-fields.ts";
import { getBlockingFindings, type Finding } from "../domain/finding.ts";
import { getFullNumber } from "../domain/identity.ts";
import { getOriginalName } from "../store/originals.ts";
import type { Invoice } from "../store/schema.ts";

/** The fields that the view needs to request an action on an invoice. */
export interface SelectedInvoice {
  id: string;
  revision: number;
  blocked: boolean;
}

type RowColumn =
  "status" | "decision" | "hold" | "payment" | "waitingFor" | "amount" | "currency" | "costCode";

export interface InboxRow extends SelectedInvoice, Pick<Invoice, RowColumn> {
  supplierName: string;
  number: string;
  dueDate: string | null;
  findings: Pick<Finding, "code" | "severity">[];
  /** What the proposed edit would change. */
  proposed: FieldChange[];
}

export type InvoiceAction = ActionName | "approve" | "reject" | "edit" | "code" | "hold" | "trust";

export interface InvoiceDetail
  extends
    InboxRow,
    Pick<Invoice, "fields" | "format" | "lineCount" | "route" | "round" | "proposal" | "exportedAt"> {
  findings: Finding[];
  account: string | null;
  trusted: boolean;
  file: string | null;
  /** The fields that differ from the imported values. */
  edits: FieldChange[];
  /** The actions that the user may take now. */
  can: InvoiceAction[];
  /** Why the user cannot approve this pending invoice, or null. */
  bar: string | null;
}

export function toSelectedInvoice({ id, revision, findings }: Invoice): SelectedInvoice {
  return { id, revision, blocked: getBlockingFindings(findings).length > 0 };
}

export function toInboxRow(db: Db, invoice: Invoice): InboxRow {
  const { status, decision, hold, payment, waitingFor, amount, currency, costCode, fields, proposal } =
    invoice;

  return {
    ...toSelectedInvoice(invoice),
    ...{ status, decision, hold, payment, waitingFor, amount, currency, costCode },
    supplierName: fields.supplierName,
    number: getFullNumber(fields),
    dueDate: fields.dueDate,
    findings: getCurrentFindings(db, invoice).map(({ code, severity }) => ({ code, severity })),
    proposed: proposal ? previewChanges(invoice, proposal.changes) : [],
  };
}

export function getInvoiceDetail(context: GateContext, invoice: Invoice): InvoiceDetail {
  const { db } = context;
  const { fields, originalFields, format, lineCount, round, proposal, exportedAt } = invoice;
  const trusted = hasTrustedAccount(db, invoice);
  const approvalError = getDecisionError(context, invoice, "approve");

  const permissions: [InvoiceAction, boolean][] = [
    ["approve", !approvalError],
    ["reject", !getDecisionError(context, invoice, "reject")],
    ["edit", !getLockError(invoice)],
    ["code", true],
    ["hold", !invoice.hold && !getHoldError(invoice)],
    ["trust", !trusted && !getTrustError(context, invoice)],
    ...ActionRequest.shape.action.options.map((name): [InvoiceAction, boolean] => [
      name,
      !INVOICE_ACTIONS[name].getError(context, invoice),
    ]),
  ];

  return {
    ...toInboxRow(db, invoice),
    ...{ fields, format, lineCount, round, proposal, exportedAt, trusted },
    route: getEffectiveRoute(context, invoice),
    findings: getCurrentFindings(db, invoice).map((finding) => ({
      ...finding,
      knownAccounts: finding.knownAccounts?.map(formatAccount),
    })),
    account: invoice.account && formatAccount(invoice.account),
    file: getOriginalName(db, invoice.fileSeq),
    edits: originalFields ? diffFields(originalFields, fields) : [],
    can: permissions.filter(([, isAllowed]) => isAllowed).map(([action]) => action),
    bar: invoice.status === "pending" ? approvalError : null,
  };
}
