import { sum, toCurrencyScale, type Decimal } from "./decimal.ts";
import type { Payer } from "./payer.ts";
import type { RunFormat } from "./payment-formats.ts";
import type { PaymentReference } from "./payment-reference.ts";

export const RUN_STATUSES = ["released", "paid", "cancelled"] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

/** The payment of one invoice. */
export interface Transfer {
  invoiceId: string;
  number: string;
  payee: string;
  account: string;
  amount: Decimal;
  reference: PaymentReference;
}

/** The content of a payment file. */
export interface PaymentOrder {
  format: RunFormat;
  currency: string;
  executionDate: string;
  payer: Payer;
  transfers: Transfer[];
}

export function getOrderTotal({
  transfers,
  currency,
}: Pick<PaymentOrder, "transfers" | "currency">): Decimal {
  return toCurrencyScale(sum(transfers.map(({ amount }) => amount)), currency);
}

/** Converts an invoice or run `id` to the SEPA character set, which has no underscore. */
export function toBankId(id: string): string {
  return id.replace("_", "-");
}
