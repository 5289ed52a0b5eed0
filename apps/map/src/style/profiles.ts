import { MAX_COLUMNS } from "../limits.ts";
import { findNameKeys } from "../properties/names.ts";
import { parseNumber, toCategory } from "./values.ts";

/** The statistics that a legend needs for one column. Stored as JSON, so its keys must not change. */
export interface ColumnProfile {
  /** The counts of non-empty values and of numeric values. */
  values: number;
  numbers: number;
  min: number;
  max: number;
  /** A uniform sample of the numbers, sorted. */
  sample: number[];
  /** The most frequent values with their counts, ties by name. Empty above `MAX_COUNTED_CATEGORIES` values. */
  categories: [string, number][];
  /** Whether the column has values that are not in `categories`. */
  more: boolean;
}

const SAMPLE_SIZE = 512;
const MAX_STORED_CATEGORIES = 16;

/** A column with more distinct values usually holds IDs or measures, and is counted only on demand. */
const MAX_COUNTED_CATEGORIES = 256;

class ColumnProfiler {
  values = 0;
  numbers = 0;
  min = Infinity;
  max = -Infinity;
  readonly sample: number[] = [];
  #counts? = new Map<unknown, number>();
  #seed = 1;

  add(value: unknown): void {
    if (value == null || value === "") return;
    this.values++;
    if (this.#counts) this.#countValue(this.#counts, value);

    const number = parseNumber(value);
    if (number === null) return;

    if (number < this.min) this.min = number;
    if (number > this.max) this.max = number;

    // Reservoir sampling, seeded so that a file always gets the same legend.
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    const slot =
      this.numbers < SAMPLE_SIZE ? this.numbers : Math.floor((this.#seed / 2 ** 32) * (this.numbers + 1));

    if (slot < SAMPLE_SIZE) this.sample[slot] = number;
    this.numbers++;
  }

  #countValue(counts: Map<unknown, number>, value: unknown): void {
    const key = typeof value === "object" ? toCategory(value) : value;

    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (counts.size > MAX_COUNTED_CATEGORIES) this.#counts = undefined;
  }

  get profile(): ColumnProfile {
    const merged = new Map<string, number>();

    for (const [value, count] of this.#counts ?? []) {
      const category = toCategory(value);
      if (category !== "") merged.set(category, (merged.get(category) ?? 0) + count);
    }

    return {
      values: this.values,
      numbers: this.numbers,
      min: this.numbers > 0 ? this.min : 0,
      max: this.numbers > 0 ? this.max : 0,
      sample: this.sample.toSorted((a, b) => a - b),
      categories: [...merged]
        .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
        .slice(0, MAX_STORED_CATEGORIES),
      more: !this.#counts || merged.size > MAX_STORED_CATEGORIES,
    };
  }
}

/** Profiles the columns of a layer, one feature at a time. */
export class LayerProfiler {
  /** The columns seen so far that can hold a feature's name, best first. */
  nameKeys: string[] = [];
  readonly #columns = new Map<string, ColumnProfiler>();

  add(properties: Record<string, unknown>): void {
    for (const key in properties) (this.#columns.get(key) ?? this.#addColumn(key))?.add(properties[key]);
  }

  #addColumn(key: string): ColumnProfiler | undefined {
    if (this.#columns.size === MAX_COLUMNS) return undefined;

    const column = new ColumnProfiler();
    this.#columns.set(key, column);
    if (findNameKeys([key]).length > 0) this.nameKeys = findNameKeys([...this.nameKeys, key]);

    return column;
  }

  /** `ambiguousColumns` have an ambiguous decimal separator, and are profiled as non-numeric. */
  getProfiles(ambiguousColumns: string[] = []): Map<string, ColumnProfile> {
    return new Map(
      [...this.#columns].map(([name, { profile }]) => [
        name,
        ambiguousColumns.includes(name) ? { ...profile, numbers: 0 } : profile,
      ]),
    );
  }
}
