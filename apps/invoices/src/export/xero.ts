import type { XeroSettings } from "../domain/bill-options.ts";
import type { Decimal } from "../domain/decimal.ts";
import { getFullNumber } from "../domain/identity.ts";
import { MAX_XERO_ROWS } from "../domain/limits.ts";
import { toLedgerAmount } from "../domain/settlement.ts";
import { formatCsv, type CsvColumn } from "../formats/csv-columns.ts";
import type { Invoice } from "../store/schema.ts";
import { getBillLines, getBillTotal, type BillLine } from "./bill-lines.ts";

interface XeroRow extends BillLine {
  bill: Invoice;
}

/** Splits `bills` into files within Xero's row limit. Xero merges bills with one supplier and number, so those are separated. */
export function splitForXero(bills: Invoice[]): Invoice[][] {
  const files: { bills: Invoice[]; rowCount: number; keys: Set<string> }[] = [];

  for (const bill of bills) {
    const rowCount = getBillLines(bill.fields).length;
    const key = `${bill.nameKey} ${bill.numberKey}`;

    let file = files.find(
      (candidate) => candidate.rowCount + rowCount <= MAX_XERO_ROWS && !candidate.keys.has(key),
    );
    if (!file) files.push((file = { bills: [], rowCount: 0, keys: new Set() }));

    file.bills.push(bill);
    file.rowCount += rowCount;
    file.keys.add(key);
  }

  return files.map((file) => file.bills);
}

/** Writes `bills` in Xero's import template, with tax-exclusive amounts. */
export function createXeroCsv(bills: Invoice[], settings: XeroSettings): string {
  const rows = bills.flatMap((bill) => getBillLines(bill.fields).map((line) => ({ ...line, bill })));

  const createEmptyColumns = (...names: string[]): CsvColumn<XeroRow>[] =>
    names.map((name) => ({ name, value: () => null }));
  const createAmountColumn = (name: string, getAmount: (row: XeroRow) => Decimal): CsvColumn<XeroRow> => ({
    name,
    value: (row) => toLedgerAmount(row.bill.fields, getAmount(row)),
  });

  const columns: CsvColumn<XeroRow>[] = [
    { name: "*ContactName", value: ({ bill }) => bill.fields.supplierName },
    ...createEmptyColumns(
      "EmailAddress",
      "POAddressLine1",
      "POAddressLine2",
      "POAddressLine3",
      "POAddressLine4",
    ),
    ...createEmptyColumns("POCity", "PORegion", "POPostalCode", "POCountry"),
    { name: "*InvoiceNumber", value: ({ bill }) => getFullNumber(bill.fields) },
    { name: "*InvoiceDate", value: ({ bill }) => bill.issueDate },
    { name: "*DueDate", value: ({ bill }) => bill.fields.dueDate ?? bill.issueDate },
    createAmountColumn("Total", ({ bill }) => getBillTotal(bill.fields)),
    ...createEmptyColumns("InventoryItemCode"),
    { name: "Description", value: ({ description }) => description },
    { name: "*Quantity", value: () => "1" },
    createAmountColumn("*UnitAmount", ({ net }) => net),
    { name: "*AccountCode", value: ({ bill }) => bill.costCode ?? settings.accountCode },
    { name: "*TaxType", value: ({ rate }) => findTaxType(rate, settings) },
    createAmountColumn("TaxAmount", ({ tax }) => tax),
    ...createEmptyColumns("TrackingName1", "TrackingOption1", "TrackingName2", "TrackingOption2"),
    { name: "Currency", value: ({ bill }) => bill.currency },
  ];

  return formatCsv(columns, rows, { bom: false });
}

export function findTaxType(rate: Decimal | null, { taxTypes }: XeroSettings): string | undefined {
  return taxTypes.find((type) => type.rate === rate)?.name;
}
