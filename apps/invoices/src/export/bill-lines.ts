import {
  getMinorUnitDistance,
  negate,
  computePercentage,
  getSign,
  sum,
  type Decimal,
} from "../domain/decimal.ts";
import type { InvoiceFields } from "../domain/document.ts";
import { getFullNumber } from "../domain/identity.ts";
import { getGross } from "../domain/settlement.ts";

/** An exported bill has one line per tax rate, since the invoice's own lines omit allowances and charges. */
export interface BillLine {
  description: string;
  rate: Decimal | null;
  net: Decimal;
  tax: Decimal;
}

/** The amount to book. Prepayments are booked as payments, so they are not subtracted. */
export function getBillTotal(fields: InvoiceFields): Decimal {
  const gross = getGross(fields);
  return gross === null ? (fields.payable ?? "0") : sum([gross, fields.rounding, fields.thirdParty]);
}

/** Returns lines that add up to `getBillTotal(fields)` exactly. */
export function getBillLines(fields: InvoiceFields): BillLine[] {
  const lines = getTaxRateLines(fields);
  const remainder = sum([
    getBillTotal(fields),
    ...lines.flatMap(({ net, tax }) => [negate(net), negate(tax)]),
  ]);
  if (getSign(remainder) === 0) return lines;

  return [
    ...lines,
    { description: "Rounding, withholding and other amounts", rate: "0", net: remainder, tax: "0" },
  ];
}

function getTaxRateLines(fields: InvoiceFields): BillLine[] {
  const { taxes, currency } = fields;
  const title = `${fields.kind === "credit_note" ? "Credit note" : "Invoice"} ${getFullNumber(fields)}`;

  if (!hasConsistentTaxGroups(fields)) {
    const totalWithTax = sum([getGross(fields) ?? fields.payable, fields.withheld]);
    const tax = fields.tax ?? (fields.net === null ? null : sum([totalWithTax, negate(fields.net)]));
    const net = fields.net ?? sum([totalWithTax, negate(tax)]);

    return [{ description: title, rate: tax && inferTaxRate(net, tax, currency), net, tax: tax ?? "0" }];
  }

  return taxes.map((group) => {
    const [net, tax] = [group.base ?? "0", group.tax ?? "0"];

    // `sum` strips trailing zeros, so that 19.00 and 19 are the same rate.
    const rate = group.rate === null ? inferTaxRate(net, tax, currency) : sum([group.rate]);
    const description = taxes.length > 1 && rate !== null ? `${title}, at ${rate}%` : title;

    return { description, rate, net, tax };
  });
}

/** Whether `taxes` is present and adds up to `net` and `tax`, which an edit of those totals can break. */
function hasConsistentTaxGroups({ taxes, net, tax }: InvoiceFields): boolean {
  const sumsTo = (total: Decimal | null, parts: (Decimal | null)[]): boolean =>
    total === null || getSign(sum([total, ...parts.map(negate)])) === 0;

  const bases = taxes.map((group) => group.base);
  const amounts = taxes.map((group) => group.tax);

  return taxes.length > 0 && !bases.includes(null) && sumsTo(net, bases) && sumsTo(tax, amounts);
}

/** The rate, in whole or tenths of a percent, that yields `tax` on `net`. Lists and transcriptions state none. */
function inferTaxRate(net: Decimal, tax: Decimal, currency: string): Decimal | null {
  if (getSign(tax) === 0) return "0";

  const percent = (100 * Number(tax)) / Number(net);
  if (!(percent > 0 && percent < 100)) return null;

  const rates = [0, 1].map((decimals) => sum([percent.toFixed(decimals)]));
  return rates.find((rate) => getMinorUnitDistance(computePercentage(net, rate), tax, currency) <= 1) ?? null;
}
