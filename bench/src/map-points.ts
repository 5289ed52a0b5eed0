import { closeSync, openSync, writeSync } from "node:fs";

const TOWN_COUNT = 500;
const KINDS = ["shop", "depot", "locker", "office"];

/** The center of the largest cluster of points. */
export const LARGEST_TOWN: [lon: number, lat: number] = [8.5, 47.4];

/** Writes `count` GeoJSON points to `file`: 90% in towns of very unequal size, and 10% distributed uniformly. */
export function writePoints(file: string, count: number): void {
  let seed = 1;
  const random = (): number => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const getUniformPosition = (): number[] => [random() * 340 - 170, random() * 120 - 55];
  const towns = [LARGEST_TOWN, ...Array.from({ length: TOWN_COUNT - 1 }, getUniformPosition)];

  function getClusteredPosition(): number[] {
    const town =
      random() < 0.1 ? getUniformPosition() : (towns[Math.floor(TOWN_COUNT ** random()) - 1] ?? LARGEST_TOWN);

    return town.map((degrees) => Number((degrees + (random() + random() - 1) * random()).toFixed(6)));
  }

  const descriptor = openSync(file, "w");
  writeSync(descriptor, '{"type":"FeatureCollection","features":[\n');

  for (let first = 0; first < count; first += 10_000) {
    const features = Array.from({ length: Math.min(10_000, count - first) }, (_, index) =>
      JSON.stringify({
        type: "Feature",
        properties: {
          name: `Site ${first + index}`,
          kind: KINDS[index % 4],
          value: Math.floor(random() * 1000),
        },
        geometry: { type: "Point", coordinates: getClusteredPosition() },
      }),
    );

    writeSync(descriptor, (first > 0 ? ",\n" : "") + features.join(",\n"));
  }

  writeSync(descriptor, "\n]}\n");
  closeSync(descriptor);
}
