// Setup steps for payment tests.
import { readFileSync } from "node:fs";
import { createUbl } from "./documents.ts";
import { approve } from "./harness.ts";
import { PAYER } from "./orders.ts";

export const getDateInDays = (days) => Temporal.Now.plainDateISO("UTC").add({ days }).toString();

function assertSuccess({ failed, text }) {
  if (failed) throw new Error(text);
}

/** Imports and approves one invoice for each of `documents`. They have no tax ID, so suppliers differ only by name. */
export async function addApprovedInvoices(app, ...documents) {
  const invoices = [];
  for (const options of documents)
    invoices.push(await app.addInvoice(createUbl({ taxId: null, ...options })));

  const current = await Promise.all(invoices.map(({ id }) => app.getInvoice(id)));
  assertSuccess(await app.decide(...current.map((invoice) => approve(invoice, "Checked"))));

  return invoices;
}

/** Like `addApprovedInvoices`, and also confirms the accounts. */
export async function addPayableInvoices(app, ...documents) {
  const invoices = await addApprovedInvoices(app, ...documents);
  assertSuccess(await app.confirm("trust_accounts", { ids: invoices.map(({ id }) => id) }));

  return invoices;
}

export function releaseRun(app, invoices, overrides?) {
  const ids = invoices.map(({ id }) => id);
  return app.confirm("release_run", { ids, payer: PAYER, executionDate: getDateInDays(1), ...overrides });
}

export async function readSavedFile(app, id) {
  const saved = await app.call("save_file", { id });
  assertSuccess(saved);

  return readFileSync(saved.data.path, "utf8");
}
