import { expect, test } from "vitest";
import { createCii, createIban } from "../../test/documents.ts";
import { getExceptions, startApp } from "../../test/harness.ts";
import { createPageLines, createPdf } from "../../test/pdfs.ts";

const FIELDS = {
  supplierName: "Example Paper Ltd",
  number: "A-100",
  issueDate: "2026-12-01",
  currency: "EUR",
  iban: createIban(1),
  gross: "119.00",
};

async function setUp() {
  const app = await startApp();
  const runImport = async (request) => (await app.call("import_invoices", request)).data;

  return {
    app,
    runImport,
    importFile: (name, content) => runImport({ paths: [app.writeFile(name, content)] }),
    transcribe: (changes = {}) => runImport({ invoices: [{ ...FIELDS, ...changes }] }),
    getOriginalName: async ({ invoices }) =>
      (await app.call("read_original", { id: invoices[0].id })).data.name,
    countWaitingFiles: async () => (await app.call("list_waiting_files")).data.total,
  };
}

test("a plain PDF waits, exposes its text, and accepts a transcription by fileId", async () => {
  const { app, importFile, transcribe, getOriginalName, countWaitingFiles } = await setUp();
  const imported = await importFile("a.pdf", await createPdf(createPageLines()));
  const [{ fileId }] = imported.waiting;

  expect(imported).toMatchObject({ imported: 0, problems: [], waiting: [{ needs: "transcription" }] });
  expect((await app.call("read_original", { id: fileId })).text).toMatch(/"Total\s*119.00 EUR"/);

  const entered = await transcribe({ fileId });
  const invoice = await app.getInvoice(entered.invoices[0].id);

  expect(getExceptions(invoice)).toEqual([]);
  expect(invoice.findings.map(({ code }) => code)).toContain("transcribed");
  expect([await getOriginalName(entered), await countWaitingFiles()]).toEqual(["a.pdf", 0]);

  const unchanged = { imported: 0, batchId: entered.batchId, waitingCount: 0 };
  expect(await transcribe({ fileId })).toMatchObject(unchanged);
  expect(await app.call("import_invoices", { paths: ["a.pdf"] })).toMatchObject({ data: unchanged });
});

test("a PDF imported later attaches to its transcription and reveals a wrong account", async () => {
  const { app, importFile, transcribe, getOriginalName } = await setUp();
  const first = await transcribe({ iban: createIban(2) });
  expect(await getOriginalName(first)).toBeNull();

  expect(await importFile("other.pdf", await createPdf(createPageLines({ number: "A-1001" })))).toMatchObject(
    {
      waitingCount: 1,
    },
  );
  expect(
    await importFile("reminder.pdf", await createPdf([["Reminder"], ...createPageLines()])),
  ).toMatchObject({
    waitingCount: 1,
  });
  expect(await importFile("a.pdf", await createPdf(createPageLines()))).toMatchObject({
    imported: 0,
    attachedCount: 1,
    waitingCount: 0,
  });

  expect(await getOriginalName(first)).toBe("a.pdf");
  expect(getExceptions(await app.getInvoice(first.invoices[0].id))).toEqual(["block not_in_original"]);
});

test("a transcription finds a PDF that was waiting", async () => {
  const { importFile, transcribe, getOriginalName, countWaitingFiles } = await setUp();
  await importFile("a.pdf", await createPdf(createPageLines()));

  expect([await getOriginalName(await transcribe()), await countWaitingFiles()]).toEqual(["a.pdf", 0]);
});

test("a Factur-X file attaches if its payment details match, and is a duplicate otherwise", async () => {
  const { importFile, transcribe } = await setUp();
  const createFacturX = (options) =>
    createPdf(createPageLines(options), { "factur-x.xml": createCii(options) });
  await transcribe();

  const other = await importFile("b.pdf", await createFacturX({ prepaid: "19.00" }));
  expect(getExceptions(other.invoices[0])).toEqual(["block duplicate"]);
  expect(await importFile("a.pdf", await createFacturX({}))).toMatchObject({ imported: 0, attachedCount: 1 });
});

test("a scan can be attached explicitly, but never replaces an original", async () => {
  const { app, runImport, importFile, transcribe, getOriginalName } = await setUp();
  const entered = await transcribe();
  const { id } = entered.invoices[0];
  const importScan = async (name) => (await importFile(name, await createPdf([[name]]))).waiting[0].fileId;

  await runImport({ attach: { fileId: await importScan("one.pdf"), id } });
  const result = await app.call("import_invoices", { attach: { fileId: await importScan("two.pdf"), id } });

  expect(result.text).toMatch(/never replaced/);
  expect(await getOriginalName(entered)).toBe("one.pdf");
});

test("an invalid transcription is a file error and does not stop the others", async () => {
  const { runImport } = await setUp();
  const invalidFields = [
    { gross: "1.190" },
    { gross: "1,190.00" },
    { gross: null },
    { issueDate: "01/12/2026" },
    { fileId: "doc_1" },
  ];
  const { imported, problems } = await runImport({
    invoices: [{}, ...invalidFields].map((overrides) => ({ ...FIELDS, ...overrides })),
  });

  expect(imported).toBe(1);
  expect(problems.map(({ file, reason }) => `${file} ${reason}`)).toEqual(
    [
      /\[1\].*decimal places/,
      /\[2\].*not a number/,
      /\[3\].*no total/,
      /\[4\].*not a date/,
      /\[5\].*doc_1/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("a dismissed file is restored by its own path, but not by its directory", async () => {
  const { app, runImport, importFile } = await setUp();
  const [{ fileId }] = (await importFile("in/terms.pdf", await createPdf([["Terms"]]))).waiting;
  await app.confirm("dismiss_file", { fileId });

  expect(await runImport({ paths: ["in"] })).toMatchObject({ waitingCount: 0 });
  expect(await runImport({ paths: ["in/terms.pdf"] })).toMatchObject({ waiting: [{ fileId }] });
});
