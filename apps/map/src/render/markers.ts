import type { Extent } from "../geometry/parts.ts";
import type { Scene } from "../schemas/scene.ts";
import { findLayerByFeature } from "../store/features.ts";
import type { Layer, StoredMap } from "../store/maps.ts";
import { findMarkerGroups, findMarkers, type MarkerGroup, type ShapeCutoff } from "../store/viewport.ts";
import { getWorldCopies, shiftBox, type Grid } from "./grid.ts";
import { createSymbolLookup, hasLegend } from "./symbols.ts";

/** A layer without a legend is clustered above this count. One with a legend is not: clusters hide its symbols. */
const MAX_UNSTYLED_POINTS = 1000;

/** The maximum serialized length of a point or cluster. */
const MAX_MARKER_CHARACTERS = 34;

/** The marker capacity that is reserved for clusters. */
const RESERVED_CLUSTERS = 100;
const MAX_CELLS = 700;
const CELL_PIXELS = 64;

type Marker = MarkerGroup & { layerId?: number };

function queryWorldCopies(grid: Grid, find: (box: Extent) => MarkerGroup[]): MarkerGroup[] {
  return getWorldCopies(grid, 0, 1).flatMap((worldCopy) =>
    find(shiftBox(grid, worldCopy)).map((group) => ({ ...group, x: group.x + worldCopy })),
  );
}

/** Merges `groups` closer than `minDistance`, such as those on both sides of a cell edge, which would overlap. */
function mergeNearbyGroups(map: StoredMap, groups: MarkerGroup[], minDistance: number): Marker[] {
  const merged: Marker[] = [];

  for (const group of groups.toSorted((a, b) => b.markerCount - a.markerCount)) {
    const layerId = findLayerByFeature(map, group.feature)?.id;
    const neighbor = merged.find(({ x, y }) => (x - group.x) ** 2 + (y - group.y) ** 2 < minDistance ** 2);

    if (neighbor) {
      neighbor.count += group.count;
      if (neighbor.layerId !== layerId) neighbor.layerId = undefined;
    } else {
      merged.push({ ...group, layerId });
    }
  }

  return merged;
}

function clusterMarkers(map: StoredMap, grid: Grid, cutoff: ShapeCutoff, maxCount: number): Marker[] {
  const [minX, minY, maxX, maxY] = grid.box;

  for (let cellSize = CELL_PIXELS * grid.pixelSize; ; cellSize *= 2) {
    if (((maxX - minX) / cellSize + 2) * ((maxY - minY) / cellSize + 2) > MAX_CELLS) continue;

    const groups = queryWorldCopies(grid, (box) => findMarkerGroups(map, box, cutoff, cellSize));
    const markers = mergeNearbyGroups(map, groups, 0.75 * cellSize);
    if (markers.length <= maxCount) return markers;
  }
}

/** Renders points and clusters. Small layers go first, so that a dense layer does not force them into clusters. */
export function renderMarkers(
  map: StoredMap,
  grid: Grid,
  cutoff: ShapeCutoff,
  maxCharacters: number,
): Pick<Scene, "points" | "clusters"> {
  const capacity = Math.floor(maxCharacters / MAX_MARKER_CHARACTERS);
  const markers: Marker[] = [];
  const clusteredLayers: Layer[] = [];

  for (const layer of map.layers.toSorted((a, b) => a.metadata.featureCount - b.metadata.featureCount)) {
    const maxCount = Math.min(
      capacity - RESERVED_CLUSTERS - markers.length,
      hasLegend(layer) ? capacity : MAX_UNSTYLED_POINTS,
    );
    const layerMarkers = queryWorldCopies(grid, (box) =>
      findMarkers({ ...map, layers: [layer] }, box, cutoff, maxCount + 1),
    );

    if (layerMarkers.length > maxCount) clusteredLayers.push(layer);
    else markers.push(...layerMarkers);
  }

  markers.push(
    ...clusterMarkers({ ...map, layers: clusteredLayers }, grid, cutoff, capacity - markers.length),
  );

  const getSymbol = createSymbolLookup(map, markers);
  const scene: Pick<Scene, "points" | "clusters"> = { points: [], clusters: [] };

  for (const { x, y, count, feature, layerId = null } of markers) {
    const [left = 0, top = 0] = grid.toSteps([x, y], 0).map(Math.round);

    if (count === 1) scene.points.push([feature, left, top, ...getSymbol(feature)]);
    else scene.clusters.push([count, left, top, layerId]);
  }

  return scene;
}
