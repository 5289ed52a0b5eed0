import { VectorTile } from "@mapbox/vector-tile";
import { gunzipSync } from "node:zlib";
import { PbfReader } from "pbf";
import type { Path } from "../../geometry/parts.ts";
import type { LabelKind, TileCoord } from "../../schemas/basemap.ts";
import { createBaseShape, extentToRing, getTileExtent, type BaseMapData } from "../shapes.ts";
import { getBaseLayer, getLabel, isKnownLayer } from "./layers.ts";

const [POINT, AREA] = [1, 3];
const MAX_UNZIPPED_BYTES = 50_000_000;
const MAX_LABEL_LENGTH = 60;

const LABEL_MIN_ZOOMS: Partial<Record<LabelKind, number>> = { district: 11, street: 13 };

/** Static file servers often send a gzipped tile without a Content-Encoding header. */
function decompress(bytes: Uint8Array): Uint8Array {
  return bytes[0] === 0x1f && bytes[1] === 0x8b
    ? gunzipSync(bytes, { maxOutputLength: MAX_UNZIPPED_BYTES })
    : bytes;
}

/** Decodes a Mapbox Vector Tile. Both supported schemas draw water over land, so the background is land. */
export function decodeTile(bytes: Uint8Array, tile: TileCoord): BaseMapData {
  const [zoom, column, row] = tile;
  const data: BaseMapData = {
    shapes: [createBaseShape("land", extentToRing(getTileExtent(tile, 1)))],
    labels: [],
  };

  for (const [name, layer] of Object.entries(new VectorTile(new PbfReader(decompress(bytes))).layers)) {
    if (!isKnownLayer(name)) continue;

    for (let index = 0; index < layer.length; index++) {
      const feature = layer.feature(index);
      const baseLayer =
        feature.type === POINT ? undefined : getBaseLayer(name, feature.properties, feature.type === AREA);
      const label = feature.type === AREA ? undefined : getLabel(name, feature.properties);
      if (!baseLayer && !label) continue;

      for (const points of feature.loadGeometry()) {
        const path: Path = points.map(({ x, y }) => [
          (column + x / layer.extent) / 2 ** zoom,
          (row + y / layer.extent) / 2 ** zoom,
        ]);

        if (baseLayer) data.shapes.push(createBaseShape(baseLayer, path));
        if (label && label.text.length <= MAX_LABEL_LENGTH) {
          data.labels.push({ ...label, path, minZoom: LABEL_MIN_ZOOMS[label.kind] ?? 0 });
        }
      }
    }
  }

  return data;
}
