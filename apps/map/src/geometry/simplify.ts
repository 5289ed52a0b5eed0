import { douglasPeucker } from "ol/geom/flat/simplify.js";
import type { Path } from "./parts.ts";

/** Douglas-Peucker is quadratic on a jagged path, so it runs on chunks of this many positions. */
const CHUNK_POSITIONS = 256;

/** Simplifies `path` so that no position deviates by more than `tolerance`. */
export function simplify(path: Path, tolerance: number): Path {
  const flatCoordinates: number[] = [];
  for (const [x, y] of path) flatCoordinates.push(x, y);

  const output: number[] = [];
  let length = 0;

  for (let start = 0; start === 0 || start < flatCoordinates.length - 2; start += 2 * CHUNK_POSITIONS) {
    const end = Math.min(flatCoordinates.length, start + 2 * CHUNK_POSITIONS + 2);

    // Consecutive chunks share one position.
    length = douglasPeucker(flatCoordinates, start, end, 2, tolerance ** 2, output, Math.max(0, length - 2));
  }

  return Array.from({ length: length / 2 }, (_, index) => [
    output[2 * index] ?? 0,
    output[2 * index + 1] ?? 0,
  ]);
}
