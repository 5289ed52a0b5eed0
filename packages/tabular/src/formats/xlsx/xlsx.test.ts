import { expect, test } from "vitest";
import { createRow, createWorkbookParts, createZip } from "../../../test/files.ts";
import { readFile } from "../../../test/read.ts";

const readSheets = (sheets, workbookOptions = {}, options = {}) =>
  readFile(createZip(createWorkbookParts(sheets, workbookOptions)), options);
const createStyledCell = (style, value) => `<c s="${style}"><v>${value}</v></c>`;

test.each([
  ["a date", createStyledCell(1, 46053), "2026-01-31"],
  ["a time that is inexact as a double", createStyledCell(2, 46053.479166666664), "2026-01-31T11:30:00"],
  ["a percentage", createStyledCell(3, 0.25), 0.25],
  ["a postcode", createStyledCell(4, 1204), "01204"],
  ["a result with floating-point error", "<c><f>A1*1.19</f><v>119.00000000000001</v></c>", 119],
  ["three decimals", 1.234, 1.234],
  ["a boolean", '<c t="b"><v>1</v></c>', true],
  ["styled text without its phonetic run", '<c t="s"><v>0</v></c>', "Tea\rtime"],
])("reads %s", async (_, cell, value) => {
  const strings = ["<r><t>Tea_x000D_</t></r><r><t>time</t></r><rPh><t>ti</t></rPh>"];
  const { rows } = await readSheets({ One: createRow("id", "value") + createRow(1, cell) }, { strings });

  expect(rows).toEqual([[1, value]]);
});

test("uses the 1904 date system if the workbook does", async () => {
  const { rows } = await readSheets(
    { One: createRow("day") + createRow(createStyledCell(1, 1)) },
    { properties: 'date1904="1"' },
  );

  expect(rows).toEqual([["1904-01-02"]]);
});

test("opens the first visible non-empty sheet, or the one that `sheet` selects", async () => {
  const sheets = { hidden: createRow("a") + createRow(1), Empty: "", Cargo: createRow("b") + createRow(2) };

  expect(await readSheets(sheets)).toMatchObject({
    names: ["b"],
    notesText: expect.stringContaining('"hidden", "Empty"'),
  });
  expect((await readSheets(sheets, {}, { sheet: "HIDDEN" })).names).toEqual(["a"]);
  expect((await readSheets(sheets, {}, { sheet: "3" })).names).toEqual(["b"]);
  await expect(readSheets(sheets, {}, { sheet: "Empty" })).rejects.toThrow("that sheet is empty");
  await expect(readSheets(sheets, {}, { sheet: "Other" })).rejects.toThrow(
    'the file has "hidden", "Empty", "Cargo"',
  );
});

test("notes a formula that has no cached result", async () => {
  const { rows, notesText } = await readSheets({
    One: createRow("a", "b") + createRow(1, 2) + createRow(3, "<c><f>A3*2</f></c>"),
  });

  expect(rows[1]).toEqual([3, null]);
  expect(notesText).toContain("Left 1 formula empty");
});

test("rejects entity declarations, truncated files and other zip archives", async () => {
  const parts = createWorkbookParts({ One: createRow("a") + createRow(1) });
  const partsWithDoctype = { ...parts, "xl/strings.xml": '<!DOCTYPE sst [<!ENTITY a "b">]><sst/>' };

  await expect(readFile(createZip(partsWithDoctype))).rejects.toThrow("document type declaration");
  await expect(readFile(createZip(parts).subarray(0, 300))).rejects.toThrow("damaged or incomplete");
  await expect(readFile(createZip({ "a.csv": "a\n1" }))).rejects.toThrow("not an XLSX workbook");
});
