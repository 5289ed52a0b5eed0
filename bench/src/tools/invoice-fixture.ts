// The stored invoices that the invoice app's cases work on, and builders of those cases.
import assert from "node:assert/strict";
import type { Case, Session } from "./case.ts";

export const INVOICE_COUNTS = {
  small: { stored: 300, approved: 100, bulk: 2, elicited: 2 },
  large: { stored: 10_000, approved: 3000, bulk: 200, elicited: 20 },
};

/** Iteration count of a case that consumes invoices or files. */
export const LIMITED_ITERATIONS = 3;

const PAGE_SIZE = 200;

interface InvoiceRevision {
  id: string;
  revision: number;
}

export interface InvoiceFixture {
  pending: InvoiceRevision[];
  /** Removes and returns `count` pending invoices that no case has used. */
  takePending: (count: number) => InvoiceRevision[];
}

export async function seedInvoices({ size, call }: Session): Promise<InvoiceFixture> {
  const { stored, approved, bulk } = INVOICE_COUNTS[size];
  const pending: InvoiceRevision[] = [];

  assert.equal(
    (await call<{ imported: number }>("import_invoices", { paths: ["invoices.csv"] })).imported,
    stored,
  );

  for (let approvedCount = 0; approvedCount < approved; approvedCount += PAGE_SIZE) {
    const { choices } = await call<{ choices: InvoiceRevision[] }>("clean_invoices");
    const decisions = choices
      .slice(0, approved - approvedCount)
      .map(({ id, revision }) => ({ id, revision, verdict: "approve" }));

    await call("decide_invoices", { decisions });
  }

  while (pending.length < 20 * bulk + 100) {
    const { rows } = await call<{ rows: InvoiceRevision[] }>("invoice_rows", {
      list: "pending",
      offset: pending.length,
      limit: PAGE_SIZE,
    });
    pending.push(...rows.map(({ id, revision }) => ({ id, revision })));
  }

  return { pending, takePending: (count) => pending.splice(-count) };
}

export function limitIterations(toolCase: Case, iterations = LIMITED_ITERATIONS): Case {
  return { ...toolCase, iterations };
}

/** Creates a case of one call. `label` is the tool name, optionally followed by a comma and a note. */
export function createCase<Result>(
  label: string,
  getArgs: (iteration: number) => object | Promise<object>,
  isExpected: (result: Result) => boolean,
): Case {
  const [tool = "", note] = label.split(/, (.*)/);

  return {
    tool,
    note,
    async run(timedCall, iteration) {
      const response = await timedCall<Result & { outcome: Result }>(await getArgs(iteration));
      const result = tool.startsWith("request_") ? response.outcome : response;

      if (!isExpected(result)) assert.fail(`${label} returned ${JSON.stringify(result).slice(0, 1000)}`);
    },
  };
}
