import { OrielError, quoted } from "@oriel/core";
import Big from "big.js";
import * as z from "zod";
import { normalizeAccount } from "../domain/account.ts";
import { getMinorDigits, isCurrency } from "../domain/currency.ts";
import { parseDecimal, type Decimal } from "../domain/decimal.ts";
import {
  DEFAULT_FIELDS,
  KINDS,
  PAYMENT_METHODS,
  type Format,
  type InvoiceDocument,
  type InvoiceFields,
} from "../domain/document.ts";
import { MAX_DECIMAL_LENGTH, MAX_NAME_LENGTH } from "../domain/limits.ts";
import { computePayable } from "../domain/settlement.ts";
import { isIsoDate, normalizeNote, toSingleLine } from "../domain/text.ts";

const MAX_LINES = 500;

const optionalText = z.string().nullish();
const optionalDecimal = z.union([z.string(), z.number()]).nullish();

/** Transcribed invoice fields. `parseFieldInput` validates the values, so that an error rejects only one invoice. */
export const FieldInput = z.object({
  kind: z.enum(KINDS).nullish(),
  number: z.string(),
  issueDate: z.string().describe("YYYY-MM-DD"),
  dueDate: optionalText.describe("YYYY-MM-DD"),
  currency: z.string().describe("A code such as EUR"),
  supplierName: z.string(),
  supplierTaxId: optionalText,
  buyerName: optionalText,
  buyerTaxId: optionalText,
  payeeName: optionalText.describe("Only if someone other than the supplier is to be paid"),
  iban: optionalText.describe("The account to pay into, never the buyer's"),
  paymentMethod: z.enum(PAYMENT_METHODS).nullish(),
  paymentReference: optionalText,
  net: optionalDecimal,
  tax: optionalDecimal,
  withheld: optionalDecimal.describe("Tax withheld, already deducted from gross"),
  gross: optionalDecimal.describe('The total with tax. All amounts are like "1234.50", signed as printed'),
  prepaid: optionalDecimal,
  payable: optionalDecimal,
  paid: z.boolean().nullish().describe("The document says that it has been paid in full"),
  note: optionalText,
  lines: z
    .array(
      z.object({
        description: optionalText,
        quantity: optionalDecimal,
        unitPrice: optionalDecimal,
        taxRate: optionalDecimal,
        net: optionalDecimal,
      }),
    )
    .max(MAX_LINES)
    .nullish(),
});

export type FieldInput = z.infer<typeof FieldInput>;
type RawNumber = string | number | null | undefined;

export function parseFieldInput(format: Format, input: FieldInput): InvoiceDocument {
  const currency = parseRequiredName("currency", input.currency).toUpperCase();
  if (!isCurrency(currency)) throw createFieldError("currency", currency, "is not a code like EUR");

  const parseTotal = (field: "net" | "tax" | "withheld" | "gross" | "prepaid" | "payable"): Decimal | null =>
    parseAmount(field, input[field], currency);
  const account = parseName("iban", input.iban);

  const fields: InvoiceFields = {
    ...DEFAULT_FIELDS,
    kind: input.kind ?? "invoice",
    number: parseRequiredName("number", input.number),
    issueDate: parseDate("issueDate", parseRequiredName("issueDate", input.issueDate)),
    dueDate: input.dueDate?.trim() ? parseDate("dueDate", input.dueDate.trim()) : null,
    currency,
    note: normalizeNote(input.note ?? ""),

    supplierName: parseRequiredName("supplierName", input.supplierName),
    supplierTaxId: parseName("supplierTaxId", input.supplierTaxId),
    buyerName: parseName("buyerName", input.buyerName),
    buyerTaxId: parseName("buyerTaxId", input.buyerTaxId),
    payeeName: parseName("payeeName", input.payeeName),

    accounts: account ? [normalizeAccount(account)] : [],
    paymentMethod: input.paymentMethod ?? "transfer",
    paymentReference: parseName("paymentReference", input.paymentReference),

    net: parseTotal("net"),
    tax: parseTotal("tax"),
    withheld: parseTotal("withheld"),
    gross: parseTotal("gross"),
    prepaid: parseTotal("prepaid"),
    payable: parseTotal("payable"),
  };

  // `net` alone is not enough: the invoice may be tax-free, or the tax may have been omitted.
  if (fields.payable === null && fields.gross === null && (fields.net === null || fields.tax === null)) {
    throw new OrielError("invalid", "There is no total: gross or payable is needed.");
  }
  if (input.paid) fields.paidSince = fields.payable ?? computePayable(fields);

  const lines = (input.lines ?? []).map((line) => ({
    description: normalizeNote(line.description ?? ""),
    quantity: parseNumber("quantity", line.quantity),
    unitPrice: parseNumber("unitPrice", line.unitPrice),
    taxRate: parseNumber("taxRate", line.taxRate),
    net: parseNumber("A line's net", line.net),
    counts: true,
  }));

  return { format, fields, lines };
}

function parseName(field: string, raw: string | null | undefined): string | null {
  const value = toSingleLine(raw ?? "");
  if (value.length <= MAX_NAME_LENGTH) return value || null;

  throw createFieldError(field, value, `is longer than the limit of ${MAX_NAME_LENGTH} characters`);
}

function parseRequiredName(field: string, raw: string): string {
  const value = parseName(field, raw);
  if (value !== null) return value;

  throw new OrielError("invalid", `${field} is empty, and every invoice needs it.`);
}

function parseDate(field: string, raw: string): string {
  if (isIsoDate(raw)) return raw;
  throw createFieldError(field, raw, "is not a date with the year first, like 2027-01-31");
}

function parseNumber(field: string, raw: RawNumber): Decimal | null {
  const digits = String(raw ?? "").trim();
  const value = digits.length > MAX_DECIMAL_LENGTH ? null : parseDecimal(digits);
  if (value !== null || digits === "") return value;

  throw createFieldError(
    field,
    digits,
    "is not a number like 1234.50, with a point and no thousands separator",
  );
}

/** Rejects excess decimal places: "1.234" in EUR more likely has a thousands separator than a fraction of a cent. */
function parseAmount(field: string, raw: RawNumber, currency: string): Decimal | null {
  const value = parseNumber(field, raw);
  if (value === null) return null;

  const looksGrouped = getMinorDigits(currency) !== 3 && /^-?[1-9]\d{0,2}\.\d{3}$/.test(value);
  if (!looksGrouped && new Big(value).round(getMinorDigits(currency)).eq(value)) return value;

  throw createFieldError(field, value, `has more decimal places than ${currency} has`);
}

function createFieldError(field: string, value: string, reason: string): OrielError {
  return new OrielError("invalid", `${field} ${quoted(value, 40)} ${reason}.`);
}
