import type { Decimal } from "./decimal.ts";

/** Sums positive `amounts` that all have the same number of decimal places, as those of one payment run do. */
export function sumSameScale(amounts: Decimal[]): Decimal {
  const decimals = amounts[0]?.split(".")[1]?.length ?? 0;
  const total = amounts.reduce((sum, amount) => sum + BigInt(amount.replace(".", "")), 0n);
  const digits = String(total).padStart(decimals + 1, "0");

  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}
