import polyline from "@mapbox/polyline";
import { takeWithin } from "@oriel/core";
import { clipPolygon, clipPolyline } from "lineclip";
import { containsXY, intersects } from "ol/extent.js";
import type { Extent, Path } from "../geometry/parts.ts";
import { simplify } from "../geometry/simplify.ts";
import {
  AREA_LAYERS,
  BASE_LAYERS,
  LABEL_KINDS,
  TILE_PIXELS,
  TILE_UNITS,
  type BaseTile,
  type TileCoord,
} from "../schemas/basemap.ts";
import { getTileExtent, type BaseLabel, type BaseMapData, type BaseShape } from "./shapes.ts";

const UNITS_PER_PIXEL = TILE_UNITS / TILE_PIXELS;
const MAX_PATH_CHARACTERS = 80_000;
const MAX_LABEL_CHARACTERS = 6000;
const TOLERANCE_PIXELS = [0.3, 0.8, 1.6];

/** The clip margin as a fraction of the tile side. It prevents notches in wide roads at tile edges. */
const TILE_MARGIN = 1 / 32;

/** The approximate segment length that each character of a line label needs. */
const LETTER_PIXELS = 4.5;

const getLongerSide = ([minX, minY, maxX, maxY]: Extent): number => Math.max(maxX - minX, maxY - minY);

function toTileUnits(path: Path, [zoom, column, row]: TileCoord): Path {
  const scale = 2 ** zoom;

  return path.map(([x, y]) => [(x * scale - column) * TILE_UNITS, (y * scale - row) * TILE_UNITS]);
}

/** Clips `shapes` to `tile`, largest first, and drops areas smaller than a pixel. */
function clipShapes(shapes: BaseShape[], tile: TileCoord): Pick<BaseShape, "layer" | "path">[] {
  const box = getTileExtent(tile, TILE_MARGIN);
  const pixelSize = 2 ** -tile[0] / TILE_PIXELS;

  return shapes
    .filter(
      ({ layer, extent }) =>
        intersects(extent, box) && getLongerSide(extent) > (AREA_LAYERS.includes(layer) ? pixelSize : 0),
    )
    .sort((a, b) => getLongerSide(b.extent) - getLongerSide(a.extent))
    .flatMap(({ layer, path }) =>
      (AREA_LAYERS.includes(layer) ? [clipPolygon(path, box)] : clipPolyline(path, box))
        .filter((part) => part.length > 1)
        .map((part) => ({ layer, path: toTileUnits(part, tile) })),
    );
}

/** Encodes all shapes at the finest tolerance that fits, or else the highest-priority ones at the coarsest. */
function encodePaths(shapes: BaseShape[], tile: TileCoord): BaseTile["paths"] {
  const parts = clipShapes(shapes, tile).sort(
    (a, b) => BASE_LAYERS.indexOf(a.layer) - BASE_LAYERS.indexOf(b.layer),
  );
  let encoded: string[] = [];

  for (const pixels of TOLERANCE_PIXELS) {
    encoded = takeWithin(
      parts.map(({ path }) => polyline.encode(simplify(path, pixels * UNITS_PER_PIXEL), 0)),
      MAX_PATH_CHARACTERS,
    );
    if (encoded.length === parts.length) break;
  }

  const paths: BaseTile["paths"] = {};

  parts.forEach(({ layer }, index) => {
    if (encoded[index]) (paths[layer] ??= []).push(encoded[index]);
  });

  return paths;
}

const getSegmentLength = ([from, to]: Path): number =>
  from && to ? Math.hypot(to[0] - from[0], to[1] - from[1]) : 0;

/** Returns the candidate placements of a label in `box`: its point, or each segment long enough for `text`. */
function findLabelPlacements({ text, path }: BaseLabel, tile: TileCoord, box: Extent): Path[] {
  const [first] = path;
  if (first && path.length === 1) return containsXY(box, ...first) ? [toTileUnits(path, tile)] : [];

  return clipPolyline(path, box)
    .map((part) => simplify(toTileUnits(part, tile), 2 * UNITS_PER_PIXEL))
    .flatMap((part) => part.slice(1).map((_, index) => part.slice(index, index + 2)))
    .filter((segment) => getSegmentLength(segment) > text.length * LETTER_PIXELS * UNITS_PER_PIXEL);
}

function encodeLabels(labels: BaseLabel[], tile: TileCoord): BaseTile["labels"] {
  const box = getTileExtent(tile);
  const bestPlacements = new Map<string, { label: BaseLabel; placement: Path }>();

  for (const label of labels) {
    if (label.minZoom > tile[0]) continue;

    for (const placement of findLabelPlacements(label, tile, box)) {
      const key = `${label.kind} ${label.text}`;
      const previous = bestPlacements.get(key);

      if (!previous || getSegmentLength(placement) > getSegmentLength(previous.placement))
        bestPlacements.set(key, { label, placement });
    }
  }

  const encoded = [...bestPlacements.values()]
    .sort((a, b) => LABEL_KINDS.indexOf(a.label.kind) - LABEL_KINDS.indexOf(b.label.kind))
    .map(({ label, placement }): BaseTile["labels"][number] => [
      label.kind,
      label.text,
      polyline.encode(placement, 0),
    ]);

  return takeWithin(encoded, MAX_LABEL_CHARACTERS);
}

/** Clips and simplifies base map data to `tile`. The output always fits in an app tool result. */
export function clipTile(
  { shapes, labels }: BaseMapData,
  tile: TileCoord,
): Pick<BaseTile, "tile" | "paths" | "labels"> {
  return { tile, paths: encodePaths(shapes, tile), labels: encodeLabels(labels, tile) };
}
