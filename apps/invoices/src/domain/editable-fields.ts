import { formatAccount } from "./account.ts";
import type { InvoiceFields } from "./document.ts";

/** Labels of the editable fields, in form order. */
export const FIELD_LABELS = {
  supplierName: "Supplier",
  supplierTaxId: "Tax id",
  number: "Number",
  issueDate: "Issued",
  dueDate: "Due",
  iban: "Account",
  payeeName: "Payee",
  paymentReference: "Payment reference",
  paymentMethod: "Paid by",
  buyerName: "Addressed to",
  kind: "Kind",
  currency: "Currency",
  net: "Net",
  tax: "Tax",
  gross: "Gross",
  prepaid: "Prepaid",
  payable: "Payable",
};

export type EditableField = keyof typeof FIELD_LABELS;

// Object.keys returns string[], not the key type.
export const EDITABLE_FIELDS = Object.keys(FIELD_LABELS) as EditableField[];

export interface FieldChange {
  field: EditableField;
  before: string | null;
  after: string | null;
}

export function getEditableValue(fields: InvoiceFields, field: EditableField): string | null {
  return field === "iban" ? fields.accounts.map(formatAccount).join(", ") || null : fields[field];
}

export function formatFieldChange({ field, before, after }: FieldChange): string {
  return `${FIELD_LABELS[field]}: ${before ?? "none"} → ${after ?? "none"}`;
}
