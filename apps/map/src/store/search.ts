import { bboxToExtent, type Bbox } from "../geometry/bbox.ts";
import {
  getCircleBbox,
  getDistanceKm,
  getDistanceToShapeKm,
  HALF_EQUATOR_KM,
  intersectsBox,
} from "../geometry/measure.ts";
import { project, unproject } from "../geometry/mercator.ts";
import type { Extent, Path, Position } from "../geometry/parts.ts";
import { findFeature } from "./features.ts";
import type { ShapeRow } from "./layer-file.ts";
import type { StoredMap } from "./maps.ts";
import { unpackPaths } from "./paths.ts";
import { findLargestShapes, findShapeCandidates, readShape, visitPoints } from "./viewport.ts";

const INFINITE_EXTENT: Extent = [-Infinity, -Infinity, Infinity, Infinity];
const INITIAL_RADIUS_KM = 0.25;

/** A shape and a box each span at most two world copies. */
const WORLD_COPIES = [-1, 0, 1];

const getPaths = (shape: ShapeRow): Path[] => unpackPaths(shape.paths, INFINITE_EXTENT, 0);

function projectBbox(bbox: Bbox): Extent {
  const [west, south, east, north] = bboxToExtent(bbox);

  return [...project([west, north]), ...project([east, south])];
}

/** Exceeds the rounding error of shifting x by a world copy, so that a point on a box's edge stays inside. */
const EPSILON = 1e-15;

function shiftExtent([minX, minY, maxX, maxY]: Extent, worldCopy: number): Extent {
  return [minX + worldCopy - EPSILON, minY, maxX + worldCopy + EPSILON, maxY];
}

function forEachPoint(
  map: StoredMap,
  bbox: Bbox,
  visit: (feature: number, x: number, y: number) => void,
): void {
  const box = projectBbox(bbox);

  for (const layer of map.layers) {
    for (const worldCopy of WORLD_COPIES) {
      visitPoints(layer, shiftExtent(box, worldCopy), 0, (x, y, _, feature) => visit(feature, x, y));
    }
  }
}

/** The index clamps a point beyond 85° to the map's edge, so its true latitude must be read from the feature. */
const isOnEdge = (y: number): boolean => y < 1e-12 || y > 1 - 1e-12;

function getPointDegrees(map: StoredMap, feature: number, x: number, y: number): Position {
  const [lon, lat] = unproject([x, y]);

  return [lon, isOnEdge(y) ? (findFeature(map, feature)?.lat ?? lat) : lat];
}

function intersectsShape(shape: ShapeRow, box: Extent): boolean {
  const paths = getPaths(shape);

  return WORLD_COPIES.some((worldCopy) =>
    intersectsBox(paths, shape.kind !== "line", shiftExtent(box, worldCopy)),
  );
}

/** Returns the ascending numbers of all features that intersect `bbox`. */
export function findFeaturesInBox(map: StoredMap, bbox: Bbox): Uint32Array {
  const found = new Set<number>();
  const box = projectBbox(bbox);
  const isInLatitudeRange = ([, lat]: Position): boolean => lat >= bbox[1] && lat <= bbox[3];

  forEachPoint(map, bbox, (feature, x, y) => {
    if (!isOnEdge(y) || isInLatitudeRange(getPointDegrees(map, feature, x, y))) found.add(feature);
  });

  for (const layer of map.layers) {
    const { inside, onEdge } = findShapeCandidates(layer, box);
    for (const feature of inside) found.add(feature);

    for (const candidate of onEdge) {
      const shape = found.has(candidate.feature) ? undefined : readShape(map, candidate);
      if (shape && intersectsShape(shape, box)) found.add(shape.feature);
    }
  }

  return Uint32Array.from(found).sort();
}

function findFeaturesWithin(map: StoredMap, center: Position, radiusKm: number): Map<number, number> {
  const found = new Map<number, number>();
  const bbox = getCircleBbox(center, radiusKm);

  function addCandidate(feature: number, km: number): void {
    if (km <= radiusKm && km < (found.get(feature) ?? Infinity)) found.set(feature, km);
  }

  forEachPoint(map, bbox, (feature, x, y) =>
    addCandidate(feature, getDistanceKm(center, getPointDegrees(map, feature, x, y))),
  );

  for (const candidate of findLargestShapes(map, projectBbox(bbox), 0, Number.MAX_SAFE_INTEGER)) {
    const shape = readShape(map, candidate);
    if (shape)
      addCandidate(shape.feature, getDistanceToShapeKm(center, getPaths(shape), shape.kind !== "line"));
  }

  return found;
}

/** Returns the `limit` features nearest to `center` by great-circle distance. The search radius doubles until enough match. */
export function findNearestFeatures(
  map: StoredMap,
  center: Position,
  { limit, withinKm = HALF_EQUATOR_KM }: { limit: number; withinKm?: number },
): { number: number; km: number }[] {
  const maxRadiusKm = Math.min(withinKm, HALF_EQUATOR_KM);

  for (let radiusKm = INITIAL_RADIUS_KM; ; radiusKm *= 2) {
    const found = findFeaturesWithin(map, center, Math.min(radiusKm, maxRadiusKm));
    if (found.size < limit && radiusKm < maxRadiusKm) continue;

    const cutoffKm = Float64Array.from(found.values()).sort()[limit - 1] ?? Infinity;
    const nearest: { number: number; km: number }[] = [];
    for (const [number, km] of found) if (km <= cutoffKm) nearest.push({ number, km });

    return nearest.sort((a, b) => a.km - b.km || a.number - b.number).slice(0, limit);
  }
}
