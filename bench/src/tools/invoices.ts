// The invoice app's tools. The store is seeded from a CSV file, and about a third of the invoices are approved.
import path from "node:path";
import type { SavedFile } from "@oriel/core";
import { createInvoice, writeInvoiceList } from "../invoice-files.ts";
import type { AppCases, Case, Session } from "./case.ts";
import {
  createCase,
  INVOICE_COUNTS,
  limitIterations,
  seedInvoices,
  LIMITED_ITERATIONS,
  type InvoiceFixture,
} from "./invoice-fixture.ts";
import { createImportCases, writeImportFiles } from "./invoice-import-cases.ts";
import { createPaymentCases } from "./invoice-payment-cases.ts";
import { createLibraryCases } from "./library-cases.ts";

function createReadCases({ size }: Session, { pending }: InvoiceFixture): Case[] {
  const { stored, approved } = INVOICE_COUNTS[size];
  const pendingCount = stored - approved;
  const getIdArgs = (iteration: number): { id: string } => ({ id: pending[iteration]?.id ?? "" });
  const getSupplier = (iteration: number): string => createInvoice((iteration * 7919) % stored).supplier;

  return [
    createCase<{ matching: number }>(
      "review_invoices",
      () => ({}),
      ({ matching }) => matching === pendingCount,
    ),
    createCase<{ matching: number }>(
      "review_invoices, a common word",
      () => ({ search: "ltd" }),
      ({ matching }) => matching === stored,
    ),
    createCase<{ total: number }>(
      "invoice_rows",
      (iteration) => ({ list: "pending", offset: iteration * 9, limit: 50 }),
      ({ total }) => total === pendingCount,
    ),
    createCase<{ total: number }>(
      "invoice_rows, a common word and a common number with no match",
      () => ({ list: "pending", search: "freight 2026" }),
      ({ total }) => total === 0,
    ),
    createCase<{ matching: number }>(
      "search_invoices, a supplier",
      (iteration) => ({ search: getSupplier(iteration) }),
      ({ matching }) => matching > 0,
    ),
    createCase<{ matching: number }>(
      "search_invoices, amounts and dates",
      (iteration) => ({ minAmount: 130 + iteration, issuedFrom: "2026-03-01" }),
      ({ matching }) => matching > 0,
    ),
    createCase<{ groupCount: number }>(
      "summarise_invoices, by supplier",
      () => ({}),
      ({ groupCount }) => groupCount === stored / 50,
    ),
    createCase<{ groupCount: number }>(
      "summarise_invoices, by month",
      () => ({ by: "due_month" }),
      ({ groupCount }) => groupCount === 12,
    ),
    createCase<{ choices: unknown[] }>(
      "clean_invoices",
      () => ({}),
      ({ choices }) => choices.length === Math.min(200, pendingCount),
    ),
    createCase<{ status: string }>("get_invoice", getIdArgs, ({ status }) => status === "pending"),
    createCase<{ can: string[] }>("invoice_detail", getIdArgs, ({ can }) => can.includes("approve")),
    createCase<{ total: number }>("invoice_history", getIdArgs, ({ total }) => total === 1),
  ];
}

function createWriteCases({ size }: Session, { takePending }: InvoiceFixture): Case[] {
  const { bulk, elicited } = INVOICE_COUNTS[size];
  const takeIds = (): string[] => takePending(bulk).map(({ id }) => id);
  const getDecisionArgs = (count: number, verdict: string): object => ({
    decisions: takePending(count).map((invoice) => ({ ...invoice, verdict, reason: "Checked" })),
  });
  const getVoidArgs = (count: number): object => ({
    action: "void",
    invoices: takePending(count),
    reason: "Cancelled",
  });
  const getCommentArgs = (): object => ({ id: takePending(1)[0]?.id, text: "Delivered in full" });
  const changes = { dueDate: "2027-06-30" };

  const createReportCase = (tool: string, getArgs: () => object, expectedText: string): Case =>
    limitIterations(
      createCase<{ report: string }>(tool, getArgs, ({ report }) => report.includes(expectedText)),
    );
  const createCountCase = (tool: string, getArgs: () => object, expected: number): Case =>
    limitIterations(createCase<{ count: number }>(tool, getArgs, ({ count }) => count === expected));

  return [
    createCase<{ id: string }>("comment_on_invoice", getCommentArgs, ({ id }) => id.startsWith("inv_")),
    createReportCase("add_comment", getCommentArgs, "commented"),
    createCountCase("code_invoices", () => ({ ids: takeIds(), costCode: "4930" }), bulk),
    createReportCase("set_cost_code", () => ({ ids: takeIds(), costCode: "4940" }), `coded ${bulk} `),
    createCountCase("hold_invoices", () => ({ ids: takeIds(), reason: "Not delivered" }), bulk),
    createReportCase("place_hold", () => ({ ids: takeIds(), reason: "Not delivered" }), `put ${bulk} `),
    createCountCase(
      "propose_edits",
      () => ({ edits: takePending(elicited).map((invoice) => ({ ...invoice, changes })) }),
      elicited,
    ),
    createCase<{ choices: unknown[] }>(
      "proposed_invoices",
      () => ({}),
      ({ choices }) => choices.length === elicited * LIMITED_ITERATIONS,
    ),
    createReportCase("edit_invoice", () => ({ ...takePending(1)[0], changes }), "edited 1 "),
    createReportCase("decide_invoices", () => getDecisionArgs(bulk, "approve"), `approved ${bulk} `),
    createReportCase("request_decision", () => getDecisionArgs(elicited, "reject"), `rejected ${elicited} `),
    createReportCase("change_invoices", () => getVoidArgs(bulk), `voided ${bulk} `),
    createReportCase("request_change", () => getVoidArgs(elicited), `voided ${elicited} `),
  ];
}

export const invoiceCases: AppCases = {
  inputDescription:
    "Small: 300 stored invoices, 2 in a bulk action, 5 files in an import. Large: 10,000 stored, 200 in a bulk " +
    "action (20 in an elicitation), 200 XML files or 20 PDFs in an import, and an invoice of 5,000 lines",

  async writeInputs(directory, size) {
    writeInvoiceList(path.join(directory, "invoices.csv"), 0, INVOICE_COUNTS[size].stored);
    await writeImportFiles(directory, size);
  },

  async createCases(session) {
    const fixture = await seedInvoices(session);
    const exportFile = (): Promise<SavedFile> => session.call("export_report", { report: "invoices" });

    return [
      ...createReadCases(session, fixture),
      ...createWriteCases(session, fixture),
      ...createPaymentCases(session),
      ...createImportCases(session),
      ...createLibraryCases(session, { viewCall: ["import_invoices", { paths: ["long.xml"] }], exportFile }),
    ];
  },
};
