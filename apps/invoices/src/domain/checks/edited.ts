import { diffFields } from "../changes.ts";
import type { InvoiceFields } from "../document.ts";
import { FIELD_LABELS, type EditableField } from "../editable-fields.ts";
import type { Finding } from "../finding.ts";
import { getAmountOwed } from "../settlement.ts";

const PAYMENT_FIELDS: EditableField[] = ["iban", "payeeName", "supplierName", "currency", "paymentMethod"];

/** Reports edits to `originalFields`. An edit that affects the payment is a warning, which prevents bulk approval. */
export function checkEdits(originalFields: InvoiceFields | null, fields: InvoiceFields): Finding[] {
  const editedFields = originalFields ? diffFields(originalFields, fields).map(({ field }) => field) : [];
  if (!originalFields || editedFields.length === 0) return [];

  const affectsPayment =
    getAmountOwed(originalFields) !== getAmountOwed(fields) ||
    editedFields.some((field) => PAYMENT_FIELDS.includes(field));
  const labels = editedFields.map((field) => FIELD_LABELS[field]).join(", ");
  const message = `Some fields were edited after the import (${labels}); compare them with the original.`;

  return [{ code: "edited", severity: affectsPayment ? "warning" : "notice", message }];
}
