import { OrielError } from "@oriel/core/worker";
import { feature } from "topojson-client";
import type { GeometryObject, Topology } from "topojson-specification";
import { getDeclaredCrs, getProperties, type OpenTextStream } from "./geojson.ts";
import { JsonSplitter } from "./json-splitter.ts";
import { getGeoType, isArray, isObject } from "./json.ts";
import type { FeatureBatch, FeatureSource } from "./source.ts";

function decodeGeometry(topology: unknown, object: unknown): unknown {
  try {
    // The arguments are unvalidated: `feature` throws on invalid input, and its result is validated later.
    const decoded = feature(topology as Topology, object as GeometryObject);

    if (decoded.type === "Feature") return decoded.geometry;
    return { type: "GeometryCollection", geometries: decoded.features.map(({ geometry }) => geometry) };
  } catch {
    return "malformed";
  }
}

function* readBatches(topology: unknown, object: unknown): Generator<FeatureBatch> {
  const isCollection = getGeoType(object) === "geometrycollection" && isObject(object);

  for (const member of isCollection && isArray(object.geometries) ? object.geometries : [object]) {
    yield [
      {
        geometry: decodeGeometry(topology, member),
        properties: isObject(member) ? getProperties(member) : {},
      },
    ];
  }
}

/** Returns one source per object of the topology. Objects share arcs, so the whole file is parsed at once. */
export async function readTopoJson(openText: OpenTextStream, name: string): Promise<FeatureSource[]> {
  const splitter = new JsonSplitter();
  let topology: unknown;

  for await (const text of openText()) topology = splitter.push(text)[0] ?? topology;
  splitter.end();

  const objects = isObject(topology) && isObject(topology.objects) ? Object.entries(topology.objects) : [];
  if (objects.length === 0) throw new OrielError("invalid", "This TopoJSON has no `objects`.");

  return objects.map(([key, object]) => ({
    name: objects.length === 1 ? name : key,
    declaredCrs: getDeclaredCrs(topology),
    readBatches: () => readBatches(topology, object),
  }));
}
