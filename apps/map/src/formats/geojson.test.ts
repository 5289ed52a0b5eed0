import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collection, feature, importFeatures, importFile, point, ring, SEED } from "../../test/features.ts";
import { getFeatureName } from "../properties/names.ts";
import { parseCoordinatePair, parseDegrees } from "./degrees.ts";

describe("GeoJSON", () => {
  const importGeoJson = (root, options?) => importFile("test.geojson", JSON.stringify(root), options);

  test.each([
    ["a feature", point(1, 2)],
    ["a geometry", point(1, 2).geometry],
    ["a bare list", [point(1, 2)]],
    ["types in another case", { type: "feature", geometry: { type: "POINT", coordinates: [1, 2] } }],
    ["quoted numbers and a height", feature("Point", ["1.0", "2,0", 300])],
    ["a collection of geometries", { type: "GeometryCollection", geometries: [point(1, 2).geometry] }],
    [
      "GDAL's name for WGS 84",
      { ...collection([point(1, 2)]), crs: { properties: { name: "urn:ogc:def:crs:OGC:1.3:CRS84" } } },
    ],
  ])("reads %s", async (_, root) => {
    expect(await importGeoJson(root)).toMatchObject({ featureCount: 1, bbox: [1, 2, 1, 2], notes: [] });
  });

  test.each([
    [{ rows: [] }, "not GeoJSON"],
    [{ type: "Topology" }, "no `objects`"],
    [collection([]), "no features"],
    [{ features: [{ attributes: {}, geometry: { x: 1, y: 2 } }] }, "f=geojson"],
    [{ ...collection([point(1, 2)]), crs: { properties: { name: "urn:ogc:def:crs:EPSG::99999" } } }, "99999"],
  ])("rejects %j", async (root, message) => {
    await expect(importGeoJson(root)).rejects.toThrow(message);
  });

  test("is reprojected, whether its `crs` comes first, comes last or is given", async () => {
    // The Ordnance Survey's grid reference of the Elizabeth Tower, which stands at 51.5007 N, 0.1246 W.
    const features = Array(3000).fill(point(530268, 179640));
    const crs = { type: "name", properties: { name: "urn:ogc:def:crs:EPSG::27700" } };
    const bbox = [-0.1246, 51.5007, -0.1246, 51.5007].map((side) => expect.closeTo(side, 3));

    expect(await importGeoJson({ crs, ...collection(features.slice(0, 1)) })).toMatchObject({ bbox });
    expect(await importGeoJson({ ...collection(features), crs })).toMatchObject({ bbox, featureCount: 3000 });
    expect(await importGeoJson(features[0], { crs: "EPSG:27700" })).toMatchObject({ bbox });
  });

  test("a feature with several parts counts once, and an open ring is closed", async () => {
    const parts = feature("MultiPolygon", [[ring(0, 1, 1, 1, 1, 2).slice(0, -1)], [ring(5, 5, 6, 5, 6, 6)]]);

    expect(await importGeoJson(parts)).toMatchObject({
      featureCount: 1,
      kinds: { area: 1 },
      bbox: [0, 1, 6, 6],
    });
  });
});

describe("a feature that cannot be placed is counted and explained", () => {
  test.each([
    [{ type: "Feature", geometry: null }, "missing"],
    [feature("LineString", []), "missing"],
    [point(null, null), "missing"],
    [point("", ""), "missing"],
    [point(35.7, 139.7), "swapped"],
    [point(530_000, 180_000), "projected"],
    [point(200, 95), "out of range"],
    [point("north", 1), "not valid"],
    [
      feature("Polygon", [
        [1, 2],
        [3, 4],
        [5, 6],
      ]),
      "not valid",
    ],
    [feature("Circle", [1, 2]), "not valid"],
    [
      feature("LineString", [
        [1, 2],
        [1, 950],
      ]),
      "out of range",
    ],
  ])("%j", async (invalidFeature, cause) => {
    const summary = await importFeatures([point(10, 20), invalidFeature]);

    expect(summary).toMatchObject({ featureCount: 1, skipped: 1, bbox: [10, 20, 10, 20] });
    expect(summary.notes).toEqual([
      expect.stringMatching(`^1 feature \\(no. 2 in the input\\) not shown.*${cause}`),
    ]);
  });

  test("for any value of its geometry", async () => {
    const type = fc.constantFrom(
      "Point",
      "MultiPoint",
      "LineString",
      "Polygon",
      "MultiPolygon",
      "GeometryCollection",
    );
    const { nested } = fc.letrec((tie) => ({
      nested: fc.oneof(
        { maxDepth: 4 },
        fc.integer({ min: -200, max: 200 }),
        fc.jsonValue({ maxDepth: 1 }),
        fc.array(tie("nested"), { maxLength: 4 }),
      ),
    }));
    const geometry = fc.record({ type, coordinates: nested, geometries: nested });

    await fc.assert(
      fc.property(fc.array(geometry), async (geometries) => {
        const summary = await importFeatures([point(1, 2), ...geometries.map((geometry) => ({ geometry }))]);

        expect(summary.featureCount + summary.skipped).toBe(geometries.length + 1);
        expect(summary.bbox.every(Number.isFinite)).toBe(true);
      }),
      { seed: SEED, numRuns: 100 },
    );
  });

  test("and the import fails if no feature can be placed", async () => {
    await expect(importFeatures([point(530_000, 180_000)])).rejects.toThrow(
      /Nothing can be shown.*projected/,
    );
  });
});

test("swapCoordinates corrects swapped coordinates", async () => {
  expect((await importFeatures([point(35.7, 139.7)], { swapCoordinates: true })).bbox).toEqual([
    139.7, 35.7, 139.7, 35.7,
  ]);
});

test("data that looks swapped throughout is rejected", async () => {
  const [denver, seattle, dallas] = [point(39.7, -105), point(47.6, -122.3), point(32.8, -96.8)];
  const cities = [denver, seattle, dallas, point(40.7, -74)];

  await expect(importFeatures(cities)).rejects.toThrow("3 of 4 features");
  expect(await importFeatures(cities, { swapCoordinates: false })).toMatchObject({
    featureCount: 1,
    skipped: 3,
  });
  expect(await importFeatures([...cities, point(139.7, 35.7)])).toMatchObject({
    featureCount: 2,
    skipped: 3,
  });
});

test("a point at 0, 0 is drawn, with a warning", async () => {
  expect(await importFeatures([point(0, 0)])).toMatchObject({
    featureCount: 1,
    notes: [expect.stringContaining("unknown position")],
  });
});

test.each([
  [{ title: "Second", NAME: "First" }, "First"],
  [{ name: " ", label: 7 }, "7"],
  [{ STATE_NAME: "Two\nlines" }, "Two lines"],
  [{ filename: "a.txt", name: {} }, null],
])("the name in %j is %j", (properties, name) => {
  expect(getFeatureName(properties)).toBe(name);
});

test.each([
  [`48°51'36"N`, 48.86],
  ["S 33 52.2", -33.87],
  ["−2,35", -2.35],
  ["５３．５", 53.5],
  ["0°30′W", -0.5],
  ["-0:30:00", -0.5],
  ["48°75'", NaN],
  ["north", NaN],
])("the coordinate %s is %d", (text, degrees) => {
  expect(Number(parseDegrees(text).toFixed(8))).toBe(degrees);
});

test.each([
  "48.5, 2.25",
  "(48.5,2.25)",
  "48,5; 2,25",
  "48,5 2,25",
  "2.25E 48.5N",
  "48°30' N 2°15' E",
  "N 48 30 E 2 15",
])("%s is one position", (text) => {
  expect(parseCoordinatePair(text)).toEqual([2.25, 48.5]);
});
