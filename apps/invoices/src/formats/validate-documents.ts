import { OrielError } from "@oriel/core";
import type { InvoiceDocument } from "../domain/document.ts";
import { MAX_ACCOUNTS_OR_RATES, MAX_INVOICES_IN_FILE, MAX_LINES_IN_FILE } from "../domain/limits.ts";
import { getGross } from "../domain/settlement.ts";
import { assertWithinLimit } from "./count-limit.ts";

/** Returns `documents`. Throws if there are none, if one has no total, or if a limit is exceeded. */
export function validateDocuments(documents: InvoiceDocument[]): InvoiceDocument[] {
  if (documents.length === 0) throw new OrielError("invalid", "The file holds no invoice.");

  const lineCount = documents.reduce((count, { lines }) => count + lines.length, 0);
  assertWithinLimit(documents.length, MAX_INVOICES_IN_FILE, "invoices");
  assertWithinLimit(lineCount, MAX_LINES_IN_FILE, "invoice lines");

  for (const { fields } of documents) {
    requireField(fields.payable ?? getGross(fields), "total");

    const maxLength = Math.max(fields.accounts.length, fields.taxes.length);
    assertWithinLimit(maxLength, MAX_ACCOUNTS_OR_RATES, "bank accounts or tax rates on one invoice");
  }

  return documents;
}

export function requireField<T>(value: T | null | undefined, fieldName: string): T {
  if (value != null) return value;
  throw new OrielError("invalid", `The invoice states no ${fieldName}. Ask the supplier for a complete one.`);
}
