import { composeIBAN } from "ibantools";
import { expect, test } from "vitest";
import { createCii, createIban, createUbl } from "../../test/documents.ts";
import { approve, getExceptions, startApp, startAppWithPolicy } from "../../test/harness.ts";
import { addPayableInvoices, releaseRun, readSavedFile } from "../../test/payables.ts";
import { createPdf, createPageLines } from "../../test/pdfs.ts";

const BASE_FIELDS = {
  supplierName: "Example Paper Ltd",
  number: "A-100",
  issueDate: "2026-12-01",
  currency: "EUR",
};
const POLICY = { steps: [{ name: "Manager", approvers: ["ann", "ben"] }] };

async function transcribeInvoice(app, fields) {
  const { data } = await app.call("import_invoices", { invoices: [{ ...BASE_FIELDS, ...fields }] });
  return app.getInvoice(data.invoices[0].id);
}

async function importPlainPdf(app) {
  const paths = [app.writeFile("plain.pdf", await createPdf(createPageLines()))];
  return (await app.call("import_invoices", { paths })).data.waiting[0]?.fileId;
}

test("a duplicate is flagged under another spelling of its supplier, with the first invoice's status", async () => {
  const app = await startApp();
  await releaseRun(app, await addPayableInvoices(app, {}));

  const renamed = await app.addInvoice(createUbl({ supplier: "Example Paper", taxId: null }));
  const unrelated = await app.addInvoice(
    createUbl({ supplier: "Bolt", taxId: null, accounts: [createIban(2)] }),
  );

  expect(getExceptions(renamed)).toEqual(["warning possible_duplicate"]);
  expect(renamed.findings[0].message).toMatch(/same account.*The other one is in a payment run\.$/);
  expect(getExceptions(unrelated)).toEqual([]);
});

test("a Polish account and tax id are the same with and without their country", async () => {
  const app = await startApp();
  const account = composeIBAN({ countryCode: "PL", bban: "000000000000000000000017" });
  const first = await app.addInvoice(createUbl({ taxId: "1234567890", accounts: [account.slice(2)] }));
  const copy = await app.addInvoice(
    createUbl({ supplier: "Przykład", taxId: "PL1234567890", accounts: [account] }),
  );

  expect(first.account).toBe(account);
  expect(getExceptions(copy)).toEqual(["block duplicate"]);
});

test("corrected invoices and unusual payment methods are excluded from bulk approval", async () => {
  const app = await startApp();
  const variants = [{ type: "384" }, { means: "10" }, { means: "68" }];

  for (const [index, createDocument] of [createUbl, createCii].entries()) {
    for (const [day, variant] of variants.entries()) {
      const identity = { number: `N-${index}-${day}`, issued: `2026-1${index}-1${day}` };
      expect(getExceptions(await app.addInvoice(createDocument({ ...variant, ...identity })))).toEqual([
        "warning reading",
      ]);
    }
  }
});

test("a distrusted account is excluded for every supplier, and from bulk confirmation", async () => {
  const app = await startApp();
  const [first, other] = await addPayableInvoices(app, {}, { supplier: "Example Paper", number: "B-1" });
  await app.change("distrust_account", first, "Their mail was hacked");

  const ids = [other.id];
  expect((await app.call("payment_plan")).data).toMatchObject({ groups: [], firstAccounts: [] });
  expect(JSON.stringify((await app.call("trust_accounts", { ids })).data)).toContain("mail was hacked");
  expect((await app.call("get_invoice", { id: other.id })).text).toContain("stopped trusting this account");

  await app.confirm("trust_accounts", { ids });
  expect((await app.call("get_invoice", { id: first.id })).text).not.toContain("stopped trusting");
});

test("voiding cannot bypass an approver's hold", async () => {
  const clerk = await startAppWithPolicy(POLICY);
  const ann = await clerk.startAs("ann");
  const invoice = await clerk.addInvoice(createUbl());
  await ann.call("hold_invoices", { ids: [invoice.id], reason: "Not delivered" });

  expect((await clerk.change("void", invoice, "Tidying")).text).toContain("Only whoever placed the hold");
  expect((await ann.change("void", invoice, "Never came")).failed).toBe(false);
});

test("the user who imported a PDF cannot approve another user's transcription of it", async () => {
  const clerk = await startAppWithPolicy(POLICY);
  const ann = await clerk.startAs("ann");
  const invoice = await transcribeInvoice(clerk, { gross: "119.00", fileId: await importPlainPdf(ann) });

  expect(invoice.waitingFor).toEqual(["ben"]);
  expect((await ann.decide(approve(invoice))).text).toContain("someone else must approve");
});

test("when a total is not transcribed, its components are checked against the original", async () => {
  const app = await startApp();
  const fileId = await importPlainPdf(app);
  const getExceptionsFor = async (fields) =>
    getExceptions(await transcribeInvoice(app, { ...fields, fileId }));

  expect(await getExceptionsFor({ net: "100.00", tax: "19.00" })).toEqual([]);
  expect(await getExceptionsFor({ number: "B", net: "1000.00", tax: "19.00" })).toEqual([
    "block not_in_original",
  ]);
  expect(await getExceptionsFor({ number: "C", gross: "119.00", prepaid: "7.00" })).toEqual([
    "block not_in_original",
  ]);
});

async function approveAndRelease(app, invoice, reason?) {
  await app.decide(approve(invoice, reason));
  await app.confirm("trust_accounts", { ids: [invoice.id] });
  await releaseRun(app, [invoice]);

  return (await app.getInvoice(invoice.id)).runId;
}

test.each([
  ["amount", "a PDF", { gross: "191.00" }, () => createPdf(createPageLines())],
  ["account", "a PDF", { iban: createIban(2) }, () => createPdf(createPageLines())],
  ["currency", "a PDF", {}, () => createPdf(createPageLines({ currency: "USD" }))],
  [
    "amount",
    "Factur-X",
    { gross: "191.00" },
    () => createPdf(createPageLines(), { "factur-x.xml": createCii() }),
  ],
  ["account", "UBL", { iban: createIban(2) }, () => createUbl()],
  ["way of paying", "UBL", {}, () => createUbl({ means: "59" })],
])(
  "a run stops when the %s is contradicted by %s, until it is approved again",
  async (_, __, overrides, createFile) => {
    const app = await startApp();
    const invoice = await transcribeInvoice(app, { gross: "119.00", iban: createIban(1), ...overrides });
    const runId = await approveAndRelease(app, invoice);
    await app.call("import_invoices", { paths: [app.writeFile("late", await createFile())] });

    for (const tool of ["save_file", "download_file"]) {
      expect(await app.call(tool, { id: runId })).toMatchObject({
        failed: true,
        text: expect.stringMatching(/"A-100".*has been contradicted.*Cancel this run/),
      });
    }
    expect((await app.call("run_detail", { runId })).data.run).toMatchObject({
      downloaded: false,
      stop: expect.stringContaining("contradicted"),
    });
    expect((await app.call("review_payments")).text).toMatch(/It is stopped.*has been contradicted/);
    expect(JSON.stringify((await app.call("close_run", { runId, status: "paid" })).data)).toContain(
      "contradicted",
    );

    await app.confirm("close_run", { runId, status: "cancelled" });
    const after = await app.getInvoice(invoice.id);
    expect([after.status, ...getExceptions(after)]).toEqual(["pending", "block not_in_original"]);

    expect(
      await readSavedFile(app, await approveAndRelease(app, after, "The supplier confirmed it")),
    ).toContain("A-100");
  },
);

test("a run is not stopped by a later file that matches its invoice", async () => {
  const app = await startApp();
  const runId = await approveAndRelease(
    app,
    await transcribeInvoice(app, { gross: "119.00", iban: createIban(1) }),
  );
  await app.addInvoice(createUbl());
  await importPlainPdf(app);

  expect(await readSavedFile(app, runId)).toContain("A-100");
});

test("an approved transcription that a later e-invoice contradicts is pending until it is corrected", async () => {
  const app = await startApp();
  const invoice = await transcribeInvoice(app, { gross: "191.00", iban: createIban(1) });
  await app.decide(approve(invoice));
  await app.addInvoice(createUbl());
  await app.change("resubmit", invoice);

  const flagged = await app.getInvoice(invoice.id);
  expect([flagged.status, ...getExceptions(flagged)]).toEqual(["pending", "block not_in_original"]);

  await app.edit(invoice, { gross: "119.00" });
  expect(getExceptions(await app.getInvoice(invoice.id))).toEqual(["warning edited"]);
});

test("an edit strips invisible characters from a name", async () => {
  const app = await startApp();
  const invoice = await app.addInvoice(createUbl());
  await app.edit(invoice, { supplierName: " Bolt\u202e\nLtd\u200b " });

  expect((await app.getInvoice(invoice.id)).supplierName).toBe("Bolt Ltd");
});
