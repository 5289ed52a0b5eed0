export interface ScatterPoint {
  label: string;
  /** x, y and, for a bubble, the size. */
  values: (number | null)[];
  /** An index in the chart's `groups`. */
  group?: number;
}

interface Dot extends ScatterPoint {
  x: number;
  y: number;
  /** The scale factor of its marker. */
  markerScale: number;
}

const MARKER_SCALE = { default: 1.25, min: 0.75, max: 5 };

/** The relative area of the first groups' markers. It is divided out, so that a square or diamond does not look larger. */
const MARKER_AREAS = [1, 1.27, 1, 1.13];

/** Returns the `points` that have both coordinates, sorted by x. A bubble's area is proportional to its size. */
export function computeDots(points: ScatterPoint[]): Dot[] {
  const completePoints = points.flatMap((point) => {
    const [x = null, y = null] = point.values;

    return x === null || y === null ? [] : { ...point, x, y };
  });
  const maxSize = Math.max(0, ...completePoints.map(({ values }) => values[2] ?? 0));

  const getMarkerScale = (size: number): number =>
    maxSize > 0
      ? Math.max(MARKER_SCALE.min, MARKER_SCALE.max * Math.sqrt(Math.max(0, size) / maxSize))
      : MARKER_SCALE.default;

  return completePoints
    .map((point) => ({
      ...point,
      markerScale: getMarkerScale(point.values[2] ?? 0) / Math.sqrt(MARKER_AREAS[point.group ?? 0] ?? 1),
    }))
    .sort((a, b) => a.x - b.x);
}
