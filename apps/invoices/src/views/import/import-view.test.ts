import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createIban, createUbl } from "../../../test/documents.ts";
import { startApp } from "../../../test/harness.ts";

async function openView(request, options = {}) {
  const app = await startApp();
  const host = await app.openHost(options);
  const view = await host.call(request ? "import_invoices" : "review_invoices", request ?? {});
  const { frame } = view;

  return {
    app,
    host,
    view,
    frame,
    clickButton: (name) => frame.getByRole("button", { name, exact: true }).click(),
    clickTab: (name) => frame.getByRole("tab", { name }).click(),
    getPending: async () => (await app.call("review_invoices")).data.invoices,
  };
}

const PLAIN_PDF_IMPORT = { paths: ["sample-plain-pdfs"] };

test("added files are imported, and one in another encoding is imported once its encoding is picked", async () => {
  const { host, view, frame, clickButton, clickTab, getPending } = await openView();
  const createFile = (name, buffer) => ({ name, mimeType: "text/xml", buffer });

  await frame
    .locator("input[type=file]")
    .setInputFiles([
      createFile("a.xml", Buffer.from(createUbl())),
      createFile("b.xml", Buffer.from(createUbl({ supplier: "Müller", taxId: null }), "latin1")),
      createFile("c.pdf", Buffer.from("%PDF-1.4")),
    ]);
  await clickTab(/^Failed 2/);
  await frame.getByText("The PDF is cut short").waitFor();
  expect(await view.axe()).toEqual([]);

  await clickButton("Read again: b.xml");
  await expect
    .poll(async () => (await getPending()).map(({ supplierName }) => supplierName).sort())
    .toEqual(["Example Paper Ltd", "Müller"]);
  await expect.poll(async () => (await host.modelContext()).at(-1)).toContain("Müller");
  expect(await host.errors()).toEqual([]);
});

test("a scan is opened and entered manually, and a validation error keeps the form's values", async () => {
  const { app, host, view, frame, clickButton, clickTab, getPending } = await openView(PLAIN_PDF_IMPORT);
  await clickTab(/^To enter/);
  await clickButton("Key in: hens-teeth-scan.pdf");

  await clickButton("Open file");
  const saved = await frame.locator("code").textContent();
  expect(readFileSync(saved)).toEqual(
    readFileSync(new URL("../../../samples/sample-plain-pdfs/hens-teeth-scan.pdf", import.meta.url)),
  );

  const values = {
    "Supplier *": "Hen's Teeth",
    "Number *": "HT-0077",
    "Issued *": "2026-12-19",
    "Gross *": "4,902",
    "Currency *": "eur",
    Account: createIban(7),
  };
  for (const [label, value] of Object.entries(values))
    await frame.getByLabel(label, { exact: true }).fill(value);
  await clickButton("Continue");
  await frame.getByRole("alert").getByText('Gross "4,902" is not a number').waitFor();
  expect(await view.axe()).toEqual([]);

  await frame.getByLabel("Gross *").fill("490,28");
  await frame.getByLabel("Gross *").press("Enter");
  await expect.poll(getPending).toHaveLength(1);

  expect(await app.getInvoice((await getPending())[0].id)).toMatchObject({
    gross: "490.28",
    currency: "EUR",
    iban: createIban(7),
  });
  expect(await host.errors()).toEqual([]);
});

test("a list's ambiguities are resolved in the mapping form", async () => {
  const { app, view, frame, clickButton, clickTab, getPending } = await openView(PLAIN_PDF_IMPORT, {
    theme: "dark",
    displayMode: "fullscreen",
  });
  await clickTab(/^To enter/);
  await clickButton("Map fields: odd-columns.csv");
  await frame.getByText("Who | Our ref").waitFor();

  const selectOption = (name, value) => frame.getByRole("combobox", { name }).selectOption(value);
  const columns = {
    Supplier: "Who",
    Number: "Our ref",
    Issued: "When",
    Gross: "How much",
    Account: "Pay into",
  };
  for (const [field, column] of Object.entries(columns)) await selectOption(`${field} column`, column);
  await frame.getByLabel("Currency of rows").fill("EUR");
  expect(await view.axe()).toEqual([]);
  await clickButton("Continue");

  await selectOption("Dates", "dmy");
  await clickButton("Continue");
  await expect.poll(getPending).toHaveLength(2);

  const { id } = (await getPending()).find(({ number }) => number === "WT-7731");
  expect(await app.getInvoice(id)).toMatchObject({ issueDate: "2026-12-04", gross: "1240.00" });
});

test("a plain PDF goes to the assistant by its id, or is dismissed with a confirmation", async () => {
  const { host, frame, clickButton, clickTab } = await openView(PLAIN_PDF_IMPORT, { width: 360 });
  await clickTab(/^To enter/);

  await clickButton("Ask the assistant: snake-oil.pdf");
  await expect.poll(() => host.messages()).toEqual([expect.stringMatching(/transcribe .* doc_\w+\.$/)]);

  await clickButton("Key in: snake-oil.pdf");
  await frame.getByText("Invoice SO-3318").waitFor();
  await frame.getByLabel("Supplier *").press("Escape");

  await clickButton("Dismiss: snake-oil.pdf");
  await clickButton("Dismiss file");
  await frame.getByRole("tab", { name: "To enter 2" }).waitFor();
});
