// Drives the view from dropping twenty invoices of new suppliers to downloading the payment file.
import { createCii, createIban, createUbl } from "./documents.ts";
import { PAYER } from "./orders.ts";

export const INVOICE_BATCH = Array.from({ length: 20 }, (_, index) => ({
  supplier: `Fictional Söhne ${String.fromCharCode(65 + index)} & Co`,
  taxId: `DE${100_000_001 + index}`,
  number: `F-${index + 1}`,
  accounts: [createIban(index + 1)],
  items: [["Parts", "1", `${100 * (index + 1)}.00`]],
}));

export function getControls({ frame }) {
  return {
    button: (name) => frame.getByRole("button", { name, exact: typeof name === "string" }),
    field: (name) => frame.getByLabel(name),
    text: () => frame.locator("body").innerText(),
  };
}

export async function payBatchInView(app) {
  const host = await app.openHost();
  const view = await host.call("review_invoices");
  const { frame } = view;
  const { button, field } = getControls(view);

  const files = INVOICE_BATCH.map((invoice, index) => [
    `${index}.xml`,
    (index % 2 ? createCii : createUbl)(invoice),
  ]);
  const dataTransfer = await frame.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, content] of files) transfer.items.add(new File([content], name));

    return transfer;
  }, files);

  await button("Add files").first().dispatchEvent("drop", { dataTransfer });

  await frame.getByRole("checkbox", { name: "All clean (20)" }).check();
  await button("Approve 20").click();
  await button("Approve 20 invoices").click();

  await frame.getByRole("tab", { name: /^Payments/ }).click();
  await button("Review 20 accounts").click();
  await button("Confirm 20 accounts").click();

  await button("Pay 20").click();
  await field("Payer’s name").fill(PAYER.name);
  await field("Payer’s IBAN").fill(PAYER.account);
  await button("Continue").click();
  await button("Release 20 payments").click();

  await button("Download SEPA").click();
  await frame.getByText("was offered as a download").waitFor();

  const [download] = await host.downloads();
  return { host, view, xml: download.text ?? Buffer.from(download.blob, "base64").toString() };
}
