// Follows the ESRI Shapefile Technical Description (1998). Measures are not read.
import { OrielError } from "@oriel/core/worker";
import {
  containsPosition,
  getExtent,
  getSignedArea,
  type Path,
  type Position,
} from "../../geometry/parts.ts";

const HEADER_BYTES = 100;
const FILE_CODE = 9994;

/** The Z and M variants of a shape type have the same last digit. */
const [NULL, POINT, LINE, POLYGON, MULTIPOINT, MULTIPATCH] = [0, 1, 3, 5, 8, 31];
const [POINT_Z, LINE_Z, POLYGON_Z, MULTIPOINT_Z] = [11, 13, 15, 18];
const TYPES_WITH_HEIGHTS = new Set([POINT_Z, LINE_Z, POLYGON_Z, MULTIPOINT_Z, MULTIPATCH]);
const [TRIANGLE_STRIP, TRIANGLE_FAN] = [0, 1];

/** The offset of a record's counts, after its shape type and bbox. */
const COUNTS_OFFSET = 36;

/** Reads `count` items of `itemBytes` each from `start`. Throws a RangeError past the end of `record`. */
function readArray<Item>(
  record: Buffer,
  start: number,
  count: number,
  itemBytes: number,
  read: (offset: number) => Item,
): Item[] {
  if (count < 0 || start + count * itemBytes > record.length)
    throw new RangeError("The record is too short.");

  return Array.from({ length: count }, (_, index) => read(start + index * itemBytes));
}

/** In the types with heights, those follow the last position: directly for a point, and otherwise after their range. */
function readPositions(record: Buffer, start: number, count: number): Path {
  const positions = readArray(record, start, count, 16, (offset): Position => [
    record.readDoubleLE(offset),
    record.readDoubleLE(offset + 8),
  ]);

  const type = record.readInt32LE(0);
  const heightOffset = start + 16 * count + (type === POINT_Z ? 0 : 16);

  if (TYPES_WITH_HEIGHTS.has(type) && heightOffset + 8 * count <= record.length) {
    positions.forEach((position, index) => position.push(record.readDoubleLE(heightOffset + 8 * index)));
  }

  return positions;
}

const readIntegers = (record: Buffer, start: number, count: number): number[] =>
  readArray(record, start, count, 4, (offset) => record.readInt32LE(offset));

/** Outer rings are clockwise and holes counterclockwise, in any order. An uncontained hole becomes an outer ring. */
function assemblePolygons(rings: Path[]): Path[][] {
  const measured = rings.map((ring) => ({
    ring,
    area: -getSignedArea(ring),
    extent: getExtent(ring),
    rings: [ring],
  }));
  const outerRings = measured.filter(({ area }) => area >= 0);
  const smallestFirst = outerRings.toSorted((a, b) => a.area - b.area);

  for (const hole of measured.filter(({ area }) => area < 0)) {
    const [west, south, east, north] = hole.extent;
    const candidates = smallestFirst.filter(
      ({ extent }) => extent[0] <= west && extent[1] <= south && extent[2] >= east && extent[3] >= north,
    );

    // A hole may touch its outer ring, so several vertices are tested.
    const vertices = hole.ring.slice(0, 3);
    const owner = candidates.find(({ ring }) => vertices.some((vertex) => containsPosition([ring], vertex)));

    if (owner) owner.rings.push(hole.ring);
    else outerRings.push(hole);
  }

  return outerRings.map(({ rings }) => rings);
}

/** Converts a multipatch `part` to 2D polygons. */
function toFaces(part: Path, type: number | undefined): Path[][] {
  if (type !== TRIANGLE_STRIP && type !== TRIANGLE_FAN) return [[part]];

  return part.slice(2).map((vertex, index) => {
    const first = type === TRIANGLE_FAN ? 0 : index;

    return [[part[first] ?? vertex, part[index + 1] ?? vertex, vertex]];
  });
}

const createGeometry = (type: string, parts: unknown[]): object =>
  parts.length === 1 ? { type, coordinates: parts[0] } : { type: `Multi${type}`, coordinates: parts };

function parseRecord(record: Buffer): unknown {
  const rawType = record.readInt32LE(0);
  const type = rawType === MULTIPATCH ? rawType : rawType % 10;

  if (rawType === NULL) return null;
  if (type === POINT) return { type: "Point", coordinates: readPositions(record, 4, 1)[0] };
  if (type === MULTIPOINT)
    return createGeometry(
      "Point",
      readPositions(record, COUNTS_OFFSET + 4, record.readInt32LE(COUNTS_OFFSET)),
    );
  if (type !== LINE && type !== POLYGON && type !== MULTIPATCH)
    throw new RangeError(`Unknown shape type ${rawType}.`);

  const [partCount = 0, pointCount = 0] = readIntegers(record, COUNTS_OFFSET, 2);
  const partData = readIntegers(record, COUNTS_OFFSET + 8, partCount * (type === MULTIPATCH ? 2 : 1));
  const positions = readPositions(record, COUNTS_OFFSET + 8 + 4 * partData.length, pointCount);

  const starts = partData.slice(0, partCount);
  if (starts.some((start, index) => start < (starts[index - 1] ?? 0)))
    throw new RangeError("The parts overlap.");

  const parts = starts.map((start, index) => positions.slice(start, starts[index + 1]));

  if (type === LINE) return createGeometry("LineString", parts);
  if (type === POLYGON) return createGeometry("Polygon", assemblePolygons(parts));

  return createGeometry(
    "Polygon",
    parts.flatMap((part, index) => toFaces(part, partData[partCount + index])),
  );
}

/** Lengths and offsets are in 16-bit words. Editors leave stale records in `shp` that only the index `shx` skips. */
function* readRecords(shp: Buffer, shx: Buffer | undefined): Generator<Buffer> {
  const end = Math.max(2 * shp.readUInt32BE(24), HEADER_BYTES);

  for (
    let [offset, indexOffset] = [HEADER_BYTES, HEADER_BYTES];
    shx ? indexOffset + 8 <= shx.length : offset < end;
    indexOffset += 8
  ) {
    if (shx) offset = 2 * shx.readUInt32BE(indexOffset);

    const next = offset + 8 > shp.length ? Infinity : offset + 8 + 2 * shp.readUInt32BE(offset + 4);
    if (next > shp.length) throw new OrielError("invalid", "The .shp file ends too early, or is damaged.");

    yield shp.subarray(offset + 8, next);
    offset = next;
  }
}

/** Yields each record's geometry as GeoJSON, in the file's coordinate system. */
export function* readShapes(shp: Buffer, shx?: Buffer): Generator<unknown> {
  if (shp.length < HEADER_BYTES || shp.readInt32BE(0) !== FILE_CODE) {
    throw new OrielError("invalid", "The .shp file is not a shapefile: its header is invalid.");
  }

  for (const record of readRecords(shp, shx)) {
    try {
      yield parseRecord(record);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;

      yield "malformed";
    }
  }
}
