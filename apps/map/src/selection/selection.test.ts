import * as fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { collection, feature, point, ring, SEED } from "../../test/features.ts";
import { useMapServer } from "../../test/server.ts";

const server = useMapServer();

async function call(name, args) {
  const { isError, content, structuredContent } = await server.callTool(name, args);
  if (isError) throw new Error(content[0].text);

  return { ...structuredContent, text: content[0]?.text };
}

const createMap = async (features) => (await call("show_map", { geojson: collection(features) })).mapId;
const getNames = ({ features }) => features.map(({ name }) => name);

async function exportGeoJson(args) {
  return JSON.parse(readFileSync((await call("export_geojson", args)).file.path, "utf8"));
}

const FIELD = feature("Polygon", [ring(10, 50, 12, 50, 12, 52, 10, 52)], {
  name: "Field",
  crop: { rye: 0.5 },
});
const FEATURES = [point(179.9, 0, { name: "East" }), point(-179.8, 0, { name: "West" }), FIELD];

test("paging through a box finds exactly the points in it, across 180° and up to the poles", async () => {
  const [lon, lat] = [fc.integer({ min: -179, max: 179 }), fc.integer({ min: -89, max: 89 })];
  const positions = await fc.sample(fc.tuple(lon, lat), { seed: SEED, numRuns: 150 });
  const mapId = await createMap(positions.map(([x, y]) => point(x, y)));

  await fc.assert(
    fc.property(lon, lon, lat, lat, async (from, to, latA, latB) => {
      const [west, east] = [from - 0.5, to + 0.4];
      const [south, north] = [Math.min(latA, latB) - 0.5, Math.max(latA, latB) + 0.5];
      const isInBox = ([x, y]) =>
        y > south && y < north && (west > east ? x > west || x < east : x > west && x < east);
      const found = [];

      for (let offset = 0; offset !== null;) {
        const page = await call("find_features", {
          mapId,
          bbox: [west, south, east, north],
          offset,
          limit: 100,
        });

        found.push(...page.features.map(({ number }) => number));
        offset = page.nextOffset;
      }

      expect(found).toEqual(positions.flatMap((position, index) => (isInBox(position) ? [index + 1] : [])));
    }),
    { seed: SEED, numRuns: 25 },
  );
});

test("the nearest come first, measured across 180° and to a shape's nearest part", async () => {
  const mapId = await createMap(FEATURES);
  const near = await call("find_features", { mapId, near: { lat: 0, lon: -180 }, withinKm: 100 });

  expect(near.features).toMatchObject([
    { name: "East", km: 11.12 },
    { name: "West", km: 22.239 },
  ]);
  expect(near.text).toContain("11.12 km away");

  const inside = await call("find_features", { mapId, near: { lat: 51, lon: 11 }, limit: 1 });
  expect(inside).toMatchObject({ features: [{ name: "Field", km: 0 }], nextOffset: 1 });
  expect(getNames(await call("find_features", { mapId, bbox: [10.5, 50.5, 10.6, 50.6] }))).toEqual(["Field"]);
});

test.each([
  [{}, "Give either"],
  [{ bbox: [0, 0, 1, 1], withinKm: 5 }, "Give either"],
  [{ bbox: [0, 10, 1, 5] }, "South must not exceed north"],
  [{ near: { lat: 139, lon: 35 } }, "lat"],
])("a search for %j is rejected", async (query, message) => {
  await expect(call("find_features", { mapId: await createMap(FEATURES), ...query })).rejects.toThrow(
    message,
  );
});

test("an export contains the narrowest pick as imported, and a rejected pick changes nothing", async () => {
  const mapId = await createMap(FEATURES);

  await expect(exportGeoJson({ mapId })).rejects.toThrow("No feature, point or box is picked");
  expect(await exportGeoJson({ mapId, scope: "all" })).toEqual(collection(FEATURES));

  await call("map_pick", { mapId, feature: 3, box: [0, -10, 180, 60] });
  await expect(call("map_pick", { mapId, feature: 4 })).rejects.toThrow("no feature number 4");

  expect(await exportGeoJson({ mapId })).toEqual(collection([FIELD]));
  expect(await exportGeoJson({ mapId, scope: "box" })).toEqual(collection([FEATURES[0], FIELD]));

  await call("map_pick", { mapId, point: { lat: 1, lon: 2 } });
  expect(await exportGeoJson({ mapId })).toEqual(collection([point(2, 1)]));
});

test("a pick survives a restart, but not the removal of its layer", async () => {
  const mapId = await createMap(FEATURES);
  await call("map_pick", { mapId, feature: 3 });

  await server.restart();

  expect((await call("get_map_selection", { mapId })).picked.properties).toContainEqual({
    name: "crop",
    value: '{"rye":0.5}',
  });

  await call("remove_layer", { mapId, layerId: 1 });
  expect((await call("get_map_selection", { mapId })).text).toContain("Nothing is picked");
});

test("features with very many long properties still fit in the model's results", async () => {
  const longProperties = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`field ${index}`, '"\\'.repeat(700)]),
  );
  const mapId = await createMap(
    Array.from({ length: 20 }, () => point(1, 1, { name: '"'.repeat(200), ...longProperties })),
  );

  await call("map_pick", { mapId, feature: 1, box: [0, 0, 2, 2] });

  expect((await call("get_map_selection", { mapId })).picked.omittedProperties).toBeGreaterThan(0);
  expect((await call("find_features", { mapId, bbox: [0, 0, 2, 2], limit: 100 })).nextOffset).toBeGreaterThan(
    0,
  );
});
