// Cases for payment runs and exports of approved invoices.
import type { SavedFile } from "@oriel/core";
import { createInvoice } from "../invoice-files.ts";
import type { Case, Session } from "./case.ts";
import { createCase, INVOICE_COUNTS, limitIterations, LIMITED_ITERATIONS } from "./invoice-fixture.ts";

interface PaymentPlan {
  bills: { id: string }[];
  firstAccounts: string[];
  leftOutCount: number;
}

interface RunResult {
  run: { id: string; status: string; count: number };
}

export function createPaymentCases({ size, call }: Session): Case[] {
  const { approved, bulk, elicited } = INVOICE_COUNTS[size];
  const runIds: string[] = [];

  const getPaymentPlan = (): Promise<PaymentPlan> => call("payment_plan");
  const getAccountArgs = async (maxCount?: number): Promise<object> => ({
    ids: (await getPaymentPlan()).firstAccounts.slice(0, maxCount),
  });
  const isSaved = ({ bytes }: SavedFile): boolean => bytes > 0;
  const hasRows = ({ total }: { total: number }): boolean => total > 0;

  async function getRunArgs(count: number): Promise<object> {
    return {
      ids: (await getPaymentPlan()).bills.slice(0, count).map(({ id }) => id),
      executionDate: new Date(Date.now() + 86_400_000).toISOString().slice(0, 10),
      payer: { name: "Imaginary Bicycles GmbH", account: createInvoice(10_000_000).iban },
    };
  }

  const createReleaseCase = (tool: string, count: number): Case =>
    limitIterations(
      createCase<RunResult>(
        tool,
        () => getRunArgs(count),
        ({ run }) => runIds.push(run.id) > 0 && run.count === count,
      ),
    );
  const createCloseCase = (tool: string, status: string): Case =>
    limitIterations(
      createCase<RunResult>(
        tool,
        () => ({ runId: runIds.shift(), status }),
        ({ run }) => run.status === status,
      ),
    );
  const createExportCase = (tool: string, options: object): Case =>
    limitIterations(
      createCase<{ files: unknown[] }>(
        tool,
        () => options,
        ({ files }) => files.length > 0,
      ),
      1,
    );

  return [
    limitIterations(
      createCase<PaymentPlan>(
        "payment_plan, first after all the approvals",
        () => ({}),
        ({ leftOutCount }) => leftOutCount >= approved,
      ),
      1,
    ),
    createCase<PaymentPlan>(
      "payment_plan, no account confirmed",
      () => ({}),
      ({ firstAccounts }) => firstAccounts.length > 0,
    ),
    createCase("left_out_rows", (iteration) => ({ offset: iteration * 5, limit: 50 }), hasRows),
    limitIterations(
      createCase<{ trusted: number }>(
        "request_account_trust",
        () => getAccountArgs(elicited / 2),
        ({ trusted }) => trusted === elicited / 2,
      ),
    ),
    limitIterations(
      createCase<{ trusted: number }>(
        "trust_accounts",
        () => getAccountArgs(),
        ({ trusted }) => trusted > 0,
      ),
      1,
    ),
    createCase<PaymentPlan>(
      "payment_plan, all payable",
      () => ({}),
      ({ bills }) => bills.length >= bulk,
    ),
    createCase<{ payableCount: number }>(
      "review_payments",
      (iteration) => ({ dueBy: `2026-12-1${iteration}` }),
      ({ payableCount }) => payableCount >= approved * 0.9,
    ),
    createReleaseCase("release_run", bulk),
    createReleaseCase("request_payment_run", elicited),
    createCase("run_rows", () => ({}), hasRows),
    createCase("run_detail", (iteration) => ({ runId: runIds[iteration % LIMITED_ITERATIONS] }), hasRows),
    limitIterations(createCase("save_file", (iteration) => ({ id: runIds[iteration] }), isSaved)),
    limitIterations(createCase("download_file", (iteration) => ({ id: runIds[iteration] }), isSaved)),
    createCloseCase("close_run", "paid"),
    createCloseCase("request_run_closing", "cancelled"),
    limitIterations(
      createCase<{ count: number }>(
        "export_plan",
        () => ({}),
        ({ count }) => count >= approved,
      ),
    ),
    createExportCase("request_bill_export", { format: "csv", issuedTo: "2026-01-20" }),
    createExportCase("export_bills", { format: "xero" }),
    createCase("export_rows", () => ({}), hasRows),
    limitIterations(
      createCase("export_report, invoices", () => ({ report: "invoices" }), isSaved),
      1,
    ),
    limitIterations(
      createCase("export_report, audit trail", () => ({ report: "audit_trail" }), isSaved),
      1,
    ),
  ];
}
