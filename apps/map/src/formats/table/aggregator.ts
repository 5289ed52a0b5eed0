import type { Aggregate } from "../../schemas/map.ts";

/** Rounds `value` to 15 significant digits, so that 0.1 + 0.2 is 0.3. */
const roundToPrecision = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(15));

/** Computes one aggregate incrementally. As in SQL, null values are ignored. */
export class Aggregator {
  rowCount = 0;
  readonly #aggregate: Aggregate;
  readonly #values: number[] = [];
  #count = 0;
  #sum = 0;
  #compensation = 0;
  #min = Infinity;
  #max = -Infinity;

  constructor(aggregate: Aggregate) {
    this.#aggregate = aggregate;
  }

  add(value: number | null): void {
    this.rowCount++;
    if (value === null) return;

    // Neumaier summation: a naive sum of a million amounts would be off by cents.
    const sum = this.#sum + value;
    this.#compensation +=
      Math.abs(this.#sum) >= Math.abs(value) ? this.#sum - sum + value : value - sum + this.#sum;
    this.#sum = sum;

    this.#count++;
    this.#min = Math.min(this.#min, value);
    this.#max = Math.max(this.#max, value);
    if (this.#aggregate === "median") this.#values.push(value);
  }

  get value(): number | null {
    if (this.#aggregate === "count") return this.#count;
    if (this.#count === 0) return null;

    switch (this.#aggregate) {
      case "sum":
        return roundToPrecision(this.#sum + this.#compensation);
      case "mean":
        return roundToPrecision((this.#sum + this.#compensation) / this.#count);
      case "min":
        return this.#min;
      case "max":
        return this.#max;
      case "median": {
        const sorted = Float64Array.from(this.#values).sort();

        return roundToPrecision(
          ((sorted[(this.#count - 1) >> 1] ?? NaN) + (sorted[this.#count >> 1] ?? NaN)) / 2,
        );
      }
    }
  }
}
