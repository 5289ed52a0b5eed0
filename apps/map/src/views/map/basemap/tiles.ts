import type { Extent } from "../../../geometry/parts.ts";
import { MAX_TILE_ZOOM, type TileCoord } from "../../../schemas/basemap.ts";

/** Returns the tiles that cover a box on the unit square. Columns are not wrapped into the first world copy. */
export function getCoveringTiles([minX, minY, maxX, maxY]: Extent, mapZoom: number): TileCoord[] {
  const zoom = Math.max(0, Math.min(MAX_TILE_ZOOM, Math.round(mapZoom) - 1));
  const count = 2 ** zoom;
  const tiles: TileCoord[] = [];

  for (let row = Math.max(0, Math.floor(minY * count)); row < Math.min(1, maxY) * count; row++) {
    for (let column = Math.floor(minX * count); column < maxX * count; column++)
      tiles.push([zoom, column, row]);
  }

  return tiles;
}

/** Returns the same tile in the first world copy. */
export function wrapTile([zoom, column, row]: TileCoord): TileCoord {
  return [zoom, column - 2 ** zoom * Math.floor(column / 2 ** zoom), row];
}

export function getChildTiles([zoom, column, row]: TileCoord): TileCoord[] {
  return [0, 1, 2, 3].map((quadrant) => [zoom + 1, 2 * column + (quadrant & 1), 2 * row + (quadrant >> 1)]);
}
