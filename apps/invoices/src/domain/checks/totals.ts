import { getMinorDigits } from "../currency.ts";
import {
  computePercentage,
  getMinorUnitDistance,
  negate,
  sum,
  toCurrencyScale,
  type Decimal,
} from "../decimal.ts";
import type { InvoiceFields, Line } from "../document.ts";
import type { Finding } from "../finding.ts";
import { computePayable } from "../settlement.ts";

/** The max difference, in minor units, that counts as a rounding error. */
const ROUNDING_TOLERANCE = 5;

interface TotalComparison {
  totalName: string;
  stated: Decimal | null;
  componentNames: string;
  computed: Decimal | null;
}

/** Compares each stated total with the sum of its components. Skips a comparison if either side is absent. */
export function checkTotals(fields: InvoiceFields, lines: Line[]): Finding[] {
  const comparisons = [...getComparisons(fields, lines), ...findTaxRateMismatch(fields, lines.length)];
  return comparisons.flatMap((comparison) => checkComparison(comparison, fields.currency));
}

function getComparisons(fields: InvoiceFields, lines: Line[]): TotalComparison[] {
  const lineSum = sumOrNull(lines.filter((line) => line.counts).map((line) => line.net));
  const taxSum = sumOrNull(fields.taxes.map((group) => group.tax));
  const lineTotal = fields.lineTotal ?? lineSum;

  return [
    { totalName: "line total", stated: fields.lineTotal, componentNames: "the lines", computed: lineSum },
    {
      totalName: "net amount",
      stated: fields.net,
      componentNames: "the lines, allowances and charges",
      computed: lineTotal && sum([lineTotal, negate(fields.allowances), fields.charges]),
    },
    { totalName: "tax", stated: fields.tax, componentNames: "the amounts for each rate", computed: taxSum },
    {
      totalName: "gross amount",
      stated: fields.gross,
      componentNames: fields.withheld ? "net and tax, less the tax withheld," : "net and tax",
      computed: fields.net && sum([fields.net, fields.tax ?? taxSum, negate(fields.withheld)]),
    },
    {
      totalName: "payable amount",
      stated: fields.payable,
      componentNames: `gross, prepayments and ${fields.adjustments ? "adjustments" : "rounding"}`,
      computed: computePayable(fields),
    },
  ];
}

/** Tax may be rounded per line or to major units, so only a larger difference indicates a wrong rate. */
function findTaxRateMismatch({ taxes, currency }: InvoiceFields, lineCount: number): TotalComparison[] {
  const tolerance = Math.max(10 ** getMinorDigits(currency), lineCount);

  for (const { rate, base, tax } of taxes) {
    if (rate === null || base === null || tax === null) continue;

    const computed = computePercentage(base, rate);
    if (getMinorUnitDistance(tax, computed, currency) > tolerance) {
      return [{ totalName: `tax at ${rate}%`, stated: tax, componentNames: "its base and rate", computed }];
    }
  }

  return [];
}

function checkComparison(
  { totalName, stated, componentNames, computed }: TotalComparison,
  currency: string,
): Finding[] {
  if (stated === null || computed === null) return [];

  const distance = getMinorUnitDistance(stated, computed, currency);
  if (distance === 0) return [];

  const isRounding = distance <= ROUNDING_TOLERANCE;
  const summary = `The ${totalName} is stated as ${toCurrencyScale(stated, currency)} ${currency}, but ${componentNames} come to ${toCurrencyScale(computed, currency)} ${currency}`;
  const hint = isRounding
    ? "approve it if you accept that as rounding"
    : "ask the supplier for a corrected invoice";

  return [
    { code: "totals_mismatch", severity: isRounding ? "warning" : "block", message: `${summary}; ${hint}.` },
  ];
}

function sumOrNull(values: (Decimal | null)[]): Decimal | null {
  return values.some((value) => value !== null) ? sum(values) : null;
}
