import { getInteriorPointOfArray } from "ol/geom/flat/interiorpoint.js";

/** `[longitude, latitude]` in degrees, or planar coordinates where stated. */
export type Position = [x: number, y: number];
export type Path = Position[];

/**
 * One connected part of a geometry. Longitudes are unwrapped (continuous past 180°), so it is a planar shape.
 * The first path of an `area` is its outer ring and the rest are holes. A `fill` is an area drawn without a stroke,
 * because some of its edges are synthetic and only close it around a pole.
 */
export interface GeometryPart {
  kind: "point" | "line" | "area" | "fill";
  paths: [Path, ...Path[]];
}

export type Extent = [minX: number, minY: number, maxX: number, maxY: number];

export function getExtent(path: Path): Extent {
  const extent: Extent = [Infinity, Infinity, -Infinity, -Infinity];

  for (const [x, y] of path) {
    if (x < extent[0]) extent[0] = x;
    if (y < extent[1]) extent[1] = y;
    if (x > extent[2]) extent[2] = x;
    if (y > extent[3]) extent[3] = y;
  }

  return extent;
}

/** Returns the area of `ring`: positive if it is counterclockwise with y pointing up. */
export function getSignedArea(ring: Path): number {
  let doubledArea = 0;
  let previous = ring.at(-1);

  for (const position of ring) {
    if (previous) doubledArea += (previous[0] - position[0]) * (previous[1] + position[1]);
    previous = position;
  }

  return doubledArea / 2;
}

/** Whether `rings` contain `[x, y]`, by ray casting with the even-odd rule. */
export function containsPosition(rings: Path[], [x, y]: Position): boolean {
  let isInside = false;

  for (const ring of rings) {
    ring.forEach(([toX, toY], index) => {
      const [fromX, fromY] = ring[index - 1] ?? [toX, toY];
      if (fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX))
        isInside = !isInside;
    });
  }

  return isInside;
}

/** Returns a representative position on a part, for labels, clusters and result text. */
export function getAnchor({ kind, paths }: GeometryPart): Position {
  const [outerPath] = paths;
  const middle = outerPath[outerPath.length >> 1] ?? [NaN, NaN];
  if (kind === "point" || kind === "line") return middle;

  const flatCoordinates: number[] = [];
  const ends = paths.map((path) => {
    for (const [x, y] of path) flatCoordinates.push(x, y);
    return flatCoordinates.length;
  });

  const [west, south, east, north] = getExtent(outerPath);
  const center = [(west + east) / 2, (south + north) / 2];
  const [x = middle[0], y = middle[1]] = getInteriorPointOfArray(flatCoordinates, 0, ends, 2, center, 0);

  return [x, y];
}
