import polyline from "@mapbox/polyline";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collection, feature, point, ring, SEED } from "../../test/features.ts";
import { useMapServer } from "../../test/server.ts";
import { project } from "../geometry/mercator.ts";

const server = useMapServer();

/** The server rejects an oversized result, so every call also checks the size limit. */
async function call(name, args) {
  const result = await server.callTool(name, args);
  if (result.isError) throw new Error(result.content[0].text);

  return result.structuredContent;
}

/** Shows `features`, and returns a function that gets the scene of a 1,000 × 1,000 pixel viewport. */
async function showFeatures(features, updateMap = async () => {}) {
  let map = await call("show_map", { path: await server.writeFile("map.json", collection(features)) });
  const { mapId } = map;

  while (map.status === "loading") map = await call("show_map", { mapId });
  expect(map.featureCount).toBe(features.length);
  await updateMap(mapId);

  return async (lon, lat, zoom) => {
    const [x, y] = project([lon, lat]);
    const halfSide = 500 / 256 / 2 ** zoom;
    const box = [x - halfSide, Math.max(0, y - halfSide), x + halfSide, Math.min(1, y + halfSide)];
    const scene = await call("map_scene", { mapId, viewport: { zoom, box } });
    const toPixels = (steps) => steps * scene.step * 256 * 2 ** zoom;

    return {
      ...scene,
      toPixels,
      decode: (path) => polyline.decode(path, 0).map((position) => position.map(toPixels)),
    };
  };
}

const createArray = (length, create) => Array.from({ length }, (_, index) => create(index));
const countFeatures = ({ points, clusters, shapes }) =>
  points.length + shapes.length + clusters.reduce((sum, [count]) => sum + count, 0);

test("a scene contains only the features in the viewport, with their labels", async () => {
  const getScene = await showFeatures([point(10, 50, { name: "Here" }), point(-70, -30, { name: "Far" })]);
  const { points, labels, toPixels } = await getScene(10, 50, 6);

  expect(labels).toEqual([[1, "Here"]]);
  expect(points.map(([feature, x, y]) => [feature, toPixels(x), toPixels(y)])).toEqual([[1, 500, 500]]);
});

test("a viewport centered on a feature contains it, at any zoom and in any world copy", async () => {
  const lon = fc.oneof(fc.constantFrom(-180, 179.5, 180), fc.integer({ min: -180, max: 180 }));
  const places = await fc.sample(fc.tuple(lon, fc.integer({ min: -80, max: 80 })), {
    seed: SEED,
    numRuns: 30,
  });
  const shiftEast = (lon) => (lon + 2 > 180 ? lon - 358 : lon + 2);

  const getScene = await showFeatures(
    places.map(
      ([x, y], index) =>
        [
          point(x, y),
          feature("LineString", [
            [x, y],
            [shiftEast(x), y + 1],
          ]),
          feature("Polygon", [ring(x, y, shiftEast(x), y, shiftEast(x), y + 1)]),
        ][index % 3],
    ),
  );

  await fc.assert(
    fc.property(
      fc.nat(29),
      fc.integer({ min: 0, max: 20 }),
      fc.integer({ min: -2, max: 2 }),
      async (index, zoom, worldCopy) => {
        const { points, shapes } = await getScene(places[index][0] + 360 * worldCopy, places[index][1], zoom);

        expect([...points, ...shapes].map(([feature]) => feature)).toContain(index + 1);
      },
    ),
    { seed: SEED, numRuns: 150 },
  );
});

test("an area across 180° is one shape from either side", async () => {
  const getScene = await showFeatures([feature("Polygon", [ring(170, -5, -170, -5, -170, 5, 170, 5)])]);

  for (const lon of [180, -180]) {
    const { shapes, decode } = await getScene(lon, 0, 4);
    const xs = decode(shapes[0][3]).map(([x]) => Math.round(x));

    expect(shapes).toHaveLength(1);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([386, 614]);
  }
});

test("a shape below the minimum size is a dot until the zoom is high enough", async () => {
  const getScene = await showFeatures([feature("Polygon", [ring(10, 50, 10.001, 50, 10.001, 50.001)])]);

  expect(await getScene(10, 50, 5)).toMatchObject({ points: { length: 1 }, shapes: [] });
  expect(await getScene(10, 50, 16)).toMatchObject({ points: [], shapes: { length: 1 } });
});

test("points, shapes and the dots of small shapes carry their class and size", async () => {
  const createSquare = (side, n) =>
    feature("Polygon", [ring(10, 50, 10 + side, 50, 10 + side, 50 + side)], { n });
  const features = [point(9, 50, { n: 25 }), point(9, 51), createSquare(2, 100), createSquare(0.001, 4)];
  const getScene = await showFeatures(features, (mapId) =>
    call("style_layer", { mapId, colorBy: "n", sizeBy: "n" }),
  );
  const { points, shapes } = await getScene(10, 50, 6);

  expect(points.map(([feature, , , ...symbol]) => [feature, symbol]).sort()).toEqual([
    [1, [1, 50]],
    [2, [null]],
    [4, [0, 20]],
  ]);
  expect(shapes).toMatchObject([{ 0: 3, 2: [2, 100] }]);
});

describe("large maps", () => {
  const getGridPosition = (index) => [10 + (index % 400) / 100, 50 + Math.floor(index / 400) / 100];

  test("100,000 points are all counted in clusters, and separate at a high zoom", async () => {
    const getScene = await showFeatures(
      createArray(100_000, (index) => point(...getGridPosition(index), { name: `Site ${index}` })),
    );

    for (const zoom of [3, 7]) expect(countFeatures(await getScene(12, 51, zoom))).toBe(100_000);
    expect(await getScene(12, 51, 14)).toMatchObject({
      clusters: [],
      points: { length: 45 },
      labels: { length: 45 },
    });
  });

  test("a small layer is not clustered with a dense one, and a legend raises the cluster threshold", async () => {
    const densePoints = createArray(2000, (index) => point(...getGridPosition(index), { n: index }));
    const addDepot = (mapId) => call("add_layer", { mapId, geojson: point(12, 50) });
    const plain = await (await showFeatures(densePoints, addDepot))(12, 50, 7);

    expect(plain.points.map(([feature]) => feature)).toEqual([2001]);
    expect(countFeatures(plain)).toBe(2001);
    expect(plain.clusters.every(([, , , layerId]) => layerId === 1)).toBe(true);

    const getScene = await showFeatures(densePoints, (mapId) =>
      call("style_layer", { mapId, colorBy: "n", sizeBy: "n" }),
    );
    expect(await getScene(12, 50, 7)).toMatchObject({ points: { length: 2000 }, clusters: [] });
  });

  test("lines that do not all fit are each drawn or counted, never both", async () => {
    const createLine = (index) => [getGridPosition(index), getGridPosition(index).map((value) => value + 1)];
    const getScene = await showFeatures(
      createArray(8000, (index) => feature("LineString", createLine(index))),
    );
    const scene = await getScene(12, 51, 7);

    expect(scene.crowded).toBe(true);
    expect(scene.shapes.length).toBeGreaterThan(1000);
    expect(countFeatures(scene)).toBe(8000);
  });

  test.each([
    ["round", () => 4],
    ["jagged", (index) => 2 + 2 * Math.abs(Math.sin(index * index))],
  ])("a %s polygon of 300,000 positions keeps its extent", async (_, getRadius) => {
    const outerRing = createArray(300_000, (index) =>
      [Math.cos, Math.sin].map(
        (trigFunction) => getRadius(index) * trigFunction((index / 300_000) * 2 * Math.PI),
      ),
    );
    const getScene = await showFeatures([feature("Polygon", [outerRing])]);
    const { shapes, decode } = await getScene(0, 0, 7);
    const xs = decode(shapes[0][3]).map(([x]) => x);

    expect(Math.abs(Math.max(...xs) - Math.min(...xs) - 728)).toBeLessThan(5);
    expect((await getScene(0, 0, 15)).shapes).toHaveLength(1);
  });

  test("a polygon with 20,000 holes keeps its outer ring", async () => {
    const createHole = ([x, y]) => ring(x, y, x + 0.009, y, x, y + 0.009);
    const getScene = await showFeatures([
      feature("Polygon", [
        ring(9, 49, 15, 49, 15, 53, 9, 53),
        ...createArray(20_000, (index) => createHole(getGridPosition(index))),
      ]),
    ]);

    for (const zoom of [6, 9, 10])
      expect((await getScene(12, 50.2, zoom)).shapes).toMatchObject([{ 1: "area" }]);
  });
});
