import { constants, deflateRawSync } from "node:zlib";
import { PDF, PdfName, PdfStream } from "@libpdf/core";
import { formatAccount } from "../src/domain/account.ts";
import { resolveInvoiceOptions } from "./documents.ts";

/** Returns the printed lines of an invoice as [left text, right text], with the options of documents.ts. */
export function createPageLines(options = {}) {
  const invoice = resolveInvoiceOptions(options);
  const formatAmount = (amount) => `${amount.replace(/\B(?=(\d{3})+\.)/g, ",")} ${invoice.currency}`;

  return [
    [invoice.supplier],
    [`VAT number ${invoice.taxId}`],
    [],
    [`To ${invoice.buyer}`],
    [],
    [`${invoice.credit ? "Credit note" : "Invoice"} ${invoice.number}`],
    [`Issued on ${invoice.issued}, due on ${invoice.due}`],
    [],
    ...invoice.lines.map(({ name, quantity, price, net }) => [
      `${name}: ${quantity} x ${price}`,
      formatAmount(net),
    ]),
    [],
    ["Net", formatAmount(invoice.net)],
    [`VAT at ${invoice.rate}%`, formatAmount(invoice.tax)],
    ["Total", formatAmount(invoice.gross)],
    [],
    ...invoice.accounts.map((account) => [`Pay to IBAN ${formatAccount(account)}`]),
    [invoice.note],
  ];
}

/** Returns a one-page PDF with `attachments` by file name. With no `lines` it counts as a scan. */
export async function createPdf(lines, attachments = {}, protection?) {
  const file = PDF.create();
  const page = file.addPage({ size: "a4" });

  lines.forEach(([left, right], index) => {
    const y = 770 - index * 18;

    if (left) page.drawText(left, { x: 60, y, size: index === 0 ? 16 : 11 });
    if (right) page.drawText(right, { x: 530 - right.length * 6.6, y, size: 11, font: "Courier" });
  });

  for (const [name, content] of Object.entries(attachments)) file.addAttachment(name, Buffer.from(content));
  if (protection) file.setProtection(protection);

  return Buffer.from(await file.save());
}

/** Returns a PDF of a few megabytes whose page content inflates to 4 GB of spaces. */
export async function createDecompressionBomb() {
  const block = deflateRawSync(Buffer.alloc(2 ** 22, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const data = Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(1024).fill(block)]);

  const file = PDF.create();
  const contents = PdfStream.fromDict({ Filter: PdfName.of("FlateDecode") }, data);
  file.addPage().dict.set("Contents", file.context.registry.register(contents));

  return Buffer.from(await file.save());
}
