import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { createIban, createUbl } from "../../test/documents.ts";
import { approve, startApp } from "../../test/harness.ts";
import { addPayableInvoices, releaseRun } from "../../test/payables.ts";
import { createPdf, createPageLines } from "../../test/pdfs.ts";

const PUBLIC_URL_FLAGS = ["--public-url", "https://invoices.example.com"];

const MISTYPED_FIELDS = {
  supplierName: "Example Paper Ltd",
  number: "A-100",
  issueDate: "2026-12-01",
  currency: "EUR",
  gross: "191.00",
  iban: createIban(1),
};

const AVAILABLE = { link: 200, view: true, disk: true };
const WITHDRAWN = { link: 404, view: false, disk: false };

/** Saves the file of run `id`. `getAvailability` checks its link (on loopback), its view download and its path. */
async function saveCopy(app, tool, id) {
  const { fileId, name, path, url } = (await app.call(tool, { id })).data;
  const link = new URL(new URL(url).pathname, app.url());

  return {
    link,
    getAvailability: async () => ({
      link: (await fetch(link)).status,
      view: !(await app.call("oriel_download", { fileId, name, offset: 0 })).failed,
      disk: existsSync(path),
    }),
  };
}

/** Ann downloads two runs, the first with a mistyped transcription. `app` is a second process on the same data. */
async function createDownloadedRun() {
  const app = await startApp();
  const ann = await app.startAs("ann", PUBLIC_URL_FLAGS);
  const releaseAndGetId = async (invoices) => (await releaseRun(app, invoices)).data.outcome.run.id;

  const { data } = await app.call("import_invoices", { invoices: [MISTYPED_FIELDS] });
  const invoice = await app.getInvoice(data.invoices[0].id);
  await app.decide(approve(invoice));
  await app.confirm("trust_accounts", { ids: [invoice.id] });

  const runId = await releaseAndGetId([invoice]);
  const otherId = await releaseAndGetId(
    await addPayableInvoices(app, { supplier: "Bolt", number: "B", accounts: [createIban(2)] }),
  );
  const copies = [await saveCopy(ann, "save_file", runId), await saveCopy(ann, "download_file", runId)];
  const other = await saveCopy(ann, "save_file", otherId);

  return { app, ann, invoice, runId, copies, other };
}

test.each([
  ["the run is cancelled", ({ app, runId }) => app.confirm("close_run", { runId, status: "cancelled" })],
  ["its account is distrusted", ({ app, invoice }) => app.change("distrust_account", invoice, "Forged")],
  ["an e-invoice contradicts it", ({ app }) => app.addInvoice(createUbl())],
  [
    "a PDF contradicts it",
    async ({ app }) =>
      app.call("import_invoices", { paths: [app.writeFile("late.pdf", await createPdf(createPageLines()))] }),
  ],
])(
  "a run's links and saved copies are withdrawn when %s, by another user in another process",
  async (_, stopRun) => {
    const fixture = await createDownloadedRun();
    const { copies, other } = fixture;
    for (const copy of copies) expect(await copy.getAvailability()).toEqual(AVAILABLE);

    await stopRun(fixture);

    for (const copy of copies) expect(await copy.getAvailability()).toEqual(WITHDRAWN);
    expect(await (await fetch(copies[0].link)).text()).toContain("The file was withdrawn");
    expect(await other.getAvailability()).toEqual(AVAILABLE);
  },
);

test("after its account is trusted again, a run can be saved again, and the copy stays once the run is paid", async () => {
  const { app, ann, invoice, runId, copies } = await createDownloadedRun();
  await app.change("distrust_account", invoice, "A false alarm");
  await app.confirm("trust_accounts", { ids: [invoice.id] });

  const newCopy = await saveCopy(ann, "save_file", runId);
  await app.confirm("close_run", { runId, status: "paid" });
  await app.change("distrust_account", invoice, "Closed since");

  expect([await copies[0].getAvailability(), await newCopy.getAvailability()]).toEqual([
    WITHDRAWN,
    AVAILABLE,
  ]);
});

test("a run that is cancelled while its file is being saved leaves no copy", async () => {
  const { app, ann, runId } = await createDownloadedRun();
  const listFileIds = () => app.query(`select id from oriel_ids where value ->> 'source' = '${runId}'`);
  expect(listFileIds()).toHaveLength(2);

  // Simulates another process that cancels the run between the status check and the creation of the copy.
  app.execute(`
    create trigger cancel after insert on oriel_ids when new.prefix = 'file'
    begin update runs set status = 'cancelled' where id = '${runId}'; end`);

  expect((await ann.call("save_file", { id: runId })).text).toContain("This run was cancelled");
  expect(listFileIds()).toEqual([]);
});
