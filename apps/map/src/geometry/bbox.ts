import type { Extent } from "./parts.ts";

/** A bounding box in degrees. `west` is greater than `east` when it crosses the antimeridian. */
export type Bbox = [west: number, south: number, east: number, north: number];

/** Wraps `lon` into [-180, 180], and rounds off the floating-point error of adding 360. */
export function wrapLongitude(lon: number): number {
  if (Math.abs(lon) <= 180) return lon;

  return Number((lon - 360 * Math.round(lon / 360)).toFixed(10));
}

/** Rounds `degrees` to 6 decimal places, about 10 cm. */
export const roundDegrees = (degrees = 0): number => Number(degrees.toFixed(6));

export function bboxToExtent([west, south, east, north]: Bbox): Extent {
  return [west, south, west > east ? east + 360 : east, north];
}

/** Returns the narrowest bbox that contains all `extents`, or null if there are none. Longitudes may exceed 180°. */
export function computeBbox(extents: Iterable<Extent>): Bbox | null {
  const starts: number[] = [];
  const ends: number[] = [];
  let [south, north] = [Infinity, -Infinity];

  for (const [minX, minY, maxX, maxY] of extents) {
    const [west, east] = maxX - minX >= 360 ? [-180, 180] : [wrapLongitude(minX), wrapLongitude(maxX)];
    const crossesAntimeridian = west > east;

    starts.push(west);
    ends.push(east);

    if (crossesAntimeridian) {
      starts.push(-180);
      ends.push(180);
    }

    south = Math.min(south, minY);
    north = Math.max(north, maxY);
  }

  if (starts.length === 0) return null;

  const [west, east] = excludeWidestGap(Float64Array.from(starts).sort(), Float64Array.from(ends).sort());

  return [west, south, east, north];
}

/** Returns the longitude range outside the widest gap between intervals. `starts` and `ends` are sorted separately. */
function excludeWidestGap(starts: Float64Array, ends: Float64Array): [west: number, east: number] {
  let [west, east] = [starts[0] ?? -180, ends.at(-1) ?? 180];
  let widestGap = west + 360 - east;

  starts.forEach((start, index) => {
    const end = ends[index - 1] ?? start;
    if (start - end <= widestGap) return;

    [west, east, widestGap] = [start, end, start - end];
  });

  // A box that only touches 180° does not cross it.
  if (west > east && west === 180) return [-180, east];
  if (west > east && east === -180) return [west, 180];

  return [west, east];
}

const BINS_PER_DEGREE = 10;
const BIN_COUNT = 360 * BINS_PER_DEGREE + 1;

/** A constant-memory `computeBbox`: extents whose west edges fall in the same 0.1° bin are merged on insertion. */
export class BboxAccumulator {
  /** One extent per bin, in a flat array for memory locality. */
  readonly #bins = Float64Array.from({ length: 4 * BIN_COUNT }, (_, offset) =>
    offset % 4 < 2 ? Infinity : -Infinity,
  );

  add(west: number, minY: number, east: number, maxY: number): void {
    const minX = wrapLongitude(west);
    const maxX = minX === west ? east : Number((east + minX - west).toFixed(10));
    const offset = 4 * Math.floor((minX + 180) * BINS_PER_DEGREE);
    const bins = this.#bins;

    if (minX < (bins[offset] ?? 0)) bins[offset] = minX;
    if (minY < (bins[offset + 1] ?? 0)) bins[offset + 1] = minY;
    if (maxX > (bins[offset + 2] ?? 0)) bins[offset + 2] = maxX;
    if (maxY > (bins[offset + 3] ?? 0)) bins[offset + 3] = maxY;
  }

  get bbox(): Bbox | null {
    const extents: Extent[] = [];

    for (let offset = 0; offset < this.#bins.length; offset += 4) {
      if (this.#bins[offset] === Infinity) continue;

      const [minX = 0, minY = 0, maxX = 0, maxY = 0] = this.#bins.subarray(offset, offset + 4);
      extents.push([minX, minY, maxX, maxY]);
    }

    return computeBbox(extents);
  }
}
