import assert from "node:assert";
import path from "node:path";
import { createInvoice, writeInvoiceFiles } from "../invoice-files.ts";
import { findInvariantViolations } from "./invoice-invariants.ts";
import { proposeAction, type CallTool } from "./client.ts";
import type { Environment } from "./environment.ts";
import { checkDatabase, getStorePath } from "./store.ts";
import { passThrough, type WriteInterceptor, type Workload } from "./workload.ts";

/** Large enough that an import spans two transactions. */
const FILE_COUNT = 110;
const INVOICES_PER_RUN = 5;

/** Distance between the first invoice numbers of consecutive rounds, so that each has its own suppliers and accounts. */
export const ROUND_STRIDE = 150;

export interface InvoiceRevision {
  id: string;
  revision: number;
}

interface StoredInvoice {
  id: string;
  number: string;
  status: string;
  payment: string | null;
  trusted: number;
}

/** A write request. If it was not acknowledged, it must have been applied to all of its `invoices` or to none. */
interface SentWrite {
  step: string;
  /** Invoice IDs or invoice numbers. */
  invoices: string[];
  acknowledged: boolean;
}

const IS_APPLIED: Record<string, (invoice: StoredInvoice) => boolean> = {
  import: () => true,
  decide_invoices: ({ status }) => status === "approved",
  trust_accounts: ({ trusted }) => trusted === 1,
  release_run: ({ payment }) => payment !== null,
  close_run: ({ payment }) => payment === "paid",
};

const createRange = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);

function createTranscriptions(first: number): { invoices: object[] } {
  const invoices = createRange(first, INVOICES_PER_RUN)
    .map(createInvoice)
    .map(({ supplier, taxId, iban, number, issued, due, net }) => ({
      ...{ supplierName: supplier, supplierTaxId: taxId, iban, number, issueDate: issued, dueDate: due },
      ...{ currency: "EUR", net: String(net), tax: String(net / 5), gross: String(net + net / 5) },
    }));

  return { invoices };
}

export function createDecisionArgs(invoices: InvoiceRevision[], verdict: "approve" | "reject"): object {
  return { decisions: invoices.map(({ id, revision }) => ({ id, revision, verdict, reason: "Checked" })) };
}

export function createPaymentRunArgs(ids: string[]): object {
  const executionDate = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  return { ids, executionDate, payer: { name: "Imaginary Bicycles GmbH", account: createInvoice(1e9).iban } };
}

/** Each round imports invoices, approves `INVOICES_PER_RUN` of them, and pays those in one payment run. */
export function createInvoiceWorkload(environment: Environment): Workload {
  const sentWrites: SentWrite[] = [];
  const interruptedImports: number[] = [];
  let roundCount = 0;
  let lastPaidId = "";

  async function recordWrite<Result>(
    intercept: WriteInterceptor,
    step: string,
    invoices: string[],
    send: () => Promise<Result>,
  ): Promise<Result> {
    const entry = { step, invoices, acknowledged: false };
    sentWrites.push(entry);

    const result = await intercept(step, send);
    entry.acknowledged = true;

    return result;
  }

  async function importTranscriptions(
    call: CallTool,
    intercept: WriteInterceptor,
  ): Promise<InvoiceRevision[]> {
    const first = ROUND_STRIDE * roundCount++;
    const numbers = createRange(first, INVOICES_PER_RUN).map((n) => createInvoice(n).number);
    const { data } = await recordWrite(intercept, "import", numbers, () =>
      call<{ invoices: InvoiceRevision[] }>("import_invoices", createTranscriptions(first)),
    );

    return data.invoices;
  }

  /** An import is atomic per file, not per directory, so the write is recorded only once it is acknowledged. */
  async function importDirectory(call: CallTool, intercept: WriteInterceptor): Promise<InvoiceRevision[]> {
    const resumed = interruptedImports.pop();
    const first = resumed ?? ROUND_STRIDE * roundCount++;
    const directory = path.join(environment.inputDirectory, String(first));
    if (resumed === undefined) writeInvoiceFiles(directory, FILE_COUNT, first);

    try {
      const { data } = await intercept("import", () =>
        call<{ invoices: InvoiceRevision[] }>("import_invoices", { paths: [directory] }),
      );
      const numbers = createRange(first, FILE_COUNT).map((n) => createInvoice(n).number);
      sentWrites.push({ step: "import", invoices: numbers, acknowledged: true });

      return data.invoices.slice(0, INVOICES_PER_RUN);
    } catch (error) {
      interruptedImports.push(first);
      throw error;
    }
  }

  return {
    steps: Object.keys(IS_APPLIED),

    async runRound(call, size, intercept = passThrough) {
      const invoices = await (size === "large" ? importDirectory : importTranscriptions)(call, intercept);
      const ids = invoices.map(({ id }) => id);
      assert.equal(ids.length, INVOICES_PER_RUN);

      async function proposeAndCommit<Outcome>(tool: string, args: object): Promise<Outcome> {
        return recordWrite(intercept, tool, ids, (await proposeAction(call, tool, args))<Outcome>);
      }

      await proposeAndCommit("decide_invoices", createDecisionArgs(invoices, "approve"));
      await proposeAndCommit("trust_accounts", { ids });
      const { run } = await proposeAndCommit<{ run: { id: string } }>(
        "release_run",
        createPaymentRunArgs(ids),
      );
      await proposeAndCommit("close_run", { runId: run.id, status: "paid" });

      lastPaidId = ids[0] ?? "";
    },

    async verifyReads(call) {
      const paidInvoice = await call<{ status: string; number: string }>("get_invoice", { id: lastPaidId });
      assert.equal(paidInvoice.data.status, "approved");

      for (const search of [undefined, paidInvoice.data.number]) {
        const page = await call<{ rows: InvoiceRevision[] }>("invoice_rows", {
          list: "approved",
          limit: 50,
          search,
        });
        assert(page.data.rows.length > 0, "An approved invoice is not listed.");
      }
    },

    exportFile: async (call) => void (await call("export_report", { report: "invoices" })),

    findViolations: () =>
      checkDatabase(getStorePath(environment), (db) => {
        const storedInvoices = db
          .prepare<[], StoredInvoice>(
            `SELECT id, fields ->> 'number' AS number, status, payment,
               account IN (SELECT account FROM trusted_accounts) AS trusted FROM invoices`,
          )
          .all();

        return [...findLostWrites(sentWrites, storedInvoices), ...findInvariantViolations(db)];
      }),
  };
}

function findLostWrites(sentWrites: SentWrite[], storedInvoices: StoredInvoice[]): string[] {
  const byKey = new Map(storedInvoices.flatMap((row) => [row.id, row.number].map((key) => [key, row])));

  return sentWrites.flatMap(({ step, invoices, acknowledged }) => {
    const applied = invoices.flatMap((key) => byKey.get(key) ?? []).filter((row) => IS_APPLIED[step]?.(row));
    if (applied.length === invoices.length || (applied.length === 0 && !acknowledged)) return [];

    const violation = acknowledged ? "was acknowledged and is lost" : "is partially applied";
    return [`${step} ${violation} (${applied.length} of ${invoices.length}, from ${invoices[0]})`];
  });
}
