import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import type { GeometryPart, Path } from "../src/geometry/parts.ts";
import { unwrapPolygon } from "../src/geometry/unwrap.ts";

type Objects = Record<string, GeometryCollection<{ name: string }>>;
export type NamedTopology = Topology<Objects>;

export async function loadTopology(name: string): Promise<NamedTopology> {
  // The packages contain TopoJSON and ship no types.
  return JSON.parse(await readFile(createRequire(import.meta.url).resolve(name), "utf8")) as NamedTopology;
}

export function getObject(topology: NamedTopology, name: string): Objects[string] {
  const object = topology.objects[name];
  if (!object) throw new Error(`Object "${name}" not found in the topology.`);

  return object;
}

const toPath = (positions: number[][]): Path => positions.map(([x = 0, y = 0]) => [x, y]);

/** Returns the coordinates of each polygon in `geometry`. */
export function getPolygons(geometry: GeoJSON.Geometry): number[][][][] {
  if (geometry.type === "MultiPolygon") return geometry.coordinates;

  return geometry.type === "Polygon" ? [geometry.coordinates] : [];
}

export function toAreaParts(geometry: GeoJSON.Geometry): GeometryPart[] {
  return getPolygons(geometry)
    .flatMap(([outerRing = [], ...holes]) => unwrapPolygon(toPath(outerRing), holes.map(toPath)).parts)
    .filter((part) => part.kind !== "line");
}

export function getAreas(topology: NamedTopology, name: string): GeometryPart[] {
  return feature(topology, getObject(topology, name)).features.flatMap(({ geometry }) =>
    toAreaParts(geometry),
  );
}

export function getLines(topology: NamedTopology, name: string): Path[] {
  return feature(topology, getObject(topology, name)).features.flatMap(({ geometry }) => {
    if (geometry?.type === "MultiLineString") return geometry.coordinates.map(toPath);

    return geometry?.type === "LineString" ? [toPath(geometry.coordinates)] : [];
  });
}

/** Returns the arcs shared by two areas of object `name`, keyed by the sorted pair of area IDs. */
export function getBorders(topology: NamedTopology, name: string): Map<string, Path[]> {
  const owners = new Map<number, string>();
  const borders = new Map<string, Path[]>();

  for (const area of getObject(topology, name).geometries) {
    const arcs = area.type === "Polygon" || area.type === "MultiPolygon" ? area.arcs.flat(2) : [];

    for (const arc of new Set(arcs.map((index) => (index < 0 ? ~index : index)))) {
      const neighbor = owners.get(arc);
      owners.set(arc, String(area.id));
      if (neighbor === undefined) continue;

      const pair = [neighbor, String(area.id)].sort().join();
      const line = toPath(feature(topology, { type: "LineString", arcs: [arc] }).geometry.coordinates);

      borders.set(pair, [...(borders.get(pair) ?? []), line]);
    }
  }

  return borders;
}
