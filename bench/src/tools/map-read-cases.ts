// Read-only cases, on a map whose layers are points, polygons, tracks and wide rows, in that order.
import assert from "node:assert/strict";
import type { BaseTile } from "../../../apps/map/src/schemas/basemap.ts";
import { project } from "../../../apps/map/src/geometry/mercator.ts";
import type { MapSummary } from "../../../apps/map/src/schemas/map.ts";
import type { Scene } from "../../../apps/map/src/schemas/scene.ts";
import type { FeatureSearchResult, Selection } from "../../../apps/map/src/schemas/selection.ts";
import type { Case } from "./case.ts";
import { getGridCell, REGION, type COUNTS } from "./map-files.ts";

export interface MapFixture {
  mapId: string;
  counts: (typeof COUNTS)["small"];
  total: number;
}

interface FeaturePage {
  rows: { number: number; name: string }[];
  total: number;
}

const TOWNS = ["München", "Paris, Texas", "Córdoba", "東京", "Springfield", "Kent", "San José", "Perth"];

/** Returns a box that contains every shape, and differs in each `iteration`. */
const getRegionBox = (iteration: number): number[] =>
  REGION.map((edge, index) => edge + (index < 2 ? -iteration : iteration) / 100);

/** Returns a different parcel for each `iteration`. */
function getParcel(
  { counts }: MapFixture,
  iteration: number,
): { name: string; number: number; lon: number; lat: number } {
  const n = (iteration * 7919 + 45) % counts.parcels;

  return { name: `Parcel ${n}`, number: counts.points + n + 1, ...getGridCell(n, counts.parcels) };
}

function createSceneCase(fixture: MapFixture, zoom: number): Case {
  return {
    tool: "map_scene",
    note: `zoom ${zoom}`,
    async run(timedCall, iteration) {
      const { lon, lat } = getParcel(fixture, iteration);
      const [x, y] = project([lon, lat]);
      const pixel = 1 / 256 / 2 ** zoom;
      const box = [x - 500 * pixel, y - 300 * pixel, x + 500 * pixel, y + 300 * pixel];

      const scene = await timedCall<Scene>({ mapId: fixture.mapId, viewport: { zoom, box } });
      assert(scene.shapes.length + scene.clusters.length > 0);
    },
  };
}

export function createViewCases(fixture: MapFixture): Case[] {
  const { mapId, counts, total } = fixture;
  const shapeCount = total - counts.points;

  return [
    {
      tool: "map_state",
      async run(timedCall) {
        assert.equal((await timedCall<{ summary: MapSummary }>({ mapId })).summary.featureCount, total);
      },
    },
    {
      tool: "map_base",
      note: "6 tiles",
      async run(timedCall, iteration) {
        const tiles = [0, 1, 2, 3, 4, 5].map((index) => [
          4,
          (iteration * 3 + (index % 3)) % 16,
          5 + (index % 2),
        ]);
        const { sheets } = await timedCall<{ sheets: BaseTile[] }>({ tiles });

        assert(sheets.length > 0 && sheets.every(({ source, problem }) => source === "world" && !problem));
      },
    },
    ...[3, 6, 10].map((zoom) => createSceneCase(fixture, zoom)),
    {
      tool: "map_features",
      note: "a page",
      async run(timedCall, iteration) {
        const offset = Math.floor(total / (iteration + 2));

        assert.equal((await timedCall<FeaturePage>({ mapId, offset })).rows[0]?.number, offset + 1);
      },
    },
    {
      tool: "map_features",
      note: "search",
      async run(timedCall, iteration) {
        const { name } = getParcel(fixture, iteration);

        assert.equal((await timedCall<FeaturePage>({ mapId, search: name })).rows[0]?.name, name);
      },
    },
    {
      tool: "map_look",
      async run(timedCall, iteration) {
        const result = await timedCall<{ description: string }>({
          mapId,
          bbox: getRegionBox(iteration),
          zoom: 6,
        });

        assert.match(result.description, /\b55\b/);
      },
    },
    {
      tool: "map_pick",
      note: "a box and a shape",
      async run(timedCall, iteration) {
        const { number, name } = getParcel(fixture, iteration);
        const { picked, box } = await timedCall<Selection>({
          mapId,
          feature: number,
          box: getRegionBox(iteration),
        });

        assert(picked?.name === name && box && box.featureCount >= shapeCount);
      },
    },
  ];
}

/** These cases depend on the box that the cases of `createViewCases` leave selected. */
export function createReadCases(fixture: MapFixture): Case[] {
  const { mapId, counts, total } = fixture;
  const shapeCount = total - counts.points;

  return [
    {
      tool: "get_map_selection",
      run: async (timedCall) =>
        assert(((await timedCall<Selection>({ mapId })).box?.featureCount ?? 0) >= shapeCount),
    },
    {
      tool: "find_features",
      note: "in a box",
      async run(timedCall, iteration) {
        assert(
          ((await timedCall<FeatureSearchResult>({ mapId, bbox: getRegionBox(iteration + 20) })).total ??
            0) >= shapeCount,
        );
      },
    },
    {
      tool: "find_features",
      note: "nearest",
      async run(timedCall, iteration) {
        const { name, lat, lon } = getParcel(fixture, iteration);
        const { features } = await timedCall<FeatureSearchResult>({ mapId, near: { lat, lon } });

        assert.equal(features.find((feature) => feature.name === name)?.km, 0);
      },
    },
    {
      tool: "export_geojson",
      iterations: 1,
      async run(timedCall) {
        assert.equal(
          (await timedCall<{ featureCount: number }>({ mapId, scope: "all" })).featureCount,
          total,
        );
      },
    },
    {
      tool: "find_place",
      async run(timedCall, iteration) {
        assert(
          (await timedCall<{ places: unknown[] }>({ query: TOWNS[iteration % TOWNS.length] })).places.length >
            0,
        );
      },
    },
    {
      // Only cached queries are timed: a new one is throttled to one per second, as Nominatim's policy requires.
      tool: "find_address",
      note: "cached",
      async run(timedCall) {
        assert.equal(
          (await timedCall<{ addresses: { lat: number }[] }>({ query: "1 Mill Lane" })).addresses[0]?.lat,
          48.5,
        );
      },
    },
  ];
}
