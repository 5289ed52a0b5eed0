import Big from "big.js";
import { getMinorDigits } from "./currency.ts";

/** An exact number in plain notation, such as "-1250.50". Money is never a float. */
export type Decimal = string;

interface Money {
  amount: Decimal;
  currency: string;
}

const XSD_DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?$/;

/** Parses an `xsd:decimal` and keeps its trailing zeros. Returns null for invalid `text`. */
export function parseDecimal(text: string): Decimal | null {
  const [, sign, integer = "", fraction = ""] = XSD_DECIMAL.exec(text) ?? [];
  if (!integer && !fraction) return null;

  const digits = (integer.replace(/^0+/, "") || "0") + (fraction && `.${fraction}`);
  return sign === "-" && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

/** Sums `values` exactly. Null counts as zero. */
export function sum(values: Iterable<Decimal | null>): Decimal {
  let total = new Big(0);
  for (const value of values) total = total.plus(value ?? 0);

  return total.toFixed();
}

export function negate(value: Decimal | null): Decimal {
  return new Big(0).minus(value ?? 0).toFixed();
}

export function getSign(value: Decimal): -1 | 0 | 1 {
  return new Big(value).cmp(0);
}

export function computePercentage(value: Decimal, percent: Decimal): Decimal {
  return new Big(value).times(percent).times("0.01").toFixed();
}

/** Returns |a - b|, rounded to minor units of `currency` (cents, yen, fils). */
export function getMinorUnitDistance(a: Decimal, b: Decimal, currency: string): number {
  const distance = new Big(a).minus(b).abs();
  return distance
    .times(10 ** getMinorDigits(currency))
    .round()
    .toNumber();
}

/** Pads `value` to the decimal places of `currency`. Further non-zero digits are kept. */
export function toCurrencyScale(value: Decimal, currency: string): Decimal {
  const exact = new Big(value);
  const decimals = exact.toFixed().split(".")[1]?.length ?? 0;

  return exact.toFixed(Math.max(decimals, getMinorDigits(currency)));
}

/** Comparator for ascending order. */
export function compareDecimals(a: Decimal, b: Decimal): number {
  return new Big(a).cmp(b);
}

/** Sums `amounts` for each currency, sorted by currency code. */
export function sumByCurrency(amounts: Money[]): Money[] {
  const currencies = [...new Set(amounts.map(({ currency }) => currency))].sort();

  return currencies.map((currency) => {
    const inCurrency = amounts.filter((money) => money.currency === currency).map(({ amount }) => amount);
    return { amount: toCurrencyScale(sum(inCurrency), currency), currency };
  });
}
