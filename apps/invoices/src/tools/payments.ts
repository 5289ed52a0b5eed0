import { appTool, askTool, gatedTool, pageInput, takePage, tool } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { requiresPasskeyToRelease, requiresPasskeyToTrust } from "../approval/access-policy.ts";
import { setTrust } from "../approval/trust.ts";
import { RUN_FORMATS } from "../domain/payment-formats.ts";
import { closeRun, CloseRunRequest, getCloseRunSummary } from "../payments/close-run.ts";
import {
  validateTrustRequest,
  findBulkTrustCandidates,
  getTrustSummary,
} from "../payments/confirm-accounts.ts";
import { MAX_PROMPT_INVOICES, MAX_RUN_INVOICES } from "../payments/limits.ts";
import { withPaymentPlan } from "../payments/plan.ts";
import { prepareRun, releaseRun, ReleaseRequest, getReleaseSummary } from "../payments/release.ts";
import {
  toBillResult,
  toExcludedRow,
  PaymentsResult,
  createPaymentsResult,
  toRunResult,
} from "../presenters/payments-result.ts";
import { formatClosedRun, formatPaymentsResult, formatRun } from "../presenters/payments-text.ts";
import { countRuns, getLastPayer, listRuns, requireRun, listTransfers } from "../store/runs.ts";

const dueBy = z.iso
  .date()
  .optional()
  .describe("Only invoices due by this day. One with no due date is due when issued");
const createIdsSchema = (maxCount: number): z.ZodArray<z.ZodString> =>
  z.array(z.string()).min(1).max(maxCount).describe("Invoice ids");

const trustAccountsTool = gatedTool({
  description: "Trust the bank accounts on approved invoices, once a person has confirmed them.",
  input: z.object({ ids: createIdsSchema(MAX_RUN_INVOICES) }),
  summary: ({ ids }, context) => getTrustSummary(context, validateTrustRequest(context, ids)),
  passkey: (_, context) => requiresPasskeyToTrust(context),
  commit: ({ ids }, context) => {
    const invoices = validateTrustRequest(context, ids);
    for (const invoice of invoices) setTrust(context, invoice, true, null);

    return {
      trusted: invoices.length,
      report: `The person confirmed ${counted(invoices.length, "bank account")}.`,
    };
  },
});

const releaseRunTool = gatedTool({
  description: "Put approved invoices into a payment run and write its file, once a person has confirmed it.",
  input: ReleaseRequest,
  summary: (input, context) => getReleaseSummary(prepareRun(context, input)),
  passkey: (_, context) => requiresPasskeyToRelease(context),
  commit: (input, context) => {
    const run = toRunResult(context.db, releaseRun(context, prepareRun(context, input)));
    return { run, report: formatRun(run) };
  },
});

const closeRunTool = gatedTool({
  description: "Mark a payment run paid, or cancel it, once a person has confirmed it.",
  input: CloseRunRequest,
  summary: (input, context) => getCloseRunSummary(context, input),
  commit: (input, context) => {
    const run = toRunResult(context.db, closeRun(context, input));
    return { run, report: formatClosedRun(run) };
  },
});

export const paymentTools = {
  review_payments: tool({
    description:
      "Open the Payments tab: the approved invoices that a run would pay, those that it would leave out and why, " +
      "and earlier runs. There a person confirms accounts, releases runs and exports bills.",
    input: z.object({ dueBy, offset: pageInput.offset }),
    output: PaymentsResult,
    view: "Invoices",
    readOnly: true,
    examples: [{}],
    record: () => "payments",
    run: (input, context) =>
      withPaymentPlan(context.db, input.dueBy, (plan) => createPaymentsResult(context, plan, input)),
    text: formatPaymentsResult,
  }),

  trust_accounts: trustAccountsTool,
  release_run: releaseRunTool,
  close_run: closeRunTool,

  request_account_trust: askTool(trustAccountsTool, {
    description: "In a host without views, ask the person to confirm the bank accounts on approved invoices.",
    input: z.object({ ids: createIdsSchema(MAX_PROMPT_INVOICES) }),
    text: ({ report }) => report,
  }),

  request_payment_run: askTool(releaseRunTool, {
    description:
      "In a host without views, ask the person to release a payment run of one group from review_payments.",
    input: ReleaseRequest.extend({ ids: createIdsSchema(MAX_PROMPT_INVOICES) }),
    text: ({ report }) => `${report} Get the file with save_file.`,
  }),

  request_run_closing: askTool(closeRunTool, {
    description: "In a host without views, ask the person to mark a payment run paid, or to cancel it.",
    text: ({ report }) => report,
  }),

  payment_plan: appTool({
    description: "What could be paid now, with the invoices of one group, as many as a run takes.",
    input: z.object({ dueBy, format: z.enum(RUN_FORMATS).optional(), currency: z.string().optional() }),
    readOnly: true,
    run: ({ dueBy, format, currency }, context) =>
      withPaymentPlan(context.db, dueBy, (plan) => {
        const groups = plan.getGroups();
        const group =
          groups.find((candidate) => candidate.format === format && candidate.currency === currency) ??
          groups[0];
        const bills = plan
          .listPayable(group ? [group] : [], { offset: 0, limit: MAX_RUN_INVOICES })
          .map(toBillResult);

        return {
          groups,
          group: group ? { ...group, payer: getLastPayer(context.db, group) } : null,
          bills: takePage(bills, 0).rows,
          firstAccounts: findBulkTrustCandidates(context),
          leftOutCount: plan.excludedCount,
          openRuns: countRuns(context.db, "released"),
        };
      }),
  }),

  left_out_rows: appTool({
    description: "A page of the approved invoices that a run would leave out, each with its reason.",
    input: z.object(pageInput),
    readOnly: true,
    run: (range, context) =>
      withPaymentPlan(context.db, undefined, (plan) => {
        const rows = plan.listExcluded(range).map((entry) => toExcludedRow(context, entry));

        return takePage(rows, plan.excludedCount);
      }),
  }),

  run_rows: appTool({
    description: "A page of payment runs.",
    input: z.object(pageInput),
    readOnly: true,
    run: (range, { db }) =>
      takePage(
        listRuns(db, range).map((run) => toRunResult(db, run)),
        countRuns(db),
      ),
  }),

  run_detail: appTool({
    description: "One payment run, with a page of its payments.",
    input: z.object({ runId: z.string(), ...pageInput }),
    readOnly: true,
    run: ({ runId, offset, limit }, context) => {
      const run = requireRun(context, runId);
      const { payer, releasedBy, closedBy } = run;
      const transfers = listTransfers(context.db, run).slice(offset, offset + limit);

      return {
        ...takePage(transfers, run.count),
        run: { ...toRunResult(context.db, run), payer, releasedBy, closedBy },
      };
    },
  }),
};
