import { isBareLabel, labelColumn, type Value } from "@oriel/tabular";
import { counted } from "@oriel/tabular/wording";

/** Individually rounded values sum to their total within this fraction. */
const RELATIVE_TOLERANCE = 0.001;

const isTotalLabel = (cell: Value): boolean => typeof cell === "string" && isBareLabel(cell);

/**
 * Excludes total rows from aggregation by place. The table reader drops the unambiguous ones; knowing the place
 * column makes it possible to detect more.
 */
export class TotalRowFilter {
  /** By place ID, the rows with "Total" in another column, such as one that also has "Men" and "Women". */
  readonly #deferred = new Map<number, { sum: number; rows: Value[][] }>();
  readonly #detailSums = new Map<number, number>();
  readonly #isPlace: (name: string) => boolean;
  #excludedCount = 0;

  /** `isPlace` protects place names that are also total labels, such as the French department Somme. */
  constructor(isPlace: (name: string) => boolean) {
    this.#isPlace = isPlace;
  }

  /** Returns true and counts `row` if `name` is a total label, or if `name` is missing and another cell is one. */
  excludeUnplaced(name: string | undefined, row: Value[]): boolean {
    const isTotal =
      name === undefined ? row.some(isTotalLabel) : labelColumn([name], false) === 0 && !this.#isPlace(name);
    if (isTotal) this.#excludedCount++;

    return isTotal;
  }

  /** Returns true and defers `row` if it may be the total of the other rows of `placeId`. */
  deferPlaced(placeId: number, row: Value[], value: number | null): boolean {
    if (value === null) return false;

    if (!row.some(isTotalLabel)) {
      this.#detailSums.set(placeId, (this.#detailSums.get(placeId) ?? 0) + value);
      return false;
    }

    const deferred = this.#deferred.get(placeId) ?? { sum: 0, rows: [] };
    deferred.sum += value;
    deferred.rows.push(row);
    this.#deferred.set(placeId, deferred);

    return true;
  }

  /** Call after the last row. Yields the deferred rows that are not their place's total: Total is also a company. */
  *releaseDeferred(): Generator<Value[]> {
    for (const [placeId, { sum, rows }] of this.#deferred) {
      const detailSum = this.#detailSums.get(placeId) ?? NaN;

      if (Math.abs(detailSum - sum) <= RELATIVE_TOLERANCE * Math.abs(sum)) this.#excludedCount += rows.length;
      else yield* rows;
    }
  }

  get notes(): string[] {
    const rows = counted(this.#excludedCount, "row");

    return this.#excludedCount > 0
      ? [`Left out ${rows} of totals, so as not to count twice. \`keepTotals\` changes that.`]
      : [];
  }
}
