// Fictional invoices for the benchmark and stress suites. `createInvoice(n)` depends only on `n`.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PDF } from "@libpdf/core";

const INVOICES_PER_SUPPLIER = 50;
const INDUSTRIES = ["Paper", "Freight", "Power", "Catering", "Software"];
const UBL_NAMESPACE = "urn:oasis:names:specification:ubl:schema:xsd";

interface Invoice {
  supplier: string;
  taxId: string;
  iban: string;
  number: string;
  issued: string;
  due: string;
  /** Whole euros and a multiple of 5, so that 20% tax is an integer. */
  net: number;
}

export function createInvoice(n: number): Invoice {
  const supplier = Math.floor(n / INVOICES_PER_SUPPLIER);
  const name = String(supplier)
    .padStart(4, "0")
    .replace(/\d/g, (digit) => "bdfgklmnpr"[Number(digit)] + "a");
  const bban = String(supplier + 1).padStart(18, "0");
  const checkDigits = String(98n - (BigInt(`${bban}131400`) % 97n)).padStart(2, "0");
  const formatDate = (offset: number): string =>
    new Date(Date.UTC(2026, 0, 1 + ((n * 37) % 330) + offset)).toISOString().slice(0, 10);

  return {
    supplier: `${name.toUpperCase()} ${INDUSTRIES[supplier % INDUSTRIES.length]} Ltd`,
    taxId: `DE${100_000_000 + supplier}`,
    iban: `DE${checkDigits}${bban}`,
    number: `INV-${INDUSTRIES[supplier % INDUSTRIES.length] === "Paper" ? "2026-" : ""}${1_000_000 + n}`,
    issued: formatDate(0),
    due: formatDate(30),
    net: 5 * (20 + (n % 997)),
  };
}

/** Creates `directory` with `count` UBL files of three lines each, starting at invoice number `first`. */
export function writeInvoiceFiles(directory: string, count: number, first = 0): void {
  mkdirSync(directory);
  for (let n = first; n < first + count; n++)
    writeFileSync(path.join(directory, `${n}.xml`), createUbl(createInvoice(n)));
}

export function writeInvoiceList(file: string, first: number, count: number): void {
  const rows = Array.from({ length: count }, (_, index) => {
    const { supplier, taxId, iban, number, issued, due, net } = createInvoice(first + index);
    return [supplier, taxId, iban, number, issued, due, "EUR", net, net / 5, net + net / 5].join();
  });

  writeFileSync(
    file,
    ["Supplier,VAT number,IBAN,Invoice number,Invoice date,Due date,Currency,Net,VAT,Total", ...rows].join(
      "\n",
    ),
  );
}

/** Returns a one-page PDF of about 2,000 characters. If `hasXml`, it embeds the UBL document. */
export async function createPdf(invoice: Invoice, hasXml: boolean): Promise<Uint8Array> {
  const { supplier, taxId, iban, number, issued, due, net } = invoice;
  const file = PDF.create();
  const page = file.addPage({ size: "a4" });

  const lines = [
    `${supplier}, VAT number ${taxId}`,
    `Invoice ${number} of ${issued}, due on ${due}`,
    ...Array.from(
      { length: 30 },
      (_, n) => `Delivery note ${n + 1}: goods of the usual kind, as ordered by telephone`,
    ),
    `Total ${net + net / 5}.00 EUR`,
    `Pay to ${iban}`,
  ];

  lines.forEach((line, index) => page.drawText(line, { x: 60, y: 780 - index * 18, size: 10 }));
  if (hasXml) file.addAttachment("xrechnung.xml", Buffer.from(createUbl(invoice)));

  return file.save();
}

/** Returns a UBL document with `lineCount` lines. Lines after the third have a zero amount. */
export function createUbl(
  { supplier, taxId, iban, number, issued, due, net }: Invoice,
  lineCount = 3,
): string {
  const formatAmount = (name: string, euros: number): string =>
    `<b:${name} currencyID="EUR">${euros}.00</b:${name}>`;
  const category = "<b:ID>S</b:ID><b:Percent>20</b:Percent><a:TaxScheme><b:ID>VAT</b:ID></a:TaxScheme>";

  const lines = Array.from({ length: lineCount }, (_, index) => [net - 30, 20, 10][index] ?? 0).map(
    (euros, index) => `<a:InvoiceLine>
    <b:ID>${index + 1}</b:ID><b:InvoicedQuantity unitCode="C62">1</b:InvoicedQuantity>${formatAmount("LineExtensionAmount", euros)}
    <a:Item><b:Name>Goods of kind ${index + 1}</b:Name><a:ClassifiedTaxCategory>${category}</a:ClassifiedTaxCategory></a:Item>
    <a:Price>${formatAmount("PriceAmount", euros)}</a:Price>
  </a:InvoiceLine>`,
  );

  return `<?xml version="1.0" encoding="UTF-8"?>
<Invoice xmlns="${UBL_NAMESPACE}:Invoice-2" xmlns:a="${UBL_NAMESPACE}:CommonAggregateComponents-2" xmlns:b="${UBL_NAMESPACE}:CommonBasicComponents-2">
  <b:ID>${number}</b:ID><b:IssueDate>${issued}</b:IssueDate><b:DueDate>${due}</b:DueDate>
  <b:InvoiceTypeCode>380</b:InvoiceTypeCode><b:DocumentCurrencyCode>EUR</b:DocumentCurrencyCode>
  <a:AccountingSupplierParty><a:Party>
    <a:PartyTaxScheme><b:CompanyID>${taxId}</b:CompanyID><a:TaxScheme><b:ID>VAT</b:ID></a:TaxScheme></a:PartyTaxScheme>
    <a:PartyLegalEntity><b:RegistrationName>${supplier}</b:RegistrationName></a:PartyLegalEntity>
  </a:Party></a:AccountingSupplierParty>
  <a:PaymentMeans>
    <b:PaymentMeansCode>58</b:PaymentMeansCode><a:PayeeFinancialAccount><b:ID>${iban}</b:ID></a:PayeeFinancialAccount>
  </a:PaymentMeans>
  <a:TaxTotal>${formatAmount("TaxAmount", net / 5)}<a:TaxSubtotal>
    ${formatAmount("TaxableAmount", net)}${formatAmount("TaxAmount", net / 5)}<a:TaxCategory>${category}</a:TaxCategory>
  </a:TaxSubtotal></a:TaxTotal>
  <a:LegalMonetaryTotal>
    ${formatAmount("LineExtensionAmount", net)}${formatAmount("TaxExclusiveAmount", net)}
    ${formatAmount("TaxInclusiveAmount", net + net / 5)}${formatAmount("PayableAmount", net + net / 5)}
  </a:LegalMonetaryTotal>
  ${lines.join("\n  ")}
</Invoice>
`;
}
