/** The fields that a column of a CSV or XLSX invoice list can map to. */
export const LIST_FIELDS = [
  ...["supplierName", "number", "issueDate", "gross", "currency", "dueDate", "iban", "net", "tax", "payable"],
  ...["paid", "status", "kind", "paymentMethod", "paymentReference", "supplierTaxId", "buyerName", "note"],
] as const;

export type ListField = (typeof LIST_FIELDS)[number];

export const AMOUNT_FIELDS = ["net", "tax", "gross", "payable"] as const;
export const DATE_FIELDS = ["issueDate", "dueDate"] as const;
