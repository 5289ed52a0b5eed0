import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { PDF } from "@libpdf/core";
import { OrielError } from "@oriel/core";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createCii, createUbl } from "../../test/documents.ts";
import { createPageLines, createPdf } from "../../test/pdfs.ts";
import { checkTotals } from "../domain/checks/totals.ts";
import { getAmountOwed } from "../domain/settlement.ts";
import { extractText, parseFile } from "./parse-file.ts";

const SAMPLES = path.join(import.meta.dirname, "../../samples/sample-invoices");

const parseBytes = (bytes, name = "a.pdf") => parseFile({ name, bytes: Buffer.from(bytes) });

test.each(["factur-x.xml", "ZUGFeRD-invoice.xml", "xrechnung.xml", "Invoice 100.XML"])(
  "the XML inside a PDF is read from %s, whatever the page says",
  async (name) => {
    const bytes = await createPdf(createPageLines({ gross: "1.00" }), {
      "hours.xml": "<hours/>",
      [name]: `\ufeff${createCii()}`,
    });

    expect((await parseBytes(bytes)).documents).toMatchObject([
      { format: "facturx", fields: { gross: "119.00" } },
    ]);
    expect(await extractText({ name: "a.pdf", bytes })).toMatch(
      /1\.00 EUR.*fields come from.*Grand Total Amount: 119/s,
    );
  },
);

test("a PDF with only an owner password is parsed, and one with a user password is rejected", async () => {
  const createProtectedPdf = (passwords) =>
    createPdf(createPageLines(), { "factur-x.xml": createCii() }, passwords);

  expect((await parseBytes(await createProtectedPdf({ ownerPassword: "a" }))).documents).toHaveLength(1);
  await expect(parseBytes(await createProtectedPdf({ userPassword: "a" }))).rejects.toThrow(
    /locked with a password/,
  );
});

test.each([
  ["a plain PDF", () => createPdf(createPageLines()), /plain PDF/, true],
  [
    "a PDF with broken XML",
    () => createPdf(createPageLines(), { "factur-x.xml": createCii().slice(0, 999) }),
    /cannot be used.*cut short/,
    true,
  ],
  [
    "a PDF with two invoices inside",
    () => createPdf(createPageLines(), { "a.xml": createCii(), "b.xml": createUbl() }),
    /plain PDF/,
    true,
  ],
  ["a PDF of pictures", () => createPdf([["Scanned on 2026-12-01"]]), /scan/, false],
  ["a photo", () => Buffer.from("\xff\xd8\xff\xe0", "latin1"), /scan/, false],
])("%s requires manual entry", async (_, createFile, reason, hasText) => {
  const { documents, inputRequired: inputRequired, text } = await parseBytes(await createFile());

  expect(documents).toEqual([]);
  expect(inputRequired.reason).toMatch(reason);
  expect(text?.includes("Invoice A-100") ?? false).toBe(hasText);
});

test.each([0, 90, 270])("adjacent columns stay separate on a page rotated by %i degrees", async (angle) => {
  const file = PDF.create();
  const page = file.addPage();
  const [cos, sin] = [Math.cos, Math.sin].map((trigFunction) =>
    Math.round(trigFunction((angle * Math.PI) / 180)),
  );

  const drawText = (text, along, down) => {
    const position = { x: 300 + along * cos + down * sin, y: 400 + along * sin - down * cos };
    page.drawText(text, { ...position, size: 10, font: "Courier", rotate: { angle } });
  };
  drawText("Invoice 4711 of 2026-12-01", 0, 0);
  drawText("12", 0, 20);
  drawText("24.90", 13.5, 20);

  expect((await parseBytes(await file.save())).text).toBe("Invoice 4711 of 2026-12-01\n12 24.90");
});

test("the file type is detected from the content, not the name", async () => {
  expect((await parseBytes(createUbl(), "a.pdf")).documents[0].format).toBe("ubl");
  expect(
    (await parseBytes(await createPdf([], { "factur-x.xml": createCii() }), "a.xml")).documents[0].format,
  ).toBe("facturx");

  await expect(parseBytes("<!doctype html><html><body>Sign in<br></body></html>")).rejects.toThrow(
    /web page/,
  );
  await expect(parseBytes("PK\x03\x04word/document.xml", "a.docx")).rejects.toThrow(/ZIP archive/);
  await expect(parseBytes("", "a.csv")).rejects.toThrow(/is empty/);
});

test("the text of an XML file omits embedded attachments", async () => {
  const attached = `<cbc:EmbeddedDocumentBinaryObject filename="a.pdf">${"QUJD".repeat(2048)}</cbc:EmbeddedDocumentBinaryObject>`;
  const text = await extractText({
    name: "a",
    bytes: Buffer.from(createUbl().replace("<cbc:ID>", `${attached}$&`)),
  });

  expect(text).toContain("[attached file a.pdf of about 6 KB]\n  ID: A-100");
  expect(text).toContain("Payable Amount: 119.00 EUR");
});

test("a mutated sample is parsed or rejected, and never crashes the parser", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});

  const names = readdirSync(SAMPLES).filter((name) => /^(01|02|03|07|10|11|19)/.test(name));
  const inserts = ["", "<", "&", '"', "\0", "-", ",", ";", "\n", "9e999", "\xff", "/", "0".repeat(50)];
  const editArbitrary = fc.record({
    offset: fc.nat(),
    deleteCount: fc.nat(6),
    insert: fc.constantFrom(...inserts),
  });
  const outcomes = new Set();

  const checkMutatedSample = async (name, edits) => {
    let text = readFileSync(path.join(SAMPLES, name), "latin1");
    for (const { offset, deleteCount, insert } of edits) {
      text = text.slice(0, offset % text.length) + insert + text.slice((offset % text.length) + deleteCount);
    }

    try {
      for (const { fields, lines } of (await parseBytes(Buffer.from(text, "latin1"), name)).documents) {
        expect(getAmountOwed(fields)).toMatch(/^-?\d+(\.\d+)?$/);
        checkTotals(fields, lines);
      }
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof OrielError)) throw error;
      outcomes.add("rejected");
    }
  };

  const property = fc.property(
    fc.constantFrom(...names),
    fc.array(fc.noBias(editArbitrary), { minLength: 1, maxLength: 3 }),
    checkMutatedSample,
  );
  await fc.assert(property, { seed: 4, numRuns: 1000 });
  expect(outcomes.size).toBe(2);
});
