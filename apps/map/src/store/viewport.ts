import type { Extent } from "../geometry/parts.ts";
import { prepareQuery } from "../readonly-db.ts";
import { findLayerByFeature } from "./features.ts";
import type { ShapeRow } from "./layer-file.ts";
import type { Layer, StoredMap } from "./maps.ts";
import { visitTiles, type PointTile, type PointVisitor } from "./point-tiles.ts";

/** Shapes are drawn by descending size, then feature number. Those from the cutoff on are drawn as dots. */
export interface ShapeCutoff {
  size: number;
  feature: number;
}

interface ShapeKey {
  key: number;
  feature: number;
}

export interface MarkerGroup {
  x: number;
  y: number;
  /** The count of points plus features that are too small to draw. */
  count: number;
  markerCount: number;
  /** One of the group's features, which are all in the same layer. */
  feature: number;
}

/** Conditions on a shape's extent. `INTERSECTS_BOX` applies to any world copy, `INSIDE_BOX` only to the first. */
const INTERSECTS_BOX = "minY <= :maxY AND maxY >= :minY AND floor(:maxX - minX) >= :minX - maxX";
const INSIDE_BOX = "minX >= :minX AND maxX <= :maxX AND minY >= :minY AND maxY <= :maxY";

const SELECT_LARGEST_SHAPES = `
  SELECT key, size, feature + :offset AS feature FROM shapes
  WHERE size >= :minSize AND ${INTERSECTS_BOX}
  ORDER BY size DESC, shapes.feature DESC LIMIT :limit`;

const SELECT_FEATURES_INSIDE = `
  SELECT feature + :offset FROM shapes WHERE ${INSIDE_BOX}`;

const SELECT_SHAPES_ON_EDGE = `
  SELECT key, feature + :offset AS feature FROM shapes WHERE ${INTERSECTS_BOX}
  AND NOT (${INSIDE_BOX})`;

const FROM_VISIBLE_DOTS = `
  FROM dots WHERE x BETWEEN :minX AND :maxX AND y BETWEEN :minY AND :maxY
  AND (size, dots.feature + :offset) <= (:size, :feature)`;

const SELECT_DOTS = `SELECT x, y, 1 AS count, 1 AS markerCount, feature + :offset AS feature ${FROM_VISIBLE_DOTS} LIMIT :limit`;

const SELECT_DOT_GROUPS = `
  SELECT avg(x) AS x, avg(y) AS y, count(DISTINCT feature) AS count, count(*) AS markerCount,
    min(feature) + :offset AS feature
  ${FROM_VISIBLE_DOTS} GROUP BY CAST(x / :cell AS INTEGER), CAST(y / :cell AS INTEGER)`;

function getBoxParameters({ offset }: Layer, [minX, minY, maxX, maxY]: Extent): Record<string, number> {
  return { offset, minX, minY, maxX, maxY };
}

/** Returns the `limit` largest shapes whose extent intersects `box` in any world copy. An index-only query. */
export function findLargestShapes(
  map: StoredMap,
  box: Extent,
  minSize: number,
  limit: number,
): (ShapeCutoff & ShapeKey)[] {
  return map.layers
    .flatMap((layer) =>
      prepareQuery<ShapeCutoff & ShapeKey>(layer.file, SELECT_LARGEST_SHAPES).all({
        ...getBoxParameters(layer, box),
        minSize,
        limit,
      }),
    )
    .sort((a, b) => b.size - a.size || b.feature - a.feature)
    .slice(0, limit);
}

/** Returns the features with a shape entirely `inside` `box`, and the shapes `onEdge` that may intersect it. */
export function findShapeCandidates(layer: Layer, box: Extent): { inside: number[]; onEdge: ShapeKey[] } {
  const parameters = getBoxParameters(layer, box);

  return {
    inside: prepareQuery<number>(layer.file, SELECT_FEATURES_INSIDE).pluck().all(parameters),
    onEdge: prepareQuery<ShapeKey>(layer.file, SELECT_SHAPES_ON_EDGE).all(parameters),
  };
}

export function readShape(map: StoredMap, { key, feature }: ShapeKey): ShapeRow | undefined {
  const layer = findLayerByFeature(map, feature);
  const row = layer && prepareQuery<ShapeRow>(layer.file, "SELECT * FROM shapes WHERE key = ?").get(key);

  return row && { ...row, feature };
}

function readTile(file: string, key: number): PointTile | undefined {
  const sql = "SELECT leaf, entries FROM tiles WHERE key = ?";
  const row = prepareQuery<{ leaf: number; entries: Buffer }>(file, sql).get(key);

  // Copied, because a `Float64Array` needs 8-byte alignment and a blob may not have it.
  return row && { leaf: row.leaf === 1, entries: new Float64Array(new Uint8Array(row.entries).buffer) };
}

/** Visits a layer's points in `box`, in groups no wider than `resolution`. */
export function visitPoints(
  { file, offset }: Pick<Layer, "file" | "offset">,
  box: Extent,
  resolution: number,
  visit: PointVisitor,
): void {
  visitTiles(
    (key) => readTile(file, key),
    box,
    resolution,
    (x, y, count, feature) => visit(x, y, count, feature + offset),
  );
}

/** Returns up to about `limit` markers in `box`: points, and the dots of shapes from the cutoff on. */
export function findMarkers(
  map: StoredMap,
  box: Extent,
  { size, feature }: ShapeCutoff,
  limit: number,
): MarkerGroup[] {
  const markers: MarkerGroup[] = [];

  for (const layer of map.layers) {
    if (markers.length >= limit) break;

    visitPoints(
      layer,
      box,
      0,
      (x, y, count, feature) => markers.push({ x, y, count, markerCount: 1, feature }) < limit,
    );

    const dotParameters = { size, feature, limit: limit - markers.length };
    for (const dot of prepareQuery<MarkerGroup>(layer.file, SELECT_DOTS).all({
      ...getBoxParameters(layer, box),
      ...dotParameters,
    })) {
      markers.push(dot);
    }
  }

  return markers;
}

/** Groups each layer's markers by grid cell. The grid is fixed to the world, so that groups are stable during a pan. */
export function findMarkerGroups(
  map: StoredMap,
  box: Extent,
  cutoff: ShapeCutoff,
  cell: number,
): MarkerGroup[] {
  const columnCount = Math.ceil(1 / cell) + 1;

  return map.layers.flatMap((layer) => {
    const groups = new Map<number, MarkerGroup>();

    function addToGroup(x: number, y: number, count: number, feature: number, markerCount = count): void {
      const key = Math.floor(y / cell) * columnCount + Math.floor(x / cell);
      const group = groups.get(key);
      if (!group) return void groups.set(key, { x, y, count, markerCount, feature });

      group.count += count;
      group.markerCount += markerCount;
      group.x += (x - group.x) * (markerCount / group.markerCount);
      group.y += (y - group.y) * (markerCount / group.markerCount);
    }

    visitPoints(layer, box, cell / 2, addToGroup);

    const parameters = { ...getBoxParameters(layer, box), size: cutoff.size, feature: cutoff.feature, cell };
    for (const { x, y, count, feature, markerCount } of prepareQuery<MarkerGroup>(
      layer.file,
      SELECT_DOT_GROUPS,
    ).all(parameters)) {
      addToGroup(x, y, count, feature, markerCount);
    }

    return [...groups.values()];
  });
}
