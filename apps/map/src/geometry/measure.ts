import { clipPolyline } from "lineclip";
import { closestOnSegment } from "ol/coordinate.js";
import { getDistance } from "ol/sphere.js";
import { wrapLongitude, type Bbox } from "./bbox.ts";
import { project, unproject } from "./mercator.ts";
import { containsPosition, type Extent, type Path, type Position } from "./parts.ts";

const EARTH_RADIUS_KM = 6371.0088;
const RADIANS_PER_DEGREE = Math.PI / 180;

export const HALF_EQUATOR_KM = Math.PI * EARTH_RADIUS_KM;

export function getDistanceKm(from: Position, to: Position): number {
  return getDistance(from, to, EARTH_RADIUS_KM);
}

/** Returns the bbox of the geodesic circle with center `[lon, lat]` and radius `radiusKm`. */
export function getCircleBbox([lon, lat]: Position, radiusKm: number): Bbox {
  const angle = radiusKm / EARTH_RADIUS_KM;
  const [south, north] = [lat - angle / RADIANS_PER_DEGREE, lat + angle / RADIANS_PER_DEGREE];
  if (south <= -90 || north >= 90) return [-180, Math.max(south, -90), 180, Math.min(north, 90)];

  const lonRadius = Math.asin(Math.sin(angle) / Math.cos(lat * RADIANS_PER_DEGREE)) / RADIANS_PER_DEGREE;

  return [wrapLongitude(lon - lonRadius), south, wrapLongitude(lon + lonRadius), north];
}

/** Whether the planar line or polygon `paths` intersects `box`. */
export function intersectsBox(paths: Path[], isArea: boolean, box: Extent): boolean {
  return (
    paths.some((path) => clipPolyline(path.length === 1 ? [...path, ...path] : path, box).length > 0) ||
    (isArea && containsPosition(paths, [box[0], box[1]]))
  );
}

/** Returns the distance from `from` (degrees) to the nearest projected edge of `paths` (unit square). */
export function getDistanceToShapeKm(from: Position, paths: Path[], isArea: boolean): number {
  const [x, y] = project([wrapLongitude(from[0]), from[1]]);
  if (isArea && (containsPosition(paths, [x, y]) || containsPosition(paths, [x + 1, y]))) return 0;

  let minDistanceKm = Infinity;

  for (const path of paths) {
    path.forEach((end, index) => {
      const start = path[index - 1] ?? end;
      const worldCopy = Math.round((start[0] + end[0]) / 2 - x);
      const [nearX = 0, nearY = 0] = closestOnSegment([x + worldCopy, y], [start, end]);

      minDistanceKm = Math.min(
        minDistanceKm,
        getDistanceKm(from, unproject([nearX, nearY])),
        getDistanceKm(from, unproject(end)),
      );
    });
  }

  return minDistanceKm;
}
