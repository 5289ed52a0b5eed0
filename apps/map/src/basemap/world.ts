import polyline from "@mapbox/polyline";
import { LRUCache } from "lru-cache";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { BaseLayer, BaseTile, TileCoord } from "../schemas/basemap.ts";
import { clipTile } from "./clip-tile.ts";
import {
  createBaseShape,
  extentToRing,
  getAncestorTile,
  getTileExtent,
  type BaseMapData,
  type BaseShape,
} from "./shapes.ts";
import { MIN_FINE_ZOOM, WORLD_PRECISION, type WorldFile } from "./world-file.ts";

/** Coastlines are accurate to about 1 km. From this zoom the error would be visible, so they are not drawn. */
const MIN_BLANK_ZOOM = 11;

/** Rivers and state borders have a lower resolution than coastlines. */
const LAYER_ZOOM_RANGES: Partial<Record<BaseLayer, [min: number, max: number]>> = {
  river: [2, 7],
  region: [2, 7],
};

/** Above this zoom, a country or sea label would appear to name the location under it. */
const MAX_AREA_LABEL_ZOOM = 6;

const GRID_LINE_COUNT = 8;
const CREDIT = "Natural Earth · GeoNames";

const worldCache = new LRUCache<string, BaseMapData>({
  max: 2,
  async fetchMethod(file) {
    // The data script writes `file` from the `WorldFile` type.
    const world = JSON.parse(await readFile(file, "utf8")) as WorldFile;

    return {
      shapes: world.shapes.map(([layer, extent, encoded]) => ({
        layer,
        extent,
        // Not memoized: all users share this data, and decoding time would reveal which regions have been viewed.
        get path() {
          return polyline.decode(encoded, WORLD_PRECISION);
        },
      })),
      labels: world.labels.map(([kind, text, minZoom, x, y]) => ({ kind, text, minZoom, path: [[x, y]] })),
    };
  },
});

/** Creates grid lines, which make panning visible on a blank tile. */
function createGrid(tile: TileCoord): BaseShape[] {
  const [minX, minY, maxX, maxY] = getTileExtent(tile);

  return Array.from({ length: GRID_LINE_COUNT }, (_, index) => {
    const offset = ((index + 0.5) / GRID_LINE_COUNT) * (maxX - minX);

    return [
      createBaseShape("grid", [
        [minX + offset, minY],
        [minX + offset, maxY],
      ]),
      createBaseShape("grid", [
        [minX, minY + offset],
        [maxX, minY + offset],
      ]),
    ];
  }).flat();
}

function createBlankTile({ shapes, labels }: BaseMapData, tile: TileCoord): BaseTile {
  const ancestor = clipTile({ shapes, labels: [] }, getAncestorTile(tile, MIN_BLANK_ZOOM - 3));
  const land = ancestor.paths.land ? [createBaseShape("land", extentToRing(getTileExtent(tile, 1)))] : [];

  return {
    ...clipTile({ shapes: [...land, ...createGrid(tile)], labels }, tile),
    source: "blank",
    credit: CREDIT,
  };
}

/** Returns `tile` of the offline map in `appDir`. */
export async function getWorldTile(appDir: string, tile: TileCoord): Promise<BaseTile> {
  const [zoom] = tile;
  const world = await worldCache.forceFetch(
    path.join(appDir, "data", zoom < MIN_FINE_ZOOM ? "world-coarse.json" : "world-fine.json"),
  );
  const labels = world.labels.filter(
    ({ kind }) => zoom <= MAX_AREA_LABEL_ZOOM || kind === "city" || kind === "town",
  );
  if (zoom >= MIN_BLANK_ZOOM) return createBlankTile({ ...world, labels }, tile);

  const shapes = world.shapes.filter(({ layer }) => {
    const [minZoom, maxZoom] = LAYER_ZOOM_RANGES[layer] ?? [0, zoom];

    return minZoom <= zoom && zoom <= maxZoom;
  });

  return { ...clipTile({ shapes, labels }, tile), source: "world", credit: CREDIT };
}
