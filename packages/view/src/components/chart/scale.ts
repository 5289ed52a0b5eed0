// Not d3-scale: `scaleLinear` alone adds 22 KB to every view that has a chart, which exceeds the size budget.

/** One category or x position of a `Chart` or `Radar`. */
export interface ChartPoint {
  label: string;
  /** One value per series. `null` is not drawn. */
  values: (number | null)[];
  /** The position on the x axis, such as a day number. Points must be in ascending order of `place`. */
  place?: number;
}

export interface Scale {
  ticks: number[];
  /** Maps `value` to 0 at the first tick and 1 at the last. */
  normalize: (value: number) => number;
}

/** Creates a linear scale that covers `values` in about `stepCount` round steps. Integer values get integer ticks. */
export function createScale(values: number[], stepCount: number): Scale {
  const [min, max] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const minStep = max / stepCount - min / stepCount || Math.abs(max) / stepCount || 1;
  const exponent = Math.max(Math.floor(Math.log10(minStep)), values.every(Number.isInteger) ? 0 : -Infinity);
  const mantissa = [1, 2, 5].find((candidate) => Number(`${candidate}e${exponent}`) >= minStep) ?? 10;
  const step = Number(`${mantissa}e${exponent}`);

  const firstStep = Math.floor(min / step);
  const intervalCount = Math.max(1, Math.ceil(max / step) - firstStep);

  return {
    // Rounding to 15 digits removes floating-point error, as in 3 × 0.1.
    ticks: Array.from({ length: intervalCount + 1 }, (_, index) =>
      Number(((firstStep + index) * step).toPrecision(15)),
    ),
    normalize: (value) => (value / step - firstStep) / intervalCount,
  };
}

/** Returns the center of each point's band and the band width, as fractions of the x axis. Gaps in `place` are preserved. */
export function computeBands(points: ChartPoint[]): { centers: number[]; width: number } {
  const positions = points.map(({ place }, index) => place ?? index);
  const [first = 0] = positions;
  const gaps = positions.slice(1).map((position, index) => position - (positions[index] ?? 0));
  const bandWidth = gaps.length > 0 ? Math.min(...gaps) : 1;
  const axisLength = (positions.at(-1) ?? 0) - first + bandWidth;

  return {
    centers: positions.map((position) => (position - first + bandWidth / 2) / axisLength),
    width: bandWidth / axisLength,
  };
}

/** Greedily selects the indexes of ascending `positions` that are at least `minDistance` apart. Skips NaN. */
export function selectSpacedIndexes(positions: number[], minDistance: number): number[] {
  let minPosition = -Infinity;

  return positions.flatMap((position, index) => {
    if (!(position >= minPosition)) return [];

    minPosition = position + minDistance;
    return index;
  });
}

export function findNearestIndex(positions: number[], target: number): number {
  const distances = positions.map((position) => Math.abs(position - target));

  return distances.indexOf(Math.min(...distances));
}
