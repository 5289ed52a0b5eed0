import { OrielError, type GateContext, type Summary } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { updateMetadata } from "../approval/update-metadata.ts";
import { validateInvoices } from "../approval/validation.ts";
import { formatAccount } from "../domain/account.ts";
import { getBlockingFindings } from "../domain/finding.ts";
import { getPayeeName } from "../domain/identity.ts";
import { MAX_SEPA_NAME, Payer } from "../domain/payer.ts";
import { FORMAT_NAMES } from "../domain/payment-formats.ts";
import { toBankId, getOrderTotal, type PaymentOrder } from "../domain/payment-order.ts";
import { requireInvoice } from "../store/invoices.ts";
import { insertIssuedFile } from "../store/issued-files.ts";
import { insertRun, getLastPayer, RUN_PREFIX } from "../store/runs.ts";
import type { Invoice, Run } from "../store/schema.ts";
import { getRunFormat, createExclusionChecker, EXCLUSION_MESSAGES } from "./exclusions.ts";
import { MAX_DAYS_AHEAD, MAX_RUN_INVOICES } from "./limits.ts";
import { assertValidPayer, normalizePayer } from "./payer.ts";
import { toSepaText } from "./sepa-text.ts";
import { createSepaXml } from "./sepa.ts";
import { createTransferSummaryItem, createTransfer } from "./transfer.ts";
import { createTransfersCsv } from "./transfers-csv.ts";

export const ReleaseRequest = z.object({
  ids: z.array(z.string()).min(1).max(MAX_RUN_INVOICES, `A run pays at most ${MAX_RUN_INVOICES} invoices.`),
  executionDate: z.iso.date().describe("The day on which the bank is to pay"),
  payer: Payer.optional().describe("Needed for the first run. Later runs default to the last payer"),
});

export type ReleaseRequest = z.infer<typeof ReleaseRequest>;

/** A payment run that passed validation and is not stored yet. */
interface PreparedRun {
  order: PaymentOrder;
  invoices: Invoice[];
}

export function prepareRun(
  context: GateContext,
  { ids, executionDate, payer: inputPayer }: ReleaseRequest,
): PreparedRun {
  const invoices = [...new Set(ids)].map((id) => requireInvoice(context, id));
  const getExclusionReason = createExclusionChecker(context.db);

  validateInvoices(invoices, (invoice) => {
    const reason = getExclusionReason(invoice);
    return reason ? EXCLUSION_MESSAGES[reason] : getPayeeNameError(invoice);
  });

  const group = requireSingleGroup(invoices);
  const payer = inputPayer ? normalizePayer(inputPayer) : getLastPayer(context.db, group);
  if (!payer) throw createValidationError("The first run needs the payer's name and account.");

  const order = { ...group, executionDate, payer, transfers: invoices.map(createTransfer) };
  assertValidExecutionDate(executionDate);
  assertValidPayer(order);

  return { order, invoices };
}

export function getReleaseSummary({ order, invoices }: PreparedRun): Summary {
  const { payer, currency, format, executionDate } = order;
  const action = `Release ${counted(invoices.length, "payment")}`;
  const address = Object.values(payer.address ?? {}).filter(Boolean);

  return {
    title: `${action}?`,
    confirm: action,
    facts: [
      { label: "Total", value: { amount: getOrderTotal(order), currency } },
      { label: "Execution date", value: executionDate },
      { label: "File", value: FORMAT_NAMES[format] },
      {
        label: "From",
        value: [payer.name, formatAccount(payer.account), payer.bic ?? [], address].flat().join(", "),
      },
    ],
    items: invoices
      .map((invoice) => ({
        ...createTransferSummaryItem(createTransfer(invoice), currency),
        warnings: getOverrideWarnings(invoice),
      }))
      .sort((a, b) => b.warnings.length - a.warnings.length),
  };
}

export function releaseRun(context: GateContext, { order, invoices }: PreparedRun): Run {
  const { db, ids, user, audit } = context;
  const { transfers, ...terms } = order;
  const id = ids.issue(RUN_PREFIX, { team: true });
  const releasedAt = new Date().toISOString();
  const totals = { count: transfers.length, total: getOrderTotal(order) };

  const run = insertRun(
    db,
    { id, status: "released", ...terms, ...totals, releasedBy: user, releasedAt },
    invoices.map((invoice) => ({ invoiceSeq: invoice.seq, transfer: createTransfer(invoice) })),
  );

  const baseName = `payments-${order.executionDate}-${order.currency}-${toBankId(id).slice(0, 10)}`;
  const file =
    order.format === "sepa"
      ? { name: `${baseName}.xml`, content: createSepaXml(order, id, releasedAt) }
      : { name: `${baseName}.csv`, content: createTransfersCsv(order) };

  insertIssuedFile(db, { id, ...file });
  audit({
    action: "run_released",
    subject: id,
    detail: { actor: "person", after: { status: run.status, ...order } },
  });

  for (const invoice of invoices) {
    updateMetadata(
      context,
      invoice,
      { payment: "in_run", runId: id },
      { action: "added_to_run", actor: "person" },
    );
  }

  return run;
}

function getPayeeNameError(invoice: Invoice): string | null {
  const isEmptyInSepa = getRunFormat(invoice) === "sepa" && !toSepaText(getPayeeName(invoice), MAX_SEPA_NAME);
  return isEmptyInSepa ? "The payee's name has no character that SEPA can carry; edit it." : null;
}

function requireSingleGroup(invoices: Invoice[]): Pick<PaymentOrder, "format" | "currency"> {
  const [first, ...rest] = invoices.map((invoice) => ({
    format: getRunFormat(invoice),
    currency: invoice.currency,
  }));

  if (!first || rest.some(({ format, currency }) => format !== first.format || currency !== first.currency)) {
    throw createValidationError(
      "A run has one currency, and is either all SEPA or all CSV. Release these in separate runs.",
    );
  }

  return first;
}

function assertValidExecutionDate(executionDate: string): void {
  // The user's time zone is unknown, and UTC-12 is the last to start a new day.
  const earliest = Temporal.Now.plainDateISO("-12:00").toString();
  const latest = Temporal.Now.plainDateISO("UTC").add({ days: MAX_DAYS_AHEAD }).toString();

  if (executionDate < earliest)
    throw createValidationError("The execution date has passed. Choose today or a later day.");
  if (executionDate > latest)
    throw createValidationError(`The execution date is over ${MAX_DAYS_AHEAD} days away.`);
}

/** Shows the releasing user which blocking findings an approver overrode. */
function getOverrideWarnings({ findings }: Invoice): string[] {
  return getBlockingFindings(findings).map(({ message }) => `Approved despite: ${message}`);
}

function createValidationError(message: string): OrielError {
  return new OrielError("invalid", `${message} Nothing was changed.`);
}
