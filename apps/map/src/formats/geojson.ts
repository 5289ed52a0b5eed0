import { OrielError, quoted } from "@oriel/core/worker";
import { isWgs84 } from "./crs.ts";
import { JsonSplitter } from "./json-splitter.ts";
import { getGeoType, isObject } from "./json.ts";
import type { FeatureSource, SourceFeature } from "./source.ts";

const GEOMETRY_TYPE = /^((multi)?(point|linestring|polygon)|geometrycollection)$/;
const LOOKS_PROJECTED = /"coordinates"\s*:[\s[]*-?\d{4}/;

/** Opens a new stream of decoded text chunks from the start of the input. */
export type OpenTextStream = () => AsyncIterable<string> | Iterable<string>;

/** Returns the non-WGS 84 `crs` of `root`. It predates RFC 7946, but GDAL and GeoServer still write it. */
export function getDeclaredCrs(root: unknown): string | undefined {
  const crs = isObject(root) ? root.crs : undefined;
  const name = isObject(crs) && isObject(crs.properties) ? (crs.properties.name ?? crs.properties.code) : crs;

  return (typeof name === "string" || typeof name === "number") && !isWgs84(String(name))
    ? String(name)
    : undefined;
}

/** Returns a feature's `properties`, with its `id` added. */
export function getProperties({ id, properties }: Record<string, unknown>): Record<string, unknown> {
  const rawProperties = isObject(properties) ? properties : properties == null ? {} : { properties };

  return id == null || "id" in rawProperties ? rawProperties : { ...rawProperties, id };
}

function toSourceFeature(member: unknown): SourceFeature {
  if (!isObject(member)) return { geometry: member, properties: {} };

  const isGeometry = member.type !== "Feature" && GEOMETRY_TYPE.test(getGeoType(member));
  return { geometry: isGeometry ? member : member.geometry, properties: getProperties(member) };
}

function assertGeoJson(envelope: unknown, first: unknown): void {
  if (isObject(first) && "attributes" in first) {
    throw new OrielError("invalid", "This is Esri's JSON. Ask the service for `f=geojson` instead.");
  }

  if (isObject(envelope) || getGeoType(first) === "feature" || GEOMETRY_TYPE.test(getGeoType(first))) return;
  if (isObject(first) && "geometry" in first) return;

  throw new OrielError(
    "invalid",
    "This JSON is not GeoJSON. It needs to be a FeatureCollection with a list of `features`, a Feature or a geometry.",
  );
}

/** Reads the root object without its features. `crs` may follow them, so projected data is scanned to the end. */
async function readRoot(openText: OpenTextStream): Promise<unknown> {
  const splitter = new JsonSplitter();
  let first: unknown;
  let needsCrs = false;

  for await (const text of openText()) {
    const [member] = splitter.push(text);
    first ??= member;
    needsCrs ||= LOOKS_PROJECTED.test(text);

    if (first !== undefined && (!needsCrs || getDeclaredCrs(splitter.envelope) !== undefined)) break;
  }

  if (first === undefined) splitter.end();
  assertGeoJson(splitter.envelope, first);

  return splitter.envelope ?? first;
}

/** Reads a FeatureCollection, a Feature, a geometry, or a list or sequence of those. `crs` overrides the file's. */
export async function readGeoJson(
  openText: OpenTextStream,
  fallbackName: string,
  crs?: string,
): Promise<FeatureSource> {
  const root = await readRoot(openText);
  const declaredCrs = getDeclaredCrs(root);
  const name = isObject(root) && typeof root.name === "string" ? root.name.trim() : "";

  async function* readBatches(): AsyncGenerator<SourceFeature[]> {
    const splitter = new JsonSplitter();

    for await (const text of openText()) yield splitter.push(text).map(toSourceFeature);
    splitter.end();

    const trailingCrs = getDeclaredCrs(splitter.envelope);
    if (trailingCrs === undefined || trailingCrs === declaredCrs || crs !== undefined) return;

    throw new OrielError(
      "invalid",
      `The file declares its coordinate system after its features. Set \`crs\` to ${quoted(trailingCrs, 80)}.`,
    );
  }

  return { name: name || fallbackName, declaredCrs, readBatches };
}
