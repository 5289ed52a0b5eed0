import { copyFile, readFile } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createNumberedCsv, startApp } from "../../test/app.ts";

const ROWS = [
  { text: "=SUM(A1)", code: "007", amount: -12.5, day: "2026-01-31", at: "2026-01-31T11:30:00", paid: true },
  { text: 'a "b"; <c> & _x0041_\nd', code: "010", amount: 0.25, day: null, at: null, paid: false },
  { text: "@Zoë", code: null, amount: null, day: "1999-12-31", at: "1999-12-31T23:59:59", paid: null },
];

let app;
let datasetId;

beforeAll(async () => {
  app = await startApp();
  ({ datasetId } = await app.open({ title: "Ledger", rows: ROWS }));
});

afterAll(() => app.dispose());

const exportTable = async (request) => (await app.call("export_table", { datasetId, ...request })).file;

async function reimportFile(file) {
  await copyFile(file.path, path.join(app.files, file.name));

  return app.open({ path: file.name });
}

test.each([
  ["csv", 'amount,text\r\n0.25,"a ""b""; <c> & _x0041_\nd"\r\n-12.5,\'=SUM(A1)\r\n'],
  ["csv-semicolon", 'amount;text\r\n0,25;"a ""b""; <c> & _x0041_\nd"\r\n-12,5;\'=SUM(A1)\r\n'],
])("%s has the requested rows, order and columns, and no formula", async (format, text) => {
  const file = await exportTable({
    format,
    columns: ["amount", "text"],
    sort: [{ column: "amount", descending: true }],
    filters: [{ column: "amount", empty: false }],
  });

  expect(file.name).toBe("Ledger (filtered).csv");
  expect(await readFile(file.path, "utf8")).toBe(`\ufeff${text}`);
});

test("XLSX round-trips its values, and text that looks like a formula stays text", async () => {
  expect((await reimportFile(await exportTable({ format: "xlsx" }))).rows).toEqual(ROWS.map(Object.values));
});

test.each(["csv", "xlsx"])("%s has every row of a table that spans many chunks", async (format) => {
  const table = await app.open({ path: await app.write("numbered.csv", createNumberedCsv(3001)) });
  const file = await exportTable({
    datasetId: table.datasetId,
    format,
    search: "item",
    sort: [{ column: "n", descending: true }],
  });
  const reimported = await reimportFile(file);

  expect([reimported.rowCount, reimported.rows[0]]).toEqual([3001, [3001, "item 3001"]]);
});

test("a cell that is too long for XLSX is rejected, not truncated", async () => {
  const table = await app.open({ rows: [{ id: 1, essay: "x".repeat(40_000) }] });

  await expect(exportTable({ datasetId: table.datasetId, format: "xlsx" })).rejects.toThrow(
    "Cell B2 is longer",
  );
});
