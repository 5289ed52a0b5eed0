/** A sum with what rounding has taken from it, kept by Neumaier's method as SQLite does. */
export interface Sum {
  sum: number;
  lost: number;
}

export function addTo(into: Sum, value: number): void {
  const { sum } = into;

  into.sum += value;
  into.lost += Math.abs(sum) > Math.abs(value) ? sum - into.sum + value : value - into.sum + sum;
}

export function totalOf({ sum, lost }: Sum): number {
  return Number.isFinite(lost) ? sum + lost : sum;
}
