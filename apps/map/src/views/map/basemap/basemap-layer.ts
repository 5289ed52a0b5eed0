import Layer from "ol/layer/Layer.js";
import type { FrameState } from "ol/Map.js";
import { getAncestorTile, getTileExtent } from "../../../basemap/shapes.ts";
import type { Extent } from "../../../geometry/parts.ts";
import { TILE_UNITS, type TileCoord } from "../../../schemas/basemap.ts";
import { toUnitSquare } from "../coordinates.ts";
import type { Palette } from "../palette.ts";
import { paintTile } from "./paint.ts";
import type { TileCache } from "./tile-cache.ts";
import { getChildTiles, getCoveringTiles } from "./tiles.ts";

/** The zoom differences of the ancestors that can replace a missing tile. Beyond 4 they are too coarse. */
const FALLBACK_LEVELS = [0, 1, 2, 3, 4];

/** From this zoom, a missing tile is more likely land than sea. */
const MIN_LAND_BACKGROUND_ZOOM = 9;

/** Creates the canvas layer for base map geometry. A missing tile is drawn from a cached ancestor or its children. */
export function createBasemapLayer(tileCache: TileCache, getPalette: () => Palette | undefined): Layer {
  const canvas = document.createElement("canvas");
  canvas.style.cssText = "position: absolute; width: 100%; height: 100%";

  function render({
    size: [width = 0, height = 0],
    pixelRatio,
    extent,
    viewState: { zoom },
  }: FrameState): HTMLElement {
    const context = canvas.getContext("2d");
    const palette = getPalette();
    if (!context || !palette || !extent) return canvas;

    const [canvasWidth, canvasHeight] = [Math.round(width * pixelRatio), Math.round(height * pixelRatio)];
    if (canvas.width !== canvasWidth || canvas.height !== canvasHeight)
      [canvas.width, canvas.height] = [canvasWidth, canvasHeight];

    const box = toUnitSquare(extent);
    const scale = canvasWidth / (box[2] - box[0]);

    const getCanvasExtent = (tile: TileCoord): Extent => {
      const [minX, minY, maxX, maxY] = getTileExtent(tile);

      return [
        (minX - box[0]) * scale,
        (minY - box[1]) * scale,
        (maxX - box[0]) * scale,
        (maxY - box[1]) * scale,
      ];
    };

    const drawTile = (clipTile: TileCoord, sourceTile: TileCoord): boolean => {
      const baseTile = tileCache.get(sourceTile);
      if (!baseTile) return false;

      // Round to integer pixels, to avoid seams between tiles.
      const [left = 0, top = 0, right = 0, bottom = 0] = getCanvasExtent(clipTile).map(Math.round);
      const [x, y, end] = getCanvasExtent(sourceTile);
      const unitSize = (end - x) / TILE_UNITS;

      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.fillStyle = palette.base.water;
      context.fill();
      context.setTransform(unitSize, 0, 0, unitSize, x, y);
      paintTile(context, baseTile, palette, zoom, pixelRatio / unitSize);
      context.restore();

      return true;
    };

    context.fillStyle = zoom < MIN_LAND_BACKGROUND_ZOOM ? palette.base.water : palette.base.land;
    context.fillRect(0, 0, canvasWidth, canvasHeight);

    for (const tile of getCoveringTiles(box, zoom)) {
      if (FALLBACK_LEVELS.some((levels) => drawTile(tile, getAncestorTile(tile, tile[0] - levels)))) continue;

      for (const child of getChildTiles(tile)) drawTile(child, child);
    }

    return canvas;
  }

  return new Layer({ render });
}
