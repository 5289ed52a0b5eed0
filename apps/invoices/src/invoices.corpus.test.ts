import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Big from "big.js";
import { expect, test } from "vitest";
import { getExceptions, startApp } from "../test/harness.ts";

const corpus = path.join(process.env.ORIEL_CORPUS, "invoices");
const expected = JSON.parse(readFileSync(path.join(corpus, "expected.json"), "utf8"));

function getComparableFields(invoice) {
  const textFields = [
    "kind",
    "number",
    "issueDate",
    "dueDate",
    "currency",
    "supplierName",
    "supplierTaxId",
    "iban",
    "lineCount",
  ];
  const amountFields = ["net", "tax", "gross", "payable"];

  return Object.fromEntries([
    ...textFields.map((field) => [field, invoice[field]]),
    ...amountFields.map((field) => [field, invoice[field] && new Big(invoice[field]).toFixed()]),
  ]);
}

const listCorpusFiles = (directory) =>
  readdirSync(path.join(corpus, directory)).map((file) => `${directory}/${file}`);

test("every corpus file parses to its expected fields, and only inconsistent ones get findings", async () => {
  const app = await startApp(corpus);
  const flagged = [];

  for (const entry of expected) {
    const { data, text } = await app.call("import_invoices", { paths: [entry.file] });
    const invoices = await Promise.all(data.invoices.map(({ id }) => app.getInvoice(id)));
    const invoice = invoices.find(({ number }) => number === entry.number);
    expect(invoice, text).toBeDefined();

    const codes = invoice.findings.map(({ code }) => code);
    expect.soft(getComparableFields(invoice), entry.file).toEqual(getComparableFields(entry));
    expect.soft(codes.includes("iban_invalid"), entry.file).toBe(entry.notes.ibanChecksumOk === false);
    expect.soft(codes.includes("already_paid") || !entry.notes.markedPaid, entry.file).toBe(true);
    expect.soft((await app.call("read_original", { id: invoice.id })).data.total).toBeGreaterThan(10);

    const parseFindings = getExceptions(invoice).filter((finding) => /totals|reading|negative/.test(finding));
    expect
      .soft(
        codes.filter((code) => /page_differs|not_compared/.test(code)),
        entry.file,
      )
      .toEqual([]);
    flagged.push(...parseFindings.map((finding) => `${entry.file} ${finding}`));
  }

  expect(flagged).toEqual([
    // It is a corrected invoice, for the whole amount.
    "xrechnung/01.18a-INVOICE_uncefact.xml warning reading",
    // Its lines come to 100.00 and its net is 90.00, with no allowance stated.
    "gobl-ubl/custom-namespace-prefixes.xml block totals_mismatch",
    "ksef/FA_3_Przyklad_1.xml warning totals_mismatch",
    // It is due in instalments.
    "ksef/Fa_3_Przyklad_14.xml warning reading",
    "facturae-fawno/factura-prueba-v1-2-0.xsig warning totals_mismatch",
  ]);
});

test("documents that are not invoices are rejected with a reason", async () => {
  const app = await startApp(corpus);
  const { data } = await app.call("import_invoices", { paths: listCorpusFiles("refuse") });

  expect(data.imported).toBe(0);
  expect(data.problems.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/KSeF receipt.*not an invoice/),
    expect.stringMatching(/purchase order, not an invoice/),
  ]);
});

test("PDFs without usable XML are stored as waiting files with readable text", async () => {
  const app = await startApp(corpus);
  const { data } = await app.call("import_invoices", { paths: listCorpusFiles("transcribe") });

  expect(data).toMatchObject({ imported: 0, problems: [], waitingCount: 2 });

  for (const { fileId, needs } of data.waiting) {
    expect(needs).toBe("transcription");
    expect((await app.call("read_original", { id: fileId })).text).toMatch(
      /Bei Spiel GmbH.* 496[.,]00 €.*IBAN DE88/s,
    );
  }
});

test("the EN 16931 examples are approved in the view, and still are after a restart", async () => {
  const app = await startApp(corpus);
  const host = await app.openHost({ displayMode: "fullscreen" });
  const { frame, result } = await host.call("import_invoices", { paths: ["en16931"] });
  const { batchId, imported } = result.structuredContent;
  expect(imported).toBe(12);

  const checkboxes = frame.getByRole("checkbox", { name: /^Select / });
  await expect.poll(() => checkboxes.count()).toBe(12);
  for (const checkbox of await checkboxes.all()) await checkbox.check();

  await frame.getByRole("button", { name: "Approve 12" }).click();
  await frame.getByRole("textbox", { name: "Reason" }).fill("Examples of the standard");
  await frame.getByRole("button", { name: "Continue" }).click();
  await frame.getByRole("button", { name: "Approve 12 invoices" }).click();
  await frame.getByRole("tab", { name: "Approved 12" }).waitFor();

  await app.restart();
  expect((await app.call("review_invoices", { batchId })).data.counts).toMatchObject({
    pending: 0,
    approved: 12,
  });
});
