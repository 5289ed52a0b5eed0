import type { Decimal } from "./decimal.ts";

export const KINDS = ["invoice", "credit_note"] as const;
export const PAYMENT_METHODS = ["transfer", "direct_debit", "card"] as const;

export type Kind = (typeof KINDS)[number];
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** The source of the fields. "facturx" is XML embedded in a PDF; "form" is the app tool behind the view's form. */
export type Format = "ubl" | "cii" | "facturx" | "ksef" | "facturae" | "list" | "transcription" | "form";

export interface Line {
  description: string | null;
  quantity: Decimal | null;
  unitPrice: Decimal | null;
  taxRate: Decimal | null;
  net: Decimal | null;
  /** Whether `net` is included in the line total. False for a subtotal or an informational line. */
  counts: boolean;
}

export interface TaxGroup {
  rate: Decimal | null;
  base: Decimal | null;
  tax: Decimal | null;
}

/** The values that a document states, in any format. None is recomputed, and null means absent. Stored as JSON. */
export interface InvoiceFields {
  kind: Kind;
  number: string;
  /** Spanish invoice numbers are unique only within a series. */
  series: string | null;
  issueDate: string;
  dueDate: string | null;
  currency: string;
  note: string | null;

  supplierName: string;
  supplierTaxId: string | null;
  buyerName: string | null;
  buyerTaxId: string | null;
  /** The recipient of the payment if it is not the supplier, such as a factoring company. */
  payeeName: string | null;

  /** The payee's accounts in document order. IBANs are in upper case without spaces. */
  accounts: string[];
  paymentMethod: PaymentMethod;
  paymentReference: string | null;
  paymentTerms: string | null;

  lineTotal: Decimal | null;
  allowances: Decimal | null;
  charges: Decimal | null;
  net: Decimal | null;
  taxes: TaxGroup[];
  tax: Decimal | null;
  /** Withholding tax, which the buyer pays to the tax authority. Already deducted from `gross`. */
  withheld: Decimal | null;
  gross: Decimal | null;
  prepaid: Decimal | null;
  rounding: Decimal | null;
  /** An amount that the supplier collects for third parties, in addition to `gross`. */
  thirdParty: Decimal | null;
  /** Other additions to `gross`, minus deductions: expenses, subsidies, retentions, a previous balance. */
  adjustments: Decimal | null;
  payable: Decimal | null;
  /** An amount that the document marks as paid but does not deduct from `payable`. */
  paidSince: Decimal | null;
}

export interface InvoiceDocument {
  format: Format;
  fields: InvoiceFields;
  lines: Line[];
  /** Parser warnings. Each is a sentence that tells the user what to check. */
  warnings?: string[];
}

/** Appended to PDF text that exceeds the page or length limit. */
export const TRUNCATION_MARKER = "[The rest is only in the file]";

/** Defaults for all optional fields. */
export const DEFAULT_FIELDS: Omit<InvoiceFields, "number" | "issueDate" | "currency" | "supplierName"> = {
  kind: "invoice",
  series: null,
  dueDate: null,
  note: null,
  supplierTaxId: null,
  buyerName: null,
  buyerTaxId: null,
  payeeName: null,
  accounts: [],
  paymentMethod: "transfer",
  paymentReference: null,
  paymentTerms: null,
  lineTotal: null,
  allowances: null,
  charges: null,
  net: null,
  taxes: [],
  tax: null,
  withheld: null,
  gross: null,
  prepaid: null,
  rounding: null,
  thirdParty: null,
  adjustments: null,
  payable: null,
  paidSince: null,
};
