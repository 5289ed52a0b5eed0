import type { SummaryItem } from "../approval/summary.ts";
import { formatAccount } from "../domain/account.ts";
import { getFullNumber, getPayeeName } from "../domain/identity.ts";
import type { Transfer } from "../domain/payment-order.ts";
import { getPaymentReference } from "../domain/payment-reference.ts";
import type { Invoice } from "../store/schema.ts";

export function createTransfer(invoice: Invoice): Transfer {
  const { id, account, amount, fields } = invoice;
  if (account === null) throw new Error(`Cannot create a transfer: invoice ${id} has no account.`);

  const number = getFullNumber(fields);
  const reference = getPaymentReference(fields.paymentReference, number, account);

  return { invoiceId: id, number, payee: getPayeeName(invoice), account, amount, reference };
}

export function createTransferSummaryItem(
  { payee, account, amount, reference }: Transfer,
  currency: string,
): SummaryItem {
  return {
    title: payee,
    amount: { amount, currency },
    details: [`${formatAccount(account)} · ${reference.text}`],
  };
}
