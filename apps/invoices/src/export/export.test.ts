import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createUbl } from "../../test/documents.ts";
import { startApp } from "../../test/harness.ts";
import { addApprovedInvoices, addPayableInvoices, releaseRun, readSavedFile } from "../../test/payables.ts";
import { DEFAULT_FIELDS } from "../domain/document.ts";
import { MAX_XERO_ROWS } from "../domain/limits.ts";
import { splitForXero } from "./xero.ts";

const XERO_HEADER =
  "*ContactName,EmailAddress,POAddressLine1,POAddressLine2,POAddressLine3,POAddressLine4,POCity,PORegion," +
  "POPostalCode,POCountry,*InvoiceNumber,*InvoiceDate,*DueDate,Total,InventoryItemCode,Description,*Quantity," +
  "*UnitAmount,*AccountCode,*TaxType,TaxAmount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2,Currency";

const XERO_SETTINGS = { accountCode: "400", taxTypes: [{ rate: "19", name: "19% (VAT on Expenses)" }] };

/** For each row of `csv`, the cells of the columns `names`, joined by "|". */
function getCells(csv, ...names) {
  const [header, ...rows] = csv
    .trim()
    .split("\r\n")
    .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/))
    .map((row) => row.map((cell) => cell.replace(/^"|"$/g, "").replaceAll('""', '"')));

  return rows.map((row) => names.map((name) => row[header.indexOf(name)]).join("|"));
}

async function exportFiles(app, options) {
  const { data, text } = await app.confirm("export_bills", options);
  if (!data) throw new Error(text);

  return Promise.all(data.outcome.files.map(({ id }) => readSavedFile(app, id)));
}

async function exportReport(app, args) {
  const { data, text } = await app.call("export_report", args);
  expect(text).toContain(data.path);

  return readFileSync(data.path, "utf8");
}

test("a Xero export has approved bills in Xero's template, with credits negative and formulas escaped", async () => {
  const app = await startApp();
  await app.addInvoice(createUbl({ supplier: "Pending", taxId: null }));

  const [coded, , , held] = await addApprovedInvoices(
    app,
    { supplier: "Müller, Sohn", prepaid: "19.00" },
    { supplier: "=Credit()", credit: true },
    { supplier: "Negative", items: [["Refund", "-1", "100.00"]] },
    { supplier: "Held" },
  );
  await app.call("code_invoices", { ids: [coded.id], costCode: "6815" });
  await app.call("hold_invoices", { ids: [held.id], reason: "Goods are late" });

  const [csv] = await exportFiles(app, { format: "xero", xero: XERO_SETTINGS });

  expect(csv.split("\r\n")[0]).toBe(XERO_HEADER);
  expect(
    getCells(csv, "*ContactName", "*DueDate", "Total", "*UnitAmount", "TaxAmount", "*AccountCode"),
  ).toEqual([
    "Müller, Sohn|2026-12-31|119.00|100.00|19.00|6815",
    "'=Credit()|2026-12-01|-119.00|-100.00|-19.00|400",
    "Negative|2026-12-31|-119.00|-100.00|-19.00|400",
  ]);
  expect(new Set(getCells(csv, "*TaxType", "Currency"))).toEqual(new Set(["19% (VAT on Expenses)|EUR"]));
});

test("each bill is exported once, a repeat warns, and Xero's settings are remembered", async () => {
  const app = await startApp();
  const getWarnings = async (options) =>
    (await app.call("export_bills", options)).data.summary.items[0].warnings;

  await addApprovedInvoices(app, { supplier: "First" });
  expect((await getWarnings({ format: "xero" })).join()).toMatch(/lack an account code.*lack a tax type/);

  await exportFiles(app, { format: "xero", xero: XERO_SETTINGS });
  expect((await app.call("export_bills", { format: "csv" })).text).toContain("No approved bill is waiting");

  await addApprovedInvoices(app, { supplier: "Second", issued: "2026-12-05" });
  const [next] = await exportFiles(app, { format: "xero" });
  expect(getCells(next, "*ContactName", "*AccountCode")).toEqual(["Second|400"]);

  const repeatOptions = { format: "csv", again: true, issuedTo: "2026-12-04" };
  expect(await getWarnings(repeatOptions)).toEqual(["1 bill went out before, and could be booked twice."]);
  expect(getCells((await exportFiles(app, repeatOptions))[0], "Supplier", "Net", "Payable")).toEqual([
    "First|100.00|119.00",
  ]);
});

test("a ticket is rejected if the file's content has changed since the summary", async () => {
  const app = await startApp();
  const [{ id }] = await addApprovedInvoices(app, { supplier: "One" });

  const { ticket } = await app.call("export_bills", { format: "csv" });
  await app.call("code_invoices", { ids: [id], costCode: "6815" });

  expect((await app.call("export_bills", { format: "csv", ticket })).text).toContain("Something has changed");
  expect((await app.call("export_rows")).data.total).toBe(0);
});

test("Xero's files are split at its limit, and two bills that it would merge are kept apart", () => {
  const fields = { ...DEFAULT_FIELDS, number: "1", currency: "EUR", gross: "10.00" };
  const createBill = (number) => ({ nameKey: "ONE", numberKey: String(number), fields });
  const getFileSizes = (bills) => splitForXero(bills).map(({ length }) => length);

  expect(getFileSizes(Array.from({ length: MAX_XERO_ROWS + 1 }, (_, n) => createBill(n)))).toEqual([
    MAX_XERO_ROWS,
    1,
  ]);
  expect(getFileSizes([createBill(1), createBill(1), createBill(2)])).toEqual([2, 1]);
});

test("an invoice report can be filtered, and marks nothing as exported", async () => {
  const app = await startApp();
  await app.addInvoice(createUbl({ supplier: "Pending", taxId: null }));
  await addApprovedInvoices(app, { supplier: "Credit", credit: true });

  const all = await exportReport(app, { report: "invoices" });
  expect(getCells(all, "Supplier", "Status", "Gross")).toEqual([
    "Pending|pending|119.00",
    "Credit|approved|-119.00",
  ]);
  expect(getCells(await exportReport(app, { report: "invoices", status: "pending" }), "Supplier")).toEqual([
    "Pending",
  ]);
  expect((await app.call("export_plan")).data.count).toBe(1);
});

test("the audit trail records the user, actor and channel of each action, and is append-only", async () => {
  const app = await startApp();
  const invoices = await addPayableInvoices(app, { supplier: "One" });
  const { id } = (await releaseRun(await app.startAs("ben"), invoices)).data.outcome.run;

  await readSavedFile(app, id);
  await app.confirm("close_run", { runId: id, status: "paid" });

  const trail = await exportReport(app, { report: "audit_trail" });
  expect(getCells(trail, "Action", "Who", "Actor", "Channel")).toEqual(
    expect.arrayContaining([
      "imported|tester|model|tool",
      "approved|tester|person|view",
      "run_released|ben|person|view",
      "run_downloaded|tester|model|tool",
    ]),
  );
  expect(getCells(trail, "Action", "Subject", "Before", "After")).toContain(
    `run_paid|${id}|{"status":"released"}|{"status":"paid"}`,
  );

  expect(() => app.execute("update oriel_audit set user = 'nobody'")).toThrow("append-only");
  expect(() => app.execute("delete from oriel_audit")).toThrow("append-only");
});
