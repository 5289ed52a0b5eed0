import type { Decimal } from "../domain/decimal.ts";
import type { InvoiceFields } from "../domain/document.ts";
import { getFullNumber } from "../domain/identity.ts";
import { toLedgerAmount, getGross } from "../domain/settlement.ts";
import type { CsvColumn } from "../formats/csv-columns.ts";
import type { Invoice } from "../store/schema.ts";

/** One row for each invoice. Credits are negative, so that a column adds up. */
export const INVOICE_COLUMNS: CsvColumn<Invoice>[] = [
  { name: "Supplier", value: ({ fields }) => fields.supplierName },
  { name: "Supplier tax id", value: ({ fields }) => fields.supplierTaxId },
  { name: "Invoice number", value: ({ fields }) => getFullNumber(fields) },
  { name: "Kind", value: ({ kind }) => kind },
  { name: "Issue date", value: ({ issueDate }) => issueDate },
  { name: "Due date", value: ({ fields }) => fields.dueDate },
  { name: "Currency", value: ({ currency }) => currency },
  createAmountColumn("Net", ({ net }) => net),
  createAmountColumn("Tax", ({ tax }) => tax),
  createAmountColumn("Gross", getGross),
  { name: "Payable", value: ({ amount }) => amount },
  { name: "Settlement", value: ({ settlement }) => settlement },
  { name: "Payee", value: ({ fields }) => fields.payeeName },
  { name: "Account", value: ({ account }) => account },
  { name: "Payment reference", value: ({ fields }) => fields.paymentReference },
  { name: "Cost code", value: ({ costCode }) => costCode },
  { name: "Status", value: ({ status }) => status },
  { name: "Held for", value: ({ hold }) => hold?.reason },
  { name: "Payment", value: ({ payment }) => payment },
  { name: "Run", value: ({ runId }) => runId },
  { name: "Id", value: ({ id }) => id },
];

function createAmountColumn(
  name: string,
  getAmount: (fields: InvoiceFields) => Decimal | null,
): CsvColumn<Invoice> {
  return {
    name,
    value({ fields }) {
      const amount = getAmount(fields);
      return amount && toLedgerAmount(fields, amount);
    },
  };
}
