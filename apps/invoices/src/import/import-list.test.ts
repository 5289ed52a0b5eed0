import { expect, test } from "vitest";
import { getExceptions, startApp } from "../../test/harness.ts";
import { createXlsx } from "../../test/workbooks.ts";

const HEADER = "Supplier,Invoice,Date,Total,Currency\n";
const createRow = (number) => `Acme,${number},2026-12-0${number},${number}0.00,EUR\n`;

test("a list requests a mapping until it is unambiguous, and then imports once", async () => {
  const app = await startApp();
  const runImport = async (request) => (await app.call("import_invoices", request)).data;
  const paths = [app.writeFile("a.csv", "Who,Invoice,Date,Total\nAcme,1,03/12/2026,50.00\n")];

  const [{ fileId, asks }] = (await runImport({ paths })).waiting;
  expect(asks).toEqual(["columns", "dateOrder", "currency"]);

  const partialResult = await runImport({
    mapping: { fileId, columns: { supplierName: "Who" }, currency: "EUR" },
  });
  expect(partialResult.waiting).toMatchObject([{ asks: ["dateOrder"] }]);

  const { invoices } = await runImport({ paths, mapping: { dateOrder: "dmy" } });
  expect(await app.getInvoice(invoices[0].id)).toMatchObject({
    supplierName: "Acme",
    issueDate: "2026-12-03",
  });

  const unchanged = { imported: 0, waitingCount: 0, invoices: [{ id: invoices[0].id }] };
  expect(await runImport({ mapping: { fileId, dateOrder: "mdy" } })).toMatchObject(unchanged);
  expect(await runImport({ paths, mapping: { dateOrder: "mdy" } })).toMatchObject(unchanged);
});

test("a list with appended rows imports only those, and a repeated row is a duplicate", async () => {
  const app = await startApp();
  const importRows = async (...rows) =>
    (
      await app.call("import_invoices", {
        paths: [app.writeFile("a.csv", HEADER + rows.map(createRow).join(""))],
      })
    ).data;

  await importRows(1, 2);
  expect(await importRows(1, 2, 3)).toMatchObject({ imported: 1, repeatedEntries: 2, exceptions: 0 });
  expect((await importRows(1, 2, 3, 3)).invoices.flatMap(getExceptions)).toEqual(["block duplicate"]);
});

test("the selected sheet is the original's text, and the skipped sheets are reported", async () => {
  const app = await startApp();
  const createSheet = (number) => [HEADER, createRow(number)].map((line) => line.trim().split(","));
  const paths = [app.writeFile("a.xlsx", createXlsx({ Paid: createSheet(1), Open: createSheet(2) }))];

  const [{ fileId }] = (await app.call("import_invoices", { paths })).data.waiting;
  const { data } = await app.call("import_invoices", { mapping: { fileId, sheet: "Open" } });

  expect(data.problems).toMatchObject([{ reason: expect.stringMatching(/Only the sheet "Open".*"Paid"/) }]);
  expect((await app.call("read_original", { id: data.invoices[0].id })).text).toContain("Acme | 2");
});
