import { OrielError, quoted, withdrawFiles, type GateContext, type Summary } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { updateMetadata } from "../approval/update-metadata.ts";
import { requireInvoice } from "../store/invoices.ts";
import { requireRun, listTransferStates, listTransfers, updateRun } from "../store/runs.ts";
import type { Run } from "../store/schema.ts";
import { getTransferStopReasons } from "./stop-reasons.ts";
import { createTransferSummaryItem } from "./transfer.ts";

export const CloseRunRequest = z.object({
  runId: z.string(),
  status: z.enum(["paid", "cancelled"]).describe("paid: the bank has carried it out. Either is final"),
});

export type CloseRunRequest = z.infer<typeof CloseRunRequest>;

export function getCloseRunSummary(context: GateContext, { runId, status }: CloseRunRequest): Summary {
  const run = requireOpenRun(context, runId);
  const payments = counted(run.count, "payment");

  return {
    ...(status === "paid"
      ? {
          title: `Has the bank made ${run.count === 1 ? "this" : "these"} ${payments}?`,
          confirm: `Mark ${payments} paid`,
        }
      : { title: `Cancel the run of ${payments}?`, confirm: "Cancel the run", danger: true }),
    facts: [
      { label: "Total", value: { amount: run.total, currency: run.currency } },
      { label: "Execution date", value: run.executionDate },
      {
        label: run.downloadedAt ? "The file was downloaded" : "The file was never downloaded",
        value: formatConsequence(run, status),
      },
    ],
    items: listTransferStates(context.db, run)
      .map((state) => ({
        ...createTransferSummaryItem(state.transfer, run.currency),
        warnings: getTransferStopReasons(context.db, state),
      }))
      .sort((a, b) => b.warnings.length - a.warnings.length),
  };
}

export function closeRun(context: GateContext, { runId, status }: CloseRunRequest): Run {
  const { db, user, audit } = context;
  const before = requireOpenRun(context, runId);
  const run = updateRun(db, before, { status, closedBy: user, closedAt: new Date().toISOString() });
  const event = { action: status === "paid" ? "paid" : "run_cancelled", actor: "person" } as const;

  const metadata =
    status === "paid"
      ? { payment: status }
      : { payment: null, runId: null, ...(run.downloadedAt !== null && { maybePaidIn: run.id }) };

  if (status === "cancelled") withdrawFiles(context, run.id);

  audit({
    action: `run_${status}`,
    subject: run.id,
    detail: { actor: "person", before: { status: before.status }, after: { status } },
  });

  for (const { invoiceId } of listTransfers(db, run)) {
    updateMetadata(context, requireInvoice(context, invoiceId), metadata, event);
  }

  return run;
}

function formatConsequence({ downloadedAt }: Run, status: CloseRunRequest["status"]): string {
  if (status === "paid") return "These invoices can never be paid from here again.";

  return downloadedAt
    ? "This does not stop the bank. Each invoice is blocked as maybe paid, until it is approved again with a reason."
    : "The invoices can go into another run. Any that differs from its original must be approved again.";
}

function requireOpenRun(context: GateContext, id: string): Run {
  const run = requireRun(context, id);
  if (run.status === "released") return run;

  const statusText = run.status === "paid" ? "marked paid" : "cancelled";
  throw new OrielError(
    "conflict",
    `This run was already ${statusText} by ${quoted(run.closedBy ?? "", 60)}. Nothing was changed.`,
  );
}
