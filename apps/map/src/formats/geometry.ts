import type { GeometryPart, Path, Position } from "../geometry/parts.ts";
import { unwrapLine, unwrapPolygon } from "../geometry/unwrap.ts";
import { parseDegrees } from "./degrees.ts";
import { getGeoType, isArray, isObject } from "./json.ts";

/** The reason that a feature cannot be drawn. */
export type GeometryErrorCode = "missing" | "swapped" | "projected" | "outOfRange" | "malformed";

/** Transforms a position from the source's coordinate system to WGS 84. */
export type Transform = (position: Position) => Position;

/** A position, followed by its height if the source has one. */
export type PositionWithHeight = Position | [...Position, height: number];

export interface ParsedGeometry {
  /** Valid GeoJSON in WGS 84. It has the source's heights unless all are 0. `parts` never have them. */
  geometry: GeoJSON.Geometry;
  parts: [GeometryPart, ...GeometryPart[]];
  /** Whether any edge was interpreted as crossing the antimeridian. */
  crossed: boolean;
}

/** Instances are preallocated, because a file can have millions of invalid features and stack traces are slow. */
class GeometryError extends Error {
  readonly code: GeometryErrorCode;

  constructor(code: GeometryErrorCode) {
    super(code);
    this.code = code;
  }
}

const MISSING = new GeometryError("missing");
const SWAPPED = new GeometryError("swapped");
const PROJECTED = new GeometryError("projected");
const OUT_OF_RANGE = new GeometryError("outOfRange");
const MALFORMED = new GeometryError("malformed");

const MISSING_VALUE = /^\s*(|-+|\?|#?n\/?a|nan|null|none|unknown)\s*$/i;

/** A coordinate this large is in meters or feet, not a mistyped degree value. */
const MIN_PROJECTED_MAGNITUDE = 1000;

/** Rounding errors put the poles of many files slightly past 90°. */
const MAX_ROUNDED_LATITUDE = 90.000001;

function parseCoordinate(value: unknown): number {
  const number = typeof value === "string" ? parseDegrees(value) : value;
  if (typeof number === "number" && !Number.isNaN(number)) return number;

  const isMissing =
    typeof value === "string" ? MISSING_VALUE.test(value) : value == null || Number.isNaN(value);
  throw isMissing ? MISSING : MALFORMED;
}

function requireArray(value: unknown): unknown[] {
  if (isArray(value)) return value;

  throw value == null ? MISSING : MALFORMED;
}

function parsePosition(value: unknown, transform: Transform | undefined): Position {
  const numbers = requireArray(value);
  const raw: Position = [parseCoordinate(numbers[0]), parseCoordinate(numbers[1])];
  const position = transform ? transform(raw) : raw;
  const x = Math.abs(position[0]);
  const y = Math.abs(position[1]);

  // Longitudes up to 360 occur in shapes that extend past 180° and in climate data.
  if (x <= 360 && y <= 90) return position;
  if (x <= 360 && y <= MAX_ROUNDED_LATITUDE) return [position[0], Math.sign(position[1]) * 90];
  if (x <= 90 && y <= 180) throw SWAPPED;

  const magnitude = Math.max(x, y);
  throw magnitude >= MIN_PROJECTED_MAGNITUDE && magnitude < Infinity ? PROJECTED : OUT_OF_RANGE;
}

function getHeight(value: unknown): number | undefined {
  const raw = requireArray(value)[2];
  const height = typeof raw === "string" ? Number.parseFloat(raw) : raw;

  return typeof height === "number" && Number.isFinite(height) ? height : undefined;
}

function appendHeight(position: Position, height: number | undefined): PositionWithHeight {
  return height === undefined ? position : [...position, height];
}

function closeRing(ring: PositionWithHeight[]): PositionWithHeight[] {
  const [first, last] = [ring[0], ring.at(-1)];
  if (!first || !last || ring.length < 3) throw MALFORMED;

  return first[0] === last[0] && first[1] === last[1] ? ring : [...ring, first];
}

const getNonEmptyParts = (value: unknown): unknown[] =>
  requireArray(value).filter((part) => requireArray(part).length > 0);

function validateGeometry(
  geometry: unknown,
  readPosition: (value: unknown) => PositionWithHeight,
): GeoJSON.Geometry {
  if (!isObject(geometry)) throw geometry == null ? MISSING : MALFORMED;

  const { coordinates, geometries } = geometry;
  const parsePath = (value: unknown): PositionWithHeight[] => requireArray(value).map(readPosition);
  const parseRings = (value: unknown): PositionWithHeight[][] =>
    getNonEmptyParts(value).map(parsePath).map(closeRing);

  switch (getGeoType(geometry)) {
    case "point":
      return { type: "Point", coordinates: readPosition(coordinates) };
    case "multipoint":
      return { type: "MultiPoint", coordinates: parsePath(getNonEmptyParts(coordinates)) };
    case "linestring":
      return { type: "LineString", coordinates: parsePath(coordinates) };
    case "multilinestring":
      return { type: "MultiLineString", coordinates: getNonEmptyParts(coordinates).map(parsePath) };
    case "polygon":
      return { type: "Polygon", coordinates: parseRings(coordinates) };
    case "multipolygon":
      return { type: "MultiPolygon", coordinates: getNonEmptyParts(coordinates).map(parseRings) };
    case "geometrycollection":
      return {
        type: "GeometryCollection",
        geometries: requireArray(geometries).flatMap((member) =>
          member == null ? [] : validateGeometry(member, readPosition),
        ),
      };
    default:
      throw MALFORMED;
  }
}

function unwrapGeometry(geometry: GeoJSON.Geometry): { parts: GeometryPart[]; crossed: boolean }[] {
  if (geometry.type === "GeometryCollection") return geometry.geometries.flatMap(unwrapGeometry);

  const results = geometry.type.startsWith("Multi") ? geometry.coordinates : [geometry.coordinates];

  // `validateGeometry` made every position a pair, and `geometry.type` determines the nesting depth.
  if (geometry.type.endsWith("Point")) {
    return [
      {
        parts: (results as Path).map((position) => ({ kind: "point", paths: [[position]] })),
        crossed: false,
      },
    ];
  }

  if (geometry.type.endsWith("LineString")) {
    return (results as Path[]).filter((line) => line.length > 0).map(unwrapLine);
  }

  return (results as Path[][]).flatMap(([outerRing, ...holes]) =>
    outerRing ? unwrapPolygon(outerRing, holes) : [],
  );
}

/** Parses GeoJSON geometry `raw`; a point is returned as a position. One invalid position rejects all of it. */
export function parseGeometry(
  raw: unknown,
  transform?: Transform,
): PositionWithHeight | ParsedGeometry | GeometryErrorCode {
  try {
    if (isObject(raw) && (raw.type === "Point" || getGeoType(raw) === "point")) {
      // KML writes a height of 0 for every position on the ground.
      return appendHeight(parsePosition(raw.coordinates, transform), getHeight(raw.coordinates) || undefined);
    }

    let hasHeights = false;
    const flatGeometry = validateGeometry(raw, (value) => {
      hasHeights ||= Boolean(getHeight(value));
      return parsePosition(value, transform);
    });
    const geometry = hasHeights
      ? validateGeometry(raw, (value) => appendHeight(parsePosition(value, transform), getHeight(value)))
      : flatGeometry;
    const results = unwrapGeometry(flatGeometry);
    const [first, ...others] = results.flatMap((result) => result.parts);
    if (!first) return "missing";

    return { geometry, parts: [first, ...others], crossed: results.some((result) => result.crossed) };
  } catch (error) {
    if (error instanceof GeometryError) return error.code;
    throw error;
  }
}
