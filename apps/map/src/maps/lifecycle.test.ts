import { connect } from "@oriel/host/testing";
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { point } from "../../test/features.ts";
import { MAIN } from "../../test/server.ts";

let root, client;

async function start(launcher = []) {
  const [command, ...args] = [...launcher, process.execPath, MAIN, "--stdio"];
  client = await connect({ command, args: [...args, "--data", path.join(root, "data"), "--dir", root] });
}

beforeEach(async () => {
  root = mkdtempSync(path.join(tmpdir(), "oriel-lifecycle-"));
  await start();
});

afterEach(async () => {
  await client.close();
  rmSync(root, { recursive: true, maxRetries: 5 });
});

const getPath = (...segments) => path.join(root, "data/map", ...segments);
const getLayerPath = (mapId, layerId) => getPath("layers", `${mapId}-${layerId}.db`);
const findFilesWith = (text) => spawnSync("grep", ["-rlF", text, getPath()], { encoding: "utf8" }).stdout;

function writeSource(name, content) {
  writeFileSync(path.join(root, name), content);

  return { path: name };
}

/** Calls a tool, and waits until the map that it returns has loaded. */
async function call(name, args = {}) {
  const { structuredContent: data, content } = await client.callTool({ name, arguments: args });

  return data?.status === "loading"
    ? call("show_map", { mapId: data.mapId })
    : { ...data, text: content[0].text };
}

test("a store that is older than the files neither deletes nor overwrites them", async () => {
  const olderStore = path.join(root, "older.sqlite");
  const { mapId } = await call("show_map", { geojson: point(1, 2) });
  await client.close();
  copyFileSync(getPath("store.sqlite"), olderStore);

  await start();
  await call("add_layer", { mapId, geojson: point(3, 4) });
  const other = await call("show_map", { geojson: point(5, 6) });
  const readFiles = () =>
    [getLayerPath(mapId, 2), getLayerPath(other.mapId, 1)].map((file) => readFileSync(file, "base64"));
  const expected = readFiles();
  await client.close();
  copyFileSync(olderStore, getPath("store.sqlite"));

  await start();
  expect((await call("add_layer", { mapId, geojson: point(7, 8) })).featureCount).toBe(2);
  expect(readFiles()).toEqual(expected);
});

test.each([
  ["a.geojson", "a.geojson"],
  ["a.zip", "a.zip"],
  ["a.shp", "a.dbf"],
])("an import of %s is rejected if %s is written meanwhile", async (sourceName, changedName) => {
  // The import's thread creates one file and waits for another before it reads.
  const [started, resume] = ["started", "resume"].map((name) => path.join(root, name));
  writeSource(
    "preload.cjs",
    `const fs = require("node:fs");
     if (!require("node:worker_threads").isMainThread) {
       fs.writeFileSync(${JSON.stringify(started)}, "");
       while (!fs.existsSync(${JSON.stringify(resume)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
     }`,
  );
  await client.close();
  await start(["env", `NODE_OPTIONS=--require ${JSON.stringify(path.join(root, "preload.cjs"))}`]);

  for (const name of [sourceName, changedName]) writeSource(name, JSON.stringify(point(1, 2)));
  const importing = call("show_map", { path: sourceName });

  await vi.waitUntil(() => existsSync(started), { timeout: 20_000 });
  writeSource(changedName, JSON.stringify(point(10, 20)));
  writeFileSync(resume, "");

  expect((await importing).text).toContain(`"${changedName}" changed while it was being read`);
  expect(readdirSync(getPath("layers"))).toEqual([]);
});

test("a missing layer file is imported again from its unchanged source", async () => {
  const { mapId } = await call("show_map", { geojson: point(1, 2) });
  await call("add_layer", { mapId, ...writeSource("a.csv", "lat,lon,name\n3.5,4.5,Fernwick\n") });
  const expected = await call("style_layer", { mapId, layerId: 2, color: "red" });

  rmSync(getLayerPath(mapId, 2));

  expect(await call("show_map", { mapId })).toEqual(expected);
  expect(existsSync(getLayerPath(mapId, 2))).toBe(true);
});

test("a missing layer file that cannot be imported again fails that layer alone", async () => {
  const { mapId } = await call("show_map", { geojson: point(1, 2) });
  await call("add_layer", { mapId, geojson: point(3, 4) });
  for (const name of ["a.json", "b.json"])
    await call("add_layer", { mapId, ...writeSource(name, JSON.stringify(point(5, 6))) });

  for (const layerId of [2, 3, 4]) rmSync(getLayerPath(mapId, layerId));
  writeSource("a.json", JSON.stringify(point(50, 60)));
  rmSync(path.join(root, "b.json"));

  expect(await call("show_map", { mapId })).toMatchObject({
    featureCount: 1,
    layers: [
      { status: "ready" },
      { status: "failed", error: expect.stringMatching(/is missing.*add its data again/) },
      { status: "failed", error: expect.stringMatching(/is missing.*source has changed/) },
      { status: "failed", error: expect.stringMatching(/is missing.*b\.json/) },
    ],
  });

  await call("remove_layer", { mapId, layerId: 2 });
  await call("delete_map", { mapId });
  expect((await call("list_maps")).total).toBe(0);
});

test("no file in the data directory has the features of a removed layer or a deleted map", async () => {
  const csv = "lat,lon,name\n3.5,4.5,Quillhaven\n";
  const upload = await call("oriel_upload", { name: "a.csv", size: csv.length, offset: 0, data: btoa(csv) });
  const { mapId } = await call("show_map", { path: upload.path });
  await call("add_layer", {
    mapId,
    places: [{ name: "Tansymere", lat: 1, lon: 2 }],
    style: { colorBy: "name" },
  });

  expect(findFilesWith("Tansymere")).not.toBe("");
  await call("remove_layer", { mapId, layerId: 2 });
  expect(findFilesWith("Tansymere")).toBe("");

  expect(findFilesWith("Quillhaven")).not.toBe("");
  await call("delete_map", { mapId });
  expect(findFilesWith("Quillhaven")).toBe("");
});
