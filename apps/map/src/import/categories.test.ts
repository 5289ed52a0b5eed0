import * as fc from "fast-check";
import { expect, test } from "vitest";
import { collection, point, SEED, withLayers } from "../../test/features.ts";
import { useMapServer } from "../../test/server.ts";
import { findTopCategories } from "../store/top-categories.ts";

const server = useMapServer();

const call = async (name, args) => (await server.callTool(name, args)).structuredContent;
const getLegendLabels = ({ layers }) => layers[0].legend.color.classes.map(({ label }) => label);
const createOwnerFeatures = (owners) => collection(owners.map((owner) => point(1, 2, { owner })));
const createRareValues = (count) =>
  Array.from({ length: count }, (_, index) => `rare ${String(index).padStart(5, "0")}`);

async function showAndWait(args) {
  const map = await call("show_map", args);

  return map.status === "loading" ? showAndWait({ mapId: map.mapId }) : map;
}

const OWNERS = [...createRareValues(300), ...Array(40).fill("Late"), ...Array(50).fill("Later")];
const LEGEND = ["Later", "Late", ...createRareValues(5), "Other"];

test.each([
  ["last", OWNERS],
  ["first", OWNERS.toReversed()],
])("a legend lists the most frequent values when they come %s", async (_, owners) => {
  const path = await server.writeFile("owners.geojson", createOwnerFeatures(owners));

  expect(getLegendLabels(await showAndWait({ path, style: { colorBy: "owner" } }))).toEqual(LEGEND);
});

test("a later style lists them too, and preserves a concurrent change", async () => {
  const { mapId } = await showAndWait({
    path: await server.writeFile("plain.geojson", createOwnerFeatures(OWNERS)),
  });

  await Promise.all([
    call("style_layer", { mapId, colorBy: "owner" }),
    call("style_layer", { mapId, hidden: true }),
  ]);
  const map = await call("style_layer", { mapId, layerName: "Owners" });

  expect(getLegendLabels(map)).toEqual(LEGEND);
  expect(map.layers[0]).toMatchObject({ name: "Owners", hidden: true });
});

test("a rare number among a few others has its own class", async () => {
  const owners = [3, ...Array(10_000).fill([1, 2, 5]).flat()];
  const path = await server.writeFile("numbers.geojson", createOwnerFeatures(owners));
  const map = await showAndWait({ path, style: { colorBy: "owner" } });

  expect(getLegendLabels(map)).toEqual(["1", "2", "3", "5"]);
});

test("the most frequent values match a naive count, in any order", async () => {
  // A number and its string form are one category, as are strings that differ only in whitespace.
  const spellings = [(id) => id, (id) => `${id}`, (id) => ` ${id}\n`];
  const createIdsArbitrary = (max) => fc.array(fc.nat(max), { minLength: 1, maxLength: 600, size: "max" });
  const ids = fc.constantFrom(3, 40, 400, 100_000).chain(createIdsArbitrary);
  const manyIds = [7, ...Array(25_000).keys(), 24_000, 7];

  await fc.assert(
    fc.property(ids, async (ids) => {
      const counts = new Map();
      for (const id of ids) counts.set(`${id}`, (counts.get(`${id}`) ?? 0) + 1);

      const expected = [...counts].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1)).slice(0, 16);
      const owners = [null, " ", undefined, ...ids.map((id, index) => spellings[index % 3](id))];

      await withLayers(
        () => ({ json: JSON.stringify(createOwnerFeatures(owners)) }),
        {},
        ([{ file, profiles }]) => {
          const isCounted = new Set(owners.filter((owner) => owner != null)).size <= 256;

          expect(findTopCategories({ file, column: "owner", limit: 16 })).toEqual(expected);
          expect(profiles.get("owner").categories).toEqual(isCounted ? expected : []);
        },
      );
    }),
    { seed: SEED, numRuns: 25, examples: [[manyIds]] },
  );
});
