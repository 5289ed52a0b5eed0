import { takeWithin, type Db, type GateContext } from "@oriel/core";
import * as z from "zod";
import { getAccountWarnings, getTrustError } from "../approval/trust.ts";
import { getFullNumber, getPayeeName } from "../domain/identity.ts";
import { RUN_FORMATS } from "../domain/payment-formats.ts";
import { RUN_STATUSES } from "../domain/payment-order.ts";
import { truncate } from "../domain/text.ts";
import { getRunFormat, EXCLUSION_MESSAGES, type ExclusionReason } from "../payments/exclusions.ts";
import { MAX_PROMPT_INVOICES } from "../payments/limits.ts";
import type { ExcludedInvoice, PaymentPlan } from "../payments/plan.ts";
import { getRunStopReason } from "../payments/stop-reasons.ts";
import { countRuns, listRuns } from "../store/runs.ts";
import type { Invoice, Run } from "../store/schema.ts";

/** Max serialized length of each list in the structured result. The text result repeats the same content. */
const MAX_LIST_LENGTHS = { payable: 3500, leftOut: 2500, runs: 1500 };
const MAX_GROUPS = 8;

const BillResult = z.object({
  id: z.string(),
  payee: z.string(),
  number: z.string(),
  dueDate: z.string().nullable(),
  amount: z.string(),
  currency: z.string(),
});

const GroupResult = z.object({
  format: z.enum(RUN_FORMATS),
  currency: z.string(),
  count: z.int(),
  total: z.string(),
});

const RunResult = GroupResult.extend({
  id: z.string(),
  status: z.enum(RUN_STATUSES),
  executionDate: z.string(),
  downloaded: z.boolean(),
  stop: z.string().nullable().describe("Why a released run must not go to the bank"),
});

export const PaymentsResult = z.object({
  tab: z.literal("payments"),
  dueBy: z.string().nullable(),
  offset: z.int(),
  groups: z.array(GroupResult).describe("What could be paid now. Each group makes a run of its own"),
  payable: z.array(BillResult.extend({ format: z.enum(RUN_FORMATS) })),
  payableCount: z.int(),
  leftOut: z.array(BillResult.extend({ code: z.string(), reason: z.string() })),
  leftOutCount: z.int(),
  runs: z.array(RunResult).describe("Open runs, and then the latest"),
  runCount: z.int(),
});

export type BillResult = z.infer<typeof BillResult>;
export type GroupResult = z.infer<typeof GroupResult>;
export type RunResult = z.infer<typeof RunResult>;
export type PaymentsResult = z.infer<typeof PaymentsResult>;

interface ExcludedRow extends BillResult {
  code: ExclusionReason;
  reason: string;
  /** Whether this user may confirm its account now. */
  confirmable: boolean;
}

export function createPaymentsResult(
  context: GateContext,
  plan: PaymentPlan,
  { dueBy, offset }: { dueBy?: string; offset: number },
): PaymentsResult {
  const range = { offset, limit: MAX_PROMPT_INVOICES };
  const groups = plan.getGroups();
  const payable = plan
    .listPayable(groups, range)
    .map((invoice) => ({ ...toBillResult(invoice), format: getRunFormat(invoice) }));
  const excluded = plan.listExcluded(range).map((entry) => toExcludedRow(context, entry));
  const runs = listRuns(context.db, range).map((run) => toRunResult(context.db, run));

  return {
    tab: "payments",
    dueBy: dueBy ?? null,
    offset,
    groups: groups.slice(0, MAX_GROUPS),
    payable: takeWithin(payable, MAX_LIST_LENGTHS.payable),
    payableCount: groups.reduce((sum, { count }) => sum + count, 0),
    leftOut: takeWithin(excluded, MAX_LIST_LENGTHS.leftOut),
    leftOutCount: plan.excludedCount,
    runs: takeWithin(runs, MAX_LIST_LENGTHS.runs),
    runCount: countRuns(context.db),
  };
}

export function toBillResult(invoice: Invoice): BillResult {
  const { id, amount, currency, fields } = invoice;
  return {
    id,
    payee: truncate(getPayeeName(invoice), 70),
    number: truncate(getFullNumber(invoice.fields), 40),
    dueDate: fields.dueDate,
    amount,
    currency,
  };
}

export function toExcludedRow(context: GateContext, { invoice, reason: code }: ExcludedInvoice): ExcludedRow {
  const row = { ...toBillResult(invoice), code, reason: EXCLUSION_MESSAGES[code], confirmable: false };
  if (code !== "untrusted") return row;

  const trustError = getTrustError(context, invoice);
  const warnings = getAccountWarnings(context.db, invoice);
  const reason = trustError ? `Its account is not confirmed. ${trustError}` : row.reason;

  return { ...row, reason: [...warnings, reason].join(" "), confirmable: !trustError };
}

export function toRunResult(db: Db, run: Run): RunResult {
  return RunResult.parse({ ...run, downloaded: run.downloadedAt !== null, stop: getRunStopReason(db, run) });
}
