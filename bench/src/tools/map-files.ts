// Input files for the map app's tools. Each shape lies in its own grid cell, so that cases can predict results.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { writePoints } from "../map-points.ts";
import type { Size } from "./case.ts";

export const COUNTS = {
  small: { points: 1000, parcels: 100, tracks: 20, wide: 100, names: 100 },
  large: { points: 100_000, parcels: 10_000, tracks: 2000, wide: 10_000, names: 10_000 },
} satisfies Record<Size, object>;

export const FILES = {
  points: "sites.geojson",
  parcels: "parcels.geojson",
  tracks: "tracks.gpx",
  wide: "survey.csv",
  names: "customers.csv",
};

/** West, south, east, north. */
export const REGION = [0, 40, 20, 55] as const;

const VERTEX_COUNT = 60;
const TRACK_POINTS = 200;
const WIDE_COLUMNS = 80;

/** Smooth, deterministic noise in [-1, 1]. */
const computeNoise = (n: number, index: number): number =>
  (Math.sin(n + index * 0.31) + Math.sin(n * 3 + index * 1.7)) / 2;

/** Returns the center of cell `n` of `count`, and the largest radius of a shape in it. */
export function getGridCell(n: number, count: number): { lon: number; lat: number; maxRadius: number } {
  const [west, south, east, north] = REGION;
  const side = Math.ceil(Math.sqrt(count));

  return {
    lon: west + (((n % side) + 0.5) * (east - west)) / side,
    lat: south + ((Math.floor(n / side) + 0.5) * (north - south)) / side,
    maxRadius: (0.45 * (north - south)) / side,
  };
}

function createParcel(n: number, count: number): object {
  const { lon, lat, maxRadius } = getGridCell(n, count);

  const ring = Array.from({ length: VERTEX_COUNT + 1 }, (_, index) => {
    const vertex = index % VERTEX_COUNT;
    const [angle, radius] = [
      (2 * Math.PI * vertex) / VERTEX_COUNT,
      maxRadius * (0.8 + 0.2 * computeNoise(n, vertex)),
    ];

    return [lon + radius * Math.cos(angle), lat + radius * Math.sin(angle)].map(
      (degrees) => +degrees.toFixed(6),
    );
  });

  return {
    type: "Feature",
    properties: { name: `Parcel ${n}`, crop: `Crop ${n % 7}`, harvest: (n * 7919) % 1000 },
    geometry: { type: "Polygon", coordinates: [ring] },
  };
}

function createTrack(n: number, count: number): string {
  const { lon, lat, maxRadius } = getGridCell(n, count);

  const points = Array.from({ length: TRACK_POINTS }, (_, index) => {
    const [x, y] = [
      lon + maxRadius * ((2 * index) / TRACK_POINTS - 1),
      lat + maxRadius * computeNoise(n, index / 5),
    ];

    return `<trkpt lat="${y.toFixed(6)}" lon="${x.toFixed(6)}"><ele>${300 + index}</ele></trkpt>`;
  });

  return `<trk><name>Walk ${n}</name><trkseg>${points.join("\n")}</trkseg></trk>`;
}

function createSurveyRow(n: number, count: number): string {
  const { lon, lat } = getGridCell(n, count);
  const answers = Array.from({ length: WIDE_COLUMNS }, (_, index) =>
    index % 2 ? `answer ${(n * index) % 97}` : n + index,
  );

  return [`Station ${n}`, lat.toFixed(5), lon.toFixed(5), ...answers].join();
}

/** Writes the files for `size` to `directory`. `towns` are real [name, country code] pairs. */
export function writeMapFiles(directory: string, size: Size, towns: [string, string][]): void {
  const counts = COUNTS[size];
  const write = (kind: keyof typeof FILES, text: string): void =>
    writeFileSync(path.join(directory, FILES[kind]), text);
  const createItems = <Item>(count: number, createItem: (n: number, count: number) => Item): Item[] =>
    Array.from({ length: count }, (_, n) => createItem(n, count));

  const questions = createItems(WIDE_COLUMNS, (index) => `Question ${index}`);
  const customers = towns.slice(0, counts.names).map(([name, country]) => `"${name}",${country},1`);

  writePoints(path.join(directory, FILES.points), counts.points);
  write(
    "parcels",
    JSON.stringify({ type: "FeatureCollection", features: createItems(counts.parcels, createParcel) }),
  );
  write("tracks", `<gpx version="1.1">${createItems(counts.tracks, createTrack).join("\n")}</gpx>`);
  write(
    "wide",
    [["Name", "Lat", "Lon", ...questions].join(), ...createItems(counts.wide, createSurveyRow)].join("\n"),
  );
  write("names", ["City,Country,Orders", ...customers].join("\n"));
}
