import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { feature, importFeatures, point, ring, SEED } from "../../test/features.ts";
import { getAnchor } from "./parts.ts";
import { simplify } from "./simplify.ts";
import { unwrapLine, unwrapPolygon } from "./unwrap.ts";

const importBbox = async (...features) => (await importFeatures(features)).bbox;
const createPolygon = (...rings) => feature("Polygon", rings);

const createDegreesArbitrary = (limit) =>
  fc.oneof(
    {
      weight: 4,
      arbitrary: fc.integer({ min: -limit * 1000, max: limit * 1000 }).map((value) => value / 1000),
    },
    { weight: 1, arbitrary: fc.constantFrom(-limit, 0, limit) },
  );
const position = fc.tuple(createDegreesArbitrary(180), createDegreesArbitrary(90));
const path = fc.array(position, { minLength: 3, maxLength: 9 });

const getWidth = ([west, , east]) => (west > east ? east + 360 - west : east - west);
const isInBbox = (bbox, [lon, lat]) =>
  lat >= bbox[1] && lat <= bbox[3] && (lon - bbox[0] + 360 + 1e-9) % 360 <= getWidth(bbox) + 2e-9;

describe("the bbox", () => {
  test.each([
    ["points in one country", [point(2, 48), point(5, 43)], [2, 43, 5, 48]],
    ["points either side of 180°", [point(178.4, -18), point(-171.8, -14)], [178.4, -18, -171.8, -14]],
    ["a point counted eastwards to 360°", [point(350.1, 10)], [-9.9, 10, -9.9, 10]],
    [
      "a line across 180°",
      [
        feature("LineString", [
          [175, 1],
          [-169.9, 2],
        ]),
      ],
      [175, 1, -169.9, 2],
    ],
    [
      "the equator",
      [
        feature("LineString", [
          [-180, 0],
          [180, 0],
        ]),
      ],
      [-180, 0, 180, 0],
    ],
    ["an area across 180°", [createPolygon(ring(160, 0, -160, 0, -160, 9, 160, 9))], [160, 0, -160, 9]],
    ["the same, clockwise", [createPolygon(ring(160, 0, 160, 9, -160, 9, -160, 0))], [160, 0, -160, 9]],
    ["an area that runs past 180°", [createPolygon(ring(175, 0, 185, 0, 185, 9))], [175, 0, -175, 9]],
    ["an area that ends at 180°", [createPolygon(ring(170, 0, 180, 0, 180, 9))], [170, 0, 180, 9]],
    ["one that ends there as -180°", [createPolygon(ring(170, 0, -180, 0, -180, 9))], [170, 0, 180, 9]],
    [
      "an area cut at 180°",
      [createPolygon(ring(170, 0, 180, 0, 180, 9)), createPolygon(ring(-180, 0, -175, 0, -180, 9))],
      [170, 0, -175, 9],
    ],
    [
      "an island that follows 180°",
      [createPolygon(ring(179, -17, 180, -17, 180, -16.8, -180, -16.8, -180, -16.6, -179, -16))],
      [179, -17, -179, -16],
    ],
    ["a rectangle over Eurasia", [createPolygon(ring(-25, 0, 175, 0, 175, 80, -25, 80))], [-25, 0, 175, 80]],
    ["the whole world", [createPolygon(ring(-180, -90, 180, -90, 180, 90, -180, 90))], [-180, -90, 180, 90]],
    ["the tropics", [createPolygon(ring(-180, -23, 180, -23, 180, 23, -180, 23))], [-180, -23, 180, 23]],
    [
      "a band with one detailed edge",
      [createPolygon(ring(-180, 5, 180, 5, 180, 20, 60, 25, -60, 25, -180, 20))],
      [-180, 5, 180, 25],
    ],
    ["a ring around the north pole", [createPolygon(ring(0, 70, 120, 75, -120, 70))], [-180, 70, 180, 90]],
    ["the same, westwards", [createPolygon(ring(0, 70, -120, 70, 120, 75))], [-180, 70, 180, 90]],
    [
      "a ring round the south pole",
      [createPolygon(ring(0, -70, 120, -65, -120, -70))],
      [-180, -90, 180, -65],
    ],
    [
      "a belt between two such rings",
      [createPolygon(ring(0, 60, 120, 60, -120, 60), ring(10, 70, -110, 70, 130, 70))],
      [-180, 60, 180, 70],
    ],
  ])("of %s", async (_, features, expected) => {
    expect(await importBbox(...features)).toEqual(expected);
  });

  test("contains every vertex", async () => {
    const geometry = fc.tuple(fc.constantFrom("MultiPoint", "LineString", "Polygon"), path);

    await fc.assert(
      fc.property(fc.array(geometry, { minLength: 1, maxLength: 3 }), async (geometries) => {
        const bbox = await importBbox(
          ...geometries.map(([type, path]) => feature(type, type === "Polygon" ? [path] : path)),
        );

        expect(bbox.every((value, index) => Math.abs(value) <= (index % 2 ? 90 : 180))).toBe(true);
        expect(geometries.flatMap(([, path]) => path).filter((vertex) => !isInBbox(bbox, vertex))).toEqual(
          [],
        );
      }),
      { seed: SEED, numRuns: 200 },
    );
  });

  test("of points is minimal", async () => {
    await fc.assert(
      fc.property(path, async (points) => {
        const widths = points.map(([west]) => Math.max(...points.map(([lon]) => (lon - west + 360) % 360)));

        expect(getWidth(await importBbox(feature("MultiPoint", points)))).toBeCloseTo(Math.min(...widths), 6);
      }),
      { seed: SEED, numRuns: 100 },
    );
  });
});

test("a hole across 180° stays inside its outer ring", () => {
  const { parts } = unwrapPolygon(ring(170, 0, -170, 0, -170, 9, 170, 9), [ring(-175, 2, 175, 2, 175, 4)]);

  expect(parts[0].paths[1]).toEqual(ring(185, 2, 175, 2, 175, 4));
});

test("a track that circles the world is split into contiguous laps", () => {
  const track = Array.from({ length: 12 }, (_, index) => [((index * 100 + 180) % 360) - 180, index]);
  const laps = unwrapLine(track).parts.map(({ paths: [lap] }) => [lap[0][0], lap.at(-1)[0]]);

  expect(laps).toEqual([
    [0, 400],
    [400, 800],
    [800, 1100],
  ]);
});

test("an area's anchor is inside it, not in its hole", () => {
  const [x] = getAnchor({
    kind: "area",
    paths: [ring(0, 0, 10, 0, 10, 10, 0, 10), ring(1, 1, 1, 9, 7, 9, 7, 1)],
  });

  expect(x).toBe(8.5);
});

test("simplifying keeps the ends and the corners of a long path", () => {
  const corner = Array.from({ length: 2001 }, (_, index) =>
    index <= 1000 ? [index, 0] : [1000, index - 1000],
  );
  const simplified = simplify(corner, 0.5);

  expect(simplified.length).toBeLessThan(12);
  expect([simplified[0], simplified.at(-1)]).toEqual([
    [0, 0],
    [1000, 1000],
  ]);
  expect(simplified).toContainEqual([1000, 0]);
  expect(new Set(simplified.map(String)).size).toBe(simplified.length);
});
