import { OrielError } from "@oriel/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createCii, createIban, createUbl } from "../../../test/documents.ts";
import { checkTotals } from "../../domain/checks/totals.ts";
import { parseXmlInvoices } from "./parse-invoices.ts";

const parseInvoice = (content, encoding?) => parseXmlInvoices(Buffer.from(content), encoding)[0];
const setDeclaredEncoding = (encoding, xml) => xml.replace("UTF-8", encoding);

describe.each([createUbl, createCii])("$name", (createXml) => {
  test("parses the stated fields", () => {
    const { fields, lines } = parseInvoice(createXml({ prepaid: "19.00", payee: "Some Factor" }));

    expect(fields).toMatchObject({
      kind: "invoice",
      number: "A-100",
      issueDate: "2026-12-01",
      dueDate: "2026-12-31",
      currency: "EUR",
      supplierName: "Example Paper Ltd",
      supplierTaxId: "DE000000001",
      buyerName: "Imaginary Bicycles GmbH",
      payeeName: "Some Factor",
      accounts: [createIban(1)],
      net: "100.00",
      taxes: [{ rate: "19", base: "100.00", tax: "19.00" }],
      tax: "19.00",
      gross: "119.00",
      payable: "100.00",
    });
    expect(lines).toEqual([
      { description: "Paper", quantity: "2", unitPrice: "50.00", taxRate: "19", net: "100.00", counts: true },
    ]);
  });

  test.each([
    ["other prefixes", (xml) => xml.replace(/\b(cbc|ram)\b/g, "x")],
    ["blank lines above the declaration", (xml) => `\r\n\r\n${xml}`],
    ["Windows line ends and a byte order mark", (xml) => `\ufeff${xml.replaceAll("\n", "\r\n")}`],
    ["CDATA and comments", (xml) => xml.replace("Example Paper", "<![CDATA[Example]]><!-- a -->\n Paper")],
    ["signed and padded amounts", (xml) => xml.replaceAll(">119.00<", "> +119.00 <")],
    [
      "a printed IBAN",
      (xml) => xml.replace(createIban(1), `IBAN ${createIban(1).toLowerCase().replace(/..../g, "$& ")}`),
    ],
    ["a direction override", (xml) => xml.replace("Paper Ltd", "\u202ePaper Ltd")],
    ["UTF-16", (xml) => Buffer.from(`\ufeff${setDeclaredEncoding("UTF-16", xml)}`, "utf16le")],
    ["UTF-8 that claims to be UTF-16", (xml) => setDeclaredEncoding("utf-16", xml)],
    [
      "an SBDH envelope",
      (xml) =>
        `<StandardBusinessDocument xmlns="http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader">
        <StandardBusinessDocumentHeader/>${xml.replace(/<\?.*\?>/, "")}</StandardBusinessDocument>`,
    ],
  ])("parses identically with %s", (_, transform) => {
    expect(parseInvoice(transform(createXml()))).toEqual(parseInvoice(createXml()));
  });

  test("uses the declared encoding, and requires `encoding` if the bytes are invalid", () => {
    const xml = createXml({ supplier: "M\xfcller \x96 \x80" });

    expect(
      parseInvoice(Buffer.from(setDeclaredEncoding("windows-1252", xml), "latin1")).fields.supplierName,
    ).toBe("Müller – €");
    expect(() => parseInvoice(Buffer.from(xml, "latin1"))).toThrow(/not valid UTF-8.*encoding/);
    expect(parseInvoice(Buffer.from(xml, "latin1"), "cp1252").fields.supplierName).toBe("Müller – €");
  });

  test("distinguishes credit notes from invoices by type code", () => {
    const kinds = ["380", "381", "384", "389", "261"].map(
      (type) => parseInvoice(createXml({ type })).fields.kind,
    );

    expect(kinds).toEqual(["invoice", "credit_note", "invoice", "invoice", "credit_note"]);
    expect(parseInvoice(createXml({ credit: true }))).toMatchObject({
      fields: { kind: "credit_note" },
      lines: [{ quantity: "2" }],
    });
  });

  test.each([
    [{ payable: "1.190,00" }, /PayableAmount "1.190,00" on line \d+ is not a number/],
    [{ payable: "9".repeat(41) }, /at most 40 characters/],
    [{ issued: "2026-02-30" }, /is not a date/],
    [{ issued: "01/02/2026" }, /"01\/02\/2026".*is not a date/],
    [{ number: " " }, /states no number/],
    [{ supplier: null }, /states no supplier name/],
    [{ supplier: "x".repeat(301) }, /limit of 300 characters/],
    [{ currency: "EURO" }, /currency is not a code/],
    [{ accounts: Array.from({ length: 51 }, (_, n) => createIban(n)) }, /limit of 50 bank accounts/],
  ])("rejects invalid value %# with a reason", (options, message) => {
    expect(() => parseInvoice(createXml(options))).toThrow(message);
  });

  test("rejects a file truncated at any offset", async () => {
    const xml = createXml().trim();

    await fc.assert(
      fc.property(fc.nat(xml.length - 1), (length) => {
        expect(() => parseInvoice(xml.slice(0, length))).toThrow(OrielError);
      }),
      { seed: 2 },
    );
  });
});

test("both syntaxes give the same invoice, and a consistent one adds up", async () => {
  const price = fc.integer({ min: -1e9, max: 1e9 }).map((cents) => (cents / 100).toFixed(2));
  const text = fc.string({ unit: "grapheme-composite", maxLength: 30 }).map((rest) => `A<&${rest}`);
  const invoice = fc.record({
    supplier: text,
    number: text,
    rate: fc.constantFrom("0", "5.5", "19"),
    items: fc.array(fc.tuple(text, fc.nat(999).map(String), price), { minLength: 1 }),
  });

  await fc.assert(
    fc.property(invoice, (options) => {
      const { fields, lines } = parseInvoice(createUbl(options));

      expect(parseInvoice(createCii(options))).toEqual({ format: "cii", fields, lines, warnings: [] });
      expect(checkTotals(fields, lines)).toEqual([]);
    }),
    { seed: 3 },
  );
});

test("a tax total in another currency is ignored, and a time zone does not shift a date", () => {
  const foreign = '<cac:TaxTotal><cbc:TaxAmount currencyID="SEK">210</cbc:TaxAmount></cac:TaxTotal>';
  const { fields } = parseInvoice(
    createUbl({ issued: "2026-12-01+13:00" }).replace("<cac:TaxTotal>", `${foreign}$&`),
  );

  expect(fields).toMatchObject({ tax: "19.00", issueDate: "2026-12-01" });
});

test("third-party amounts add to the payable, and a pro forma invoice gets a warning", () => {
  const charge =
    "<ram:SpecifiedFinancialAdjustment><ram:ActualAmount>6</ram:ActualAmount></ram:SpecifiedFinancialAdjustment>";
  const xml = createCii({ payable: "125.00", type: "325" }).replace(
    "</ram:ApplicableHeaderTradeSettlement>",
    `${charge}$&`,
  );
  const { fields, lines, warnings } = parseInvoice(xml);

  expect(checkTotals(fields, lines)).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining("pro forma")]);
});

test("a subtotal row is listed but not counted", () => {
  const xml = createCii({
    items: [
      ["Group", "1", "5"],
      ["Part", "1", "5"],
    ],
  });
  const group = "$&<ram:LineStatusReasonCode>GROUP</ram:LineStatusReasonCode>";

  expect(parseInvoice(xml.replace("</ram:LineID>", group)).lines.map(({ counts }) => counts)).toEqual([
    false,
    true,
  ]);
});

test.each([
  ["", /is empty/],
  ["number;amount\n1;2", /is not XML/],
  ['<Faktura xmlns="urn:x"/>', /KSeF invoice/],
  ["<Invoice><ID>1</ID></Invoice>", /root element is "Invoice", in no namespace/],
  ['<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', /declares entities/],
  ["<a>".repeat(201), /limit of 200 levels/],
  ["<a>\n<b></a>", /damaged or cut short at line 2/],
  [
    createUbl().replace('PayableAmount currencyID="EUR"', 'PayableAmount currencyID="USD"'),
    /another currency/,
  ],
  [createUbl().replace(/<cac:LegalMonetaryTotal>.*<\/cac:LegalMonetaryTotal>/s, ""), /states no total/],
])("file %# is rejected with a reason", (content, message) => {
  expect(() => parseInvoice(content)).toThrow(message);
});
