import type { Format } from "@oriel/view";
import type { Changes } from "../../domain/changes.ts";
import type { Format as SourceFormat, InvoiceFields } from "../../domain/document.ts";
import {
  EDITABLE_FIELDS,
  getEditableValue,
  FIELD_LABELS,
  type EditableField,
} from "../../domain/editable-fields.ts";
import { MAX_DECIMAL_LENGTH } from "../../domain/limits.ts";
import type { InvoiceDetail } from "../../presenters/view-data.ts";
import { normalizeAmount } from "../import/transcription.ts";

type FormValues = Record<EditableField, string>;

export const AMOUNT_FIELDS: EditableField[] = ["net", "tax", "gross", "prepaid", "payable"];
export const DATE_FIELDS: EditableField[] = ["issueDate", "dueDate"];
const REQUIRED_FIELDS: EditableField[] = ["supplierName", "number", "issueDate", "currency"];

export const SELECT_OPTIONS: Partial<Record<EditableField, Record<string, string>>> = {
  kind: { invoice: "Invoice", credit_note: "Credit note" },
  paymentMethod: { transfer: "Transfer", direct_debit: "Direct debit", card: "Card" },
};

const SOURCE_LABELS: Record<SourceFormat, string> = {
  ubl: "UBL e-invoice",
  cii: "CII e-invoice",
  facturx: "The XML inside the PDF",
  ksef: "KSeF e-invoice",
  facturae: "Facturae e-invoice",
  list: "A row of a list",
  transcription: "The assistant's transcription",
  form: "Entered via the app",
};

interface FieldEntry {
  label: string;
  value: string | null;
  /** The imported value, if the field has been edited. */
  originalValue?: string;
  isAccount?: boolean;
}

/** The fields to display. Amounts are shown with the totals, so they are included only if edited. */
export function getFieldEntries(invoice: InvoiceDetail, format: Format): FieldEntry[] {
  const { fields, edits, exportedAt } = invoice;

  function formatValue(field: EditableField, value: string | null): string | null {
    if (value === null) return null;
    if (AMOUNT_FIELDS.includes(field)) return format.money(value, fields.currency);

    return DATE_FIELDS.includes(field) ? format.date(value) : (SELECT_OPTIONS[field]?.[value] ?? value);
  }

  const editable = EDITABLE_FIELDS.flatMap((field): FieldEntry[] => {
    const edit = edits.find((change) => change.field === field);
    if (!edit && ["kind", "currency", ...AMOUNT_FIELDS].includes(field)) return [];

    const isAccount = field === "iban";
    const value = (isAccount ? invoice.account : null) ?? formatValue(field, getEditableValue(fields, field));

    return [
      {
        label: FIELD_LABELS[field],
        value,
        isAccount,
        originalValue: edit && (formatValue(field, edit.before) ?? "none"),
      },
    ];
  });

  const others: FieldEntry[] = [
    { label: "Terms", value: fields.paymentTerms },
    { label: "Note", value: fields.note },
    { label: "Cost code", value: invoice.costCode },
    { label: "Exported", value: exportedAt && format.dateTime(exportedAt) },
    { label: "Source", value: SOURCE_LABELS[invoice.format] },
  ];

  return [...editable, ...others].filter(({ value, originalValue }) => value ?? originalValue);
}

export function toFormValues(fields: InvoiceFields): FormValues {
  // Object.fromEntries loses the key type.
  return Object.fromEntries(
    EDITABLE_FIELDS.map((field) => [field, getEditableValue(fields, field) ?? ""]),
  ) as FormValues;
}

/** The validation message for `value` in `field`, or null if it is valid. */
export function getFieldError(field: EditableField, value: string): string | null {
  const text = value.trim();

  if (text === "") return REQUIRED_FIELDS.includes(field) ? "This cannot be empty." : null;
  if (/^[\s\p{C}]+$/u.test(text)) return "This has no visible characters.";
  if (field === "currency" && !/^[a-z]{3}$/i.test(text)) return "Use a code such as EUR.";
  if (field === "iban" && text.includes(",")) return "Give one account.";

  // Exactly three digits after a point are ambiguous: many locales use the point as a thousands separator.
  if (AMOUNT_FIELDS.includes(field) && text.length > MAX_DECIMAL_LENGTH) return "This amount is too long.";
  const isAmount = /^-?\d+(\.\d\d?|\.\d{4,})?$/.test(normalizeAmount(text));
  return AMOUNT_FIELDS.includes(field) && !isAmount
    ? "Write it as 1234.50. For three decimals, add a zero."
    : null;
}

export function getChangedFields(initialValues: FormValues, values: FormValues): EditableField[] {
  return EDITABLE_FIELDS.filter((field) => values[field].trim() !== initialValues[field].trim());
}

export function toChanges(initialValues: FormValues, values: FormValues): Changes {
  const entries = getChangedFields(initialValues, values).map((field): [EditableField, string | null] => {
    const text = field === "currency" ? values[field].trim().toUpperCase() : values[field].trim();
    return [field, (AMOUNT_FIELDS.includes(field) ? normalizeAmount(text) : text) || null];
  });

  return Object.fromEntries(entries);
}
