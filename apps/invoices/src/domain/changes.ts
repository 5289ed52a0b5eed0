import * as z from "zod";
import { normalizeAccount } from "./account.ts";
import { parseDecimal } from "./decimal.ts";
import { KINDS, PAYMENT_METHODS, type InvoiceFields } from "./document.ts";
import {
  EDITABLE_FIELDS,
  getEditableValue,
  type EditableField,
  type FieldChange,
} from "./editable-fields.ts";
import { MAX_DECIMAL_LENGTH, MAX_NAME_LENGTH } from "./limits.ts";
import { toSingleLine } from "./text.ts";

const nameSchema = z.string().overwrite(toSingleLine).min(1, "This cannot be empty.").max(MAX_NAME_LENGTH);
const dateSchema = z.iso.date("Write a date as 2027-01-31.");
const amountSchema = z
  .string()
  .max(MAX_DECIMAL_LENGTH)
  .regex(/^-?\d+(\.\d+)?$/, "Write an amount as 1234.50, with a point and no thousands separator.");

export const Changes = z
  .strictObject({
    kind: z.enum(KINDS),
    number: nameSchema,
    supplierName: nameSchema,
    supplierTaxId: nameSchema.nullable(),
    payeeName: nameSchema.nullable(),
    buyerName: nameSchema.nullable(),
    issueDate: dateSchema,
    dueDate: dateSchema.nullable(),
    iban: nameSchema.nullable(),
    paymentReference: nameSchema.nullable(),
    paymentMethod: z.enum(PAYMENT_METHODS),
    currency: z.string(),
    net: amountSchema.nullable(),
    tax: amountSchema.nullable(),
    gross: amountSchema.nullable(),
    prepaid: amountSchema.nullable(),
    payable: amountSchema.nullable(),
  } satisfies Record<EditableField, z.ZodType>)
  .partial()
  .describe("Only the fields that change; null clears one");

export type Changes = z.infer<typeof Changes>;

export function applyChanges(fields: InvoiceFields, { iban, ...changes }: Changes): InvoiceFields {
  const changed = { ...fields, ...changes };

  for (const total of ["net", "tax", "gross", "prepaid", "payable"] as const) {
    const value = changes[total];
    if (value) changed[total] = parseDecimal(value);
  }

  if (iban !== undefined) changed.accounts = iban === null ? [] : [normalizeAccount(iban)];

  return changed;
}

export function diffFields(before: InvoiceFields, after: InvoiceFields): FieldChange[] {
  return EDITABLE_FIELDS.map((field) => ({
    field,
    before: getEditableValue(before, field),
    after: getEditableValue(after, field),
  })).filter((difference) => difference.before !== difference.after);
}
