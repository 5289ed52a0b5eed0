import polyline from "@mapbox/polyline";
import { LIMITS } from "@oriel/core";
import * as fc from "fast-check";
import path from "node:path";
import { expect, test } from "vitest";
import { SEED } from "../../test/features.ts";
import { project } from "../geometry/mercator.ts";
import { MAX_TILE_ZOOM, TILE_UNITS } from "../schemas/basemap.ts";
import { clipTile } from "./clip-tile.ts";
import { createBaseShape } from "./shapes.ts";
import { getWorldTile } from "./world.ts";

const APP_DIR = path.join(import.meta.dirname, "../..");

/** Returns the tile that contains a position, its label names, and whether the position is on land. */
async function inspectTile(lon, lat, zoom) {
  const tilePosition = project([lon, lat]).map((fraction) => fraction * 2 ** zoom);
  const baseTile = await getWorldTile(APP_DIR, [zoom, ...tilePosition.map(Math.floor)]);
  const [x, y] = tilePosition.map((tiles) => (tiles % 1) * TILE_UNITS);

  // The nonzero winding rule, which a canvas uses to fill.
  const isCoveredBy = (layer) =>
    (baseTile.paths[layer] ?? [])
      .map((ring) => polyline.decode(ring, 0))
      .flatMap((ring) => ring.map((to, index) => [ring.at(index - 1), to]))
      .filter(([[x1, y1], [x2, y2]]) => y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1))
      .reduce((winding, [[, y1], [, y2]]) => winding + Math.sign(y2 - y1), 0) !== 0;

  return {
    ...baseTile,
    isLand: isCoveredBy("land") && !isCoveredBy("water"),
    names: baseTile.labels.map(([, name]) => name),
  };
}

test.each([
  ["Kansas", -98, 38.5, true],
  ["Chukotka, east of 180°", -177, 67, true],
  ["Chukotka, west of 180°", 179.5, 67, true],
  ["Antarctica", 20, -83, true],
  ["the Atlantic", -35, 30, false],
  ["the Bering Sea", -179.5, 58, false],
  ["the Arctic Ocean", 100, 84, false],
  ["the Caspian Sea", 51, 41.5, false],
  ["Lake Victoria", 33, -1.2, false],
])("%s is land or water at every zoom that draws coastlines", async (_, lon, lat, isLand) => {
  for (const zoom of [0, 2, 4, 5, 8, 10])
    expect([zoom, (await inspectTile(lon, lat, zoom)).isLand]).toEqual([zoom, isLand]);
});

test("lower zooms have fewer labels", async () => {
  const [world, europe, swabia] = await Promise.all([0, 3, 8].map((zoom) => inspectTile(9.05, 48.52, zoom)));

  expect(world.names).toContain("Brazil");
  expect(world.names).not.toContain("Berlin");
  expect(europe.names).toEqual(expect.arrayContaining(["Germany", "Berlin"]));
  expect(europe.names).not.toContain("Stuttgart");
  expect(swabia.names).toContain("Stuttgart");
  expect(Object.keys(europe.paths)).toEqual(expect.arrayContaining(["land", "water", "border", "river"]));
});

test("a tile beyond the coastline resolution is a blank grid", async () => {
  expect(await inspectTile(-9.14, 38.71, 15)).toMatchObject({
    source: "blank",
    isLand: true,
    paths: { grid: { length: 16 } },
  });
  expect(await inspectTile(-35, 30, 15)).toMatchObject({ source: "blank", isLand: false });
});

test("every tile fits in a result", async () => {
  const position = [fc.integer({ min: -180, max: 179 }), fc.integer({ min: -84, max: 84 })];

  await fc.assert(
    fc.property(...position, fc.nat(MAX_TILE_ZOOM), async (lon, lat, zoom) => {
      expect(JSON.stringify(await inspectTile(lon, lat, zoom)).length).toBeLessThan(LIMITS.appResult - 2000);
    }),
    { seed: SEED, numRuns: 60 },
  );
});

test("a tile over the size limit keeps roads and drops buildings", () => {
  const createTriangle = (layer, x, y) =>
    createBaseShape(layer, [
      [x, y],
      [x + 0.004, y],
      [x, y + 0.004],
    ]);
  const buildings = Array.from({ length: 40_000 }, (_, index) =>
    createTriangle("building", (index % 200) / 200, index / 40_000),
  );
  const baseTile = clipTile(
    { shapes: [...buildings, createTriangle("road", 0.5, 0.5)], labels: [] },
    [0, 0, 0],
  );

  expect(baseTile.paths.road).toHaveLength(1);
  expect(baseTile.paths.building.length).toBeGreaterThan(1000);
  expect(JSON.stringify(baseTile).length).toBeLessThan(LIMITS.appResult - 2000);
});
