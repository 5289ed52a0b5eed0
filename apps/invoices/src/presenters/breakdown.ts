import { takeWithin, type Db } from "@oriel/core";
import * as z from "zod";
import { compareDecimals, toCurrencyScale, sum, sumByCurrency } from "../domain/decimal.ts";
import { groupInvoices, GROUPINGS, type Grouping, type InvoiceFilter } from "../store/invoice-filter.ts";
import { Total } from "./overview.ts";

const MAX_TOTALS_LENGTH = 2_000;
const MAX_GROUPS_LENGTH = 6_000;

export const Breakdown = z.object({
  by: z.enum(GROUPINGS),
  totals: z.array(Total).describe("Exact sums of what is owed, less credits, for each currency"),
  offset: z.int(),
  groupCount: z.int(),
  groups: z
    .array(Total.extend({ label: z.string().nullable() }))
    .describe("Months in order; others, the largest first"),
});

export type Breakdown = z.infer<typeof Breakdown>;

export function getBreakdown(db: Db, filter: InvoiceFilter, by: Grouping, offset: number): Breakdown {
  const groups = groupInvoices(db, filter, by).map(({ label, currency, amounts }) => ({
    label,
    currency,
    count: amounts.length,
    amount: toCurrencyScale(sum(amounts), currency),
  }));

  const totals = sumByCurrency(groups).map((total) => ({
    ...total,
    count: groups.reduce(
      (totalCount, { currency, count }) => totalCount + (currency === total.currency ? count : 0),
      0,
    ),
  }));

  totals.sort((a, b) => b.count - a.count);
  const getCurrencyRank = (currency: string): number =>
    totals.findIndex((total) => total.currency === currency);

  groups.sort((a, b) =>
    by.endsWith("month")
      ? (a.label ?? "").localeCompare(b.label ?? "")
      : getCurrencyRank(a.currency) - getCurrencyRank(b.currency) || compareDecimals(b.amount, a.amount),
  );

  return {
    by,
    totals: takeWithin(totals, MAX_TOTALS_LENGTH),
    offset,
    groupCount: groups.length,
    groups: takeWithin(groups.slice(offset), MAX_GROUPS_LENGTH),
  };
}
