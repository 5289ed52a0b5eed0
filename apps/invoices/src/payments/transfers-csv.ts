import { toBankId, type PaymentOrder, type Transfer } from "../domain/payment-order.ts";
import { formatCsv } from "../formats/csv-columns.ts";

/** The payment file for runs outside SEPA: one row per transfer. */
export function createTransfersCsv({ executionDate, payer, currency, transfers }: PaymentOrder): string {
  return formatCsv<Transfer>(
    [
      { name: "Execution date", value: () => executionDate },
      { name: "Payer", value: () => payer.name },
      { name: "Payer account", value: () => payer.account },
      { name: "Payee", value: ({ payee }) => payee },
      { name: "Payee account", value: ({ account }) => account },
      { name: "Amount", value: ({ amount }) => amount },
      { name: "Currency", value: () => currency },
      { name: "Reference", value: ({ reference }) => reference.text },
      { name: "Invoice number", value: ({ number }) => number },
      { name: "End-to-end id", value: ({ invoiceId }) => toBankId(invoiceId) },
    ],
    transfers,
  );
}
