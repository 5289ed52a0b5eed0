// Writers for Mapbox Vector Tiles 2.1 and PMTiles 3, enough for a small fictional town.
import { gzipSync } from "node:zlib";
import { PbfWriter } from "pbf";
import { zxyToTileId } from "pmtiles";

const [POINT, LINE, AREA] = [1, 2, 3];
const encodeZigzag = (value) => (value << 1) ^ (value >> 31);

function encodeCommands(type, path) {
  const deltas = path.map(([x, y], index) => [
    x - (path[index - 1]?.[0] ?? 0),
    y - (path[index - 1]?.[1] ?? 0),
  ]);
  const [first, ...rest] = deltas.map((delta) => delta.map(encodeZigzag));

  return [
    9,
    ...first,
    ...(rest.length > 0 ? [2 + 8 * rest.length, ...rest.flat()] : []),
    ...(type === AREA ? [15] : []),
  ];
}

function writeLayer([name, features], layer) {
  const tags = features.flatMap(([, properties]) => Object.entries(properties));
  let tag = 0;

  layer.writeVarintField(15, 2);
  layer.writeStringField(1, name);

  for (const [type, properties, path] of features) {
    layer.writeMessage(2, (_, feature) => {
      feature.writePackedVarint(
        2,
        Object.keys(properties).flatMap(() => [tag, tag++]),
      );
      feature.writeVarintField(3, type);
      feature.writePackedVarint(4, encodeCommands(type, path));
    });
  }

  for (const [key] of tags) layer.writeStringField(3, key);
  for (const [, text] of tags) layer.writeMessage(4, (_, value) => value.writeStringField(1, text));
  layer.writeVarintField(5, 4096);
}

function encodeVectorTile(layers) {
  const tile = new PbfWriter();
  for (const layer of Object.entries(layers)) tile.writeMessage(3, writeLayer, layer);

  return Buffer.from(tile.finish());
}

const createPath = (...numbers) =>
  numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));
const createSquare = (x, y, side) => createPath(x, y, x + side, y, x + side, y + side, x, y + side);
const MAIN_ROAD = createPath(-64, 2048, 4160, 2048);
const SIDE_STREETS = [512, 1536, 2560, 3584].map((x) => createPath(x, -64, x, 4160));

/** A road runs across the middle of the tile, with a pond to the north-west and a park to the south-east. */
export const TOWN = {
  openMapTiles: encodeVectorTile({
    water: [[AREA, { class: "lake" }, createSquare(640, 640, 768)]],
    landcover: [[AREA, { class: "grass" }, createSquare(2688, 2688, 768)]],
    building: [[AREA, {}, createSquare(1700, 2200, 200)]],
    transportation: [
      [LINE, { class: "primary" }, MAIN_ROAD],
      ...SIDE_STREETS.map((street) => [LINE, { class: "minor" }, street]),
    ],
    transportation_name: [[LINE, { class: "primary", name: "Larkspur Road" }, MAIN_ROAD]],
    place: [[POINT, { class: "town", name: "Fernwick" }, [[2048, 1024]]]],
  }),

  protomaps: encodeVectorTile({
    earth: [[AREA, { kind: "earth" }, createSquare(0, 0, 4096)]],
    water: [[AREA, { kind: "water" }, createSquare(640, 640, 768)]],
    landuse: [[AREA, { kind: "park" }, createSquare(2688, 2688, 768)]],
    buildings: [[AREA, { kind: "building" }, createSquare(1700, 2200, 200)]],
    roads: [
      [LINE, { kind: "major_road", name: "Larkspur Road" }, MAIN_ROAD],
      ...SIDE_STREETS.map((street) => [LINE, { kind: "minor_road" }, street]),
    ],
    places: [[POINT, { kind: "locality", kind_detail: "town", name: "Fernwick" }, [[2048, 1024]]]],
  }),
};

/** Creates a gzip-compressed PMTiles archive that contains only `tile`. */
export function createPmtiles(tile, bytes, { tileType = 1, layers = ["roads"] } = {}) {
  const data = gzipSync(bytes);
  const entries = new PbfWriter();

  // One entry: its id, run length, length, and offset plus one.
  for (const value of [1, zxyToTileId(...tile), 1, data.length, 1]) entries.writeVarint(value);

  const root = gzipSync(entries.finish());
  const metadata = gzipSync(
    JSON.stringify({
      attribution: "<a>&copy; Fernwick Survey</a>",
      vector_layers: layers.map((id) => ({ id })),
    }),
  );

  const header = Buffer.alloc(127);
  const [metadataOffset, dataOffset] = [127 + root.length, 127 + root.length + metadata.length];

  header.write("PMTiles\x03");
  [
    127,
    root.length,
    metadataOffset,
    metadata.length,
    dataOffset,
    0,
    dataOffset,
    data.length,
    1,
    1,
    1,
  ].forEach((value, index) => header.writeBigUInt64LE(BigInt(value), 8 + 8 * index));
  header.set([1, 2, 2, tileType, tile[0], tile[0]], 96);

  return Buffer.concat([header, root, metadata, data]);
}
