import * as fc from "fast-check";
import { expect, test } from "vitest";
import { collection, feature, point, ring, SEED, withLayers } from "../../test/features.ts";
import { getDistanceKm } from "../geometry/measure.ts";
import { getFeatureGeoJson, listFeatures } from "./features.ts";
import { findFeaturesInBox, findNearestFeatures } from "./search.ts";
import { findMarkerGroups } from "./viewport.ts";

const withMap = (features, callback) =>
  withLayers(
    () => ({ json: JSON.stringify(collection(features)) }),
    {},
    ([{ map }]) => callback(map),
  );

const createDegreesArbitrary = (limit) =>
  fc.integer({ min: -limit * 100, max: limit * 100 }).map((value) => value / 100);
const position = fc.tuple(createDegreesArbitrary(180), createDegreesArbitrary(90));

/** Enough for several quadtree levels, with 600 coincident points. */
const positions = [
  ...(await fc.sample(position, { seed: SEED, numRuns: 3000, unbiased: true })),
  ...Array(600).fill([8.5, 47.5]),
];
const points = positions.map(([lon, lat]) => point(lon, lat));

test("a box query matches a naive search, across 180° and near the poles too", () =>
  withMap(points, async (map) => {
    await fc.assert(
      fc.property(position, position, ([west, a], [east, b]) => {
        const [south, north] = [Math.min(a, b), Math.max(a, b)];
        const isInLonRange = (lon) =>
          west <= east ? lon >= west && lon <= east : lon >= west || lon <= east;
        const isInBox = ([lon, lat]) =>
          (isInLonRange(lon) || (Math.abs(lon) === 180 && isInLonRange(-lon))) &&
          lat >= south &&
          lat <= north;

        expect([...findFeaturesInBox(map, [west, south, east, north])]).toEqual(
          positions.flatMap((lonLat, index) => (isInBox(lonLat) ? index + 1 : [])),
        );
      }),
      {
        seed: SEED,
        examples: [
          [positions[5], positions[9]],
          [positions[9], positions[5]],
        ],
      },
    );
  }));

test("a nearest query matches a naive search", () =>
  withMap(points, async (map) => {
    await fc.assert(
      fc.property(position, (center) => {
        const nearest = positions.map((lonLat) => getDistanceKm(center, lonLat)).sort((a, b) => a - b);

        expect(findNearestFeatures(map, center, { limit: 5 }).map(({ km }) => km)).toEqual(
          nearest.slice(0, 5).map((km) => expect.closeTo(km, 3)),
        );
      }),
      { seed: SEED, numRuns: 40 },
    );
  }));

test("every feature is read back and found by name, across block boundaries", () => {
  const features = positions.slice(0, 300).map(([lon, lat], index) =>
    point(lon, lat, {
      name: [`Site ${index}`, "", `Čakovec\n${index}`][index % 3],
      text: "x\n".repeat(index % 50 === 7 ? 4000 : index % 5),
    }),
  );

  return withMap(features, (map) => {
    const { rows, total } = listFeatures(map, { offset: 98, limit: 5, search: "cakovec " });

    expect(features.map((_, index) => JSON.parse(getFeatureGeoJson(map, 300 - index))).reverse()).toEqual(
      features,
    );
    expect([total, rows.map(({ name }) => name)]).toEqual([100, ["Čakovec 296", "Čakovec 299"]]);
  });
});

test("groups count every point once, at any cell size", () =>
  withMap(points, (map) => {
    for (const cellSize of [1, 0.1, 0.003]) {
      const groups = findMarkerGroups(map, [0, 0, 1, 1], { size: 0, feature: 0 }, cellSize);

      expect(groups.reduce((sum, { count }) => sum + count, 0)).toBe(points.length);
    }
  }));

test("a box query tests the geometry of shapes, not only their extent", () => {
  const frame = feature("Polygon", [
    ring(170, 0, -170, 0, -170, 20, 170, 20),
    ring(175, 5, 175, 15, -175, 15, -175, 5),
  ]);
  const diagonal = feature("LineString", [
    [0, 0],
    [10, 10],
  ]);

  return withMap([frame, diagonal], (map) => {
    expect([...findFeaturesInBox(map, [-173, 9, -172, 10])]).toEqual([1]);
    expect([...findFeaturesInBox(map, [179, 9, -179, 10])]).toEqual([]);
    expect([...findFeaturesInBox(map, [4, 4, 6, 6])]).toEqual([2]);
    expect([...findFeaturesInBox(map, [7, 1, 9, 3])]).toEqual([]);
    expect(findNearestFeatures(map, [-172, 10], { limit: 2, withinKm: 500 })).toEqual([{ number: 1, km: 0 }]);
  });
});
