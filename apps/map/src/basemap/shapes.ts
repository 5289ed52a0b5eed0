import { getExtent, type Extent, type Path } from "../geometry/parts.ts";
import type { BaseLayer, LabelKind, TileCoord } from "../schemas/basemap.ts";

/** A line or ring on the unit Mercator square. A hole has the opposite winding order to its outer ring. */
export interface BaseShape {
  layer: BaseLayer;
  extent: Extent;
  path: Path;
}

export interface BaseLabel {
  kind: LabelKind;
  text: string;
  path: Path;
  /** The lowest tile zoom that shows the label. */
  minZoom: number;
}

/** Unclipped base map data. `labels` are in descending order of priority. */
export interface BaseMapData {
  shapes: BaseShape[];
  labels: BaseLabel[];
}

export function createBaseShape(layer: BaseLayer, path: Path): BaseShape {
  return { layer, extent: getExtent(path), path };
}

export function getTileExtent([zoom, column, row]: TileCoord, margin = 0): Extent {
  const side = 2 ** -zoom;

  return [
    (column - margin) * side,
    (row - margin) * side,
    (column + 1 + margin) * side,
    (row + 1 + margin) * side,
  ];
}

/** Returns the tile at `targetZoom` that contains this tile, or the tile itself if `targetZoom` is not lower. */
export function getAncestorTile([zoom, column, row]: TileCoord, targetZoom: number): TileCoord {
  const levels = zoom - Math.max(0, Math.min(zoom, targetZoom));

  return [zoom - levels, column >> levels, row >> levels];
}

export function extentToRing([minX, minY, maxX, maxY]: Extent): Path {
  return [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ];
}
