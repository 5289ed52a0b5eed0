import type { Kind, PaymentMethod } from "../../domain/document.ts";
import type { FieldInput } from "../../formats/field-input.ts";

const EMPTY_TEXT_FIELDS = {
  supplierName: "",
  supplierTaxId: "",
  buyerName: "",
  number: "",
  issueDate: "",
  dueDate: "",
  currency: "",
  iban: "",
  paymentReference: "",
  net: "",
  tax: "",
  gross: "",
  payable: "",
};

type FormValues = typeof EMPTY_TEXT_FIELDS & { kind: Kind; paymentMethod: PaymentMethod; paid: boolean };

export const EMPTY_FORM: FormValues = {
  ...EMPTY_TEXT_FIELDS,
  kind: "invoice",
  paymentMethod: "transfer",
  paid: false,
};

/** In any locale, one or two digits after the last separator are decimals, and other separators group thousands. */
const DECIMAL_AMOUNT_PATTERN = /^(-?\d{1,3}(?:[.,'’ ]\d{3})+|-?\d+)([.,])(\d\d?)$/;

export function hasRequiredFields({ supplierName, number, issueDate, currency, gross }: FormValues): boolean {
  return [supplierName, number, issueDate, currency, gross].every((text) => text.trim() !== "");
}

export function toFieldInput(values: FormValues): FieldInput {
  const { net, tax, gross, payable } = values;
  return {
    ...values,
    net: normalizeAmount(net),
    tax: normalizeAmount(tax),
    gross: normalizeAmount(gross),
    payable: normalizeAmount(payable),
  };
}

/** Converts a localized amount to the form 1234.50. Ambiguous `input` is returned as it is, to fail validation. */
export function normalizeAmount(input: string): string {
  const text = input.trim().replace(/\s/g, " ");
  const [, integerPart, separator = "", decimals] = DECIMAL_AMOUNT_PATTERN.exec(text) ?? [];

  return integerPart && !integerPart.includes(separator)
    ? `${integerPart.replace(/[^\d-]/g, "")}.${decimals}`
    : text;
}
