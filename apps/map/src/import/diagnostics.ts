import { counted } from "@oriel/tabular/wording";
import type { GeometryErrorCode } from "../formats/geometry.ts";

/** A warning about a feature that is still drawn. */
type GeometryWarning = "crossed" | "polar" | "zero";

const ERROR_MESSAGES: Record<GeometryErrorCode, string> = {
  missing: "coordinates are missing.",
  swapped:
    "latitude and longitude look swapped, since the latitude is past 90°. If all are swapped, the others are " +
    "in the wrong place too: show them again with `swapCoordinates`.",
  projected:
    "the coordinates look projected (metres or feet), not degrees. Set `crs` to their system, such as EPSG:27700.",
  outOfRange: "the coordinates are out of range for a longitude and a latitude.",
  malformed: "the coordinates or the geometry are not valid.",
};

const WARNING_MESSAGES: Record<GeometryWarning, string> = {
  crossed: "drawn the short way, across 180°. For the long way, add a position in between.",
  polar: "nearer a pole than 85°, so drawn on the map's edge.",
  zero: "at exactly 0, 0, which often stands for an unknown position.",
};

const MAX_EXAMPLES = 3;

/** Counts the geometry errors and warnings of a source, and formats them as notes. */
export class FeatureDiagnostics {
  skippedCount = 0;
  readonly #entries = new Map<GeometryErrorCode | GeometryWarning, { count: number; examples: number[] }>();

  /** `sourceNumber` is the feature's 1-based position in its source. */
  add(code: GeometryErrorCode | GeometryWarning, sourceNumber: number): void {
    const entry = this.#entries.get(code) ?? { count: 0, examples: [] };

    if (entry.count++ < MAX_EXAMPLES) entry.examples.push(sourceNumber);
    if (code in ERROR_MESSAGES) this.skippedCount++;

    this.#entries.set(code, entry);
  }

  getCount(code: GeometryErrorCode | GeometryWarning): number {
    return this.#entries.get(code)?.count ?? 0;
  }

  formatNotes(noun: string): string[] {
    const messages = { ...ERROR_MESSAGES, ...WARNING_MESSAGES };

    return [...this.#entries].map(([code, { count, examples }]) => {
      const exampleText = `no. ${examples.join(", ")}${count > MAX_EXAMPLES ? ", …" : ""} in the input`;

      return `${counted(count, noun)} (${exampleText})${code in ERROR_MESSAGES ? " not shown" : ""}: ${messages[code]}`;
    });
  }
}
