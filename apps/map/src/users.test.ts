// Multi-user behavior: map ownership, storage quotas and disk failures.
import { connect } from "@oriel/host/testing";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { point } from "../test/features.ts";
import { MAIN } from "../test/server.ts";
import app from "./app.ts";

const SLOW = { timeout: 120_000 };

let root;

beforeEach(() => {
  const directory = (root = mkdtempSync(path.join(tmpdir(), "oriel-users-")));

  return () => rmSync(directory, { recursive: true, maxRetries: 5 });
});

const getLayersDirectory = () => path.join(root, "data/map/layers");

/** Starts a process for `user` on the shared data directory. `launcher` is a wrapper command. */
async function connectAs(user, flags = [], launcher = []) {
  const baseArgs = ["--stdio", "--data", path.join(root, "data"), "--dir", root, "--user", user, ...flags];
  const [command, ...args] = [...launcher, process.execPath, MAIN, ...baseArgs];
  const client = await connect({ command, args });
  onTestFinished(() => client.close());

  return async (name, args = {}) => {
    const { structuredContent, content } = await client.callTool({ name, arguments: args });

    return { ...structuredContent, text: content[0]?.text };
  };
}

/** Writes a table whose layer file is about `kilobytes` large. */
function writeTable(kilobytes) {
  writeFileSync(
    path.join(root, `${kilobytes}.csv`),
    `lat,lon,text\n${`1.5,2.5,${"x".repeat(900)}\n`.repeat(kilobytes)}`,
  );

  return { path: `${kilobytes}.csv` };
}

/** Polls until the import of `response` has finished, and returns its final result. */
async function waitUntilLoaded(call, response) {
  let map = await response;
  while (map.status === "loading") map = await call("show_map", { mapId: map.mapId });

  return map;
}

test("every tool treats another user's map as nonexistent", SLOW, async () => {
  const [ada, bo] = await Promise.all([connectAs("ada"), connectAs("bo")]);
  const file = writeTable(1);
  const { mapId } = await waitUntilLoaded(ada, ada("show_map", file));
  const unknownId = `map_${"0".repeat(20)}`;

  const extraArgs = {
    add_layer: file,
    find_features: { bbox: [0, 0, 5, 5] },
    map_scene: { viewport: { zoom: 1, box: [0, 0, 1, 1] } },
    map_look: { zoom: 1, bbox: [0, 0, 5, 5] },
    map_features: { offset: 0, limit: 1 },
  };
  const tools = Object.keys(app.tools).filter((name) => app.tools[name].input.shape?.mapId);
  expect(tools).toHaveLength(13);

  for (const tool of tools) {
    const { text } = await bo(tool, { ...extraArgs[tool], mapId });

    expect(text).toContain("not found. Expected an ID");
    expect(text.replace(mapId, unknownId)).toBe(
      (await bo(tool, { ...extraArgs[tool], mapId: unknownId })).text,
    );
  }

  const otherMap = await waitUntilLoaded(bo, bo("show_map", file));

  expect((await bo("list_maps")).maps).toMatchObject([{ mapId: otherMap.mapId }]);
  await bo("delete_map", { mapId: otherMap.mapId });
  expect(await ada("show_map", { mapId })).toMatchObject({ features: [{ lat: 1.5 }], layers: [{}] });
});

test("layers count against their user's limit until they are removed", SLOW, async () => {
  const [ada, bo] = await Promise.all(["ada", "bo"].map((user) => connectAs(user, ["--storage-limit", "1"])));
  const half = writeTable(450);
  const showHalf = (call) => waitUntilLoaded(call, call("show_map", half));

  const { mapId } = await showHalf(ada);
  const before = readdirSync(getLayersDirectory());

  expect((await showHalf(ada)).text).toContain("your limit of 1 MB");
  expect((await waitUntilLoaded(ada, ada("add_layer", { mapId, ...half }))).text).toContain(
    "your limit of 1 MB",
  );
  await expect.poll(() => readdirSync(getLayersDirectory())).toEqual(before);
  expect((await ada("list_maps")).maps.filter(({ bytes }) => bytes > 0)).toMatchObject([
    { mapId, bytes: readFileSync(path.join(getLayersDirectory(), before[0])).length },
  ]);

  expect((await showHalf(bo)).featureCount).toBe(450);

  await ada("remove_layer", { mapId, layerId: 1 });
  const second = await showHalf(ada);
  expect(second.featureCount).toBe(450);

  await ada("delete_map", { mapId: second.mapId });
  expect((await showHalf(ada)).featureCount).toBe(450);
});

test("a long list of maps is read a page at a time", SLOW, async () => {
  const ada = await connectAs("ada");
  for (const title of ["first", "second"]) await ada("show_map", { geojson: point(1, 2), title });

  expect(await ada("list_maps", { offset: 1 })).toMatchObject({
    maps: [{ title: "first" }],
    total: 2,
    nextOffset: null,
  });
});

test("a full disk is reported, and leaves no partial files", SLOW, async () => {
  const ada = await connectAs("ada", [], ["sh", "-c", 'ulimit -f 4000 && exec "$@"', "sh"]);

  expect((await waitUntilLoaded(ada, ada("show_map", writeTable(9000)))).text).toMatch(
    /^The server.* disk.*intact/,
  );
  await expect.poll(() => readdirSync(getLayersDirectory())).toEqual([]);
  expect((await waitUntilLoaded(ada, ada("show_map", writeTable(1)))).featureCount).toBe(1);
});

test("layer files are immutable, so a backup of a running server restores completely", SLOW, async () => {
  const ada = await connectAs("ada");
  const { mapId } = await waitUntilLoaded(ada, ada("show_map", writeTable(5)));
  const readLayerFiles = () =>
    readdirSync(getLayersDirectory()).map((name) =>
      readFileSync(path.join(getLayersDirectory(), name), "base64"),
    );
  const before = readLayerFiles();

  const styled = await ada("style_layer", { mapId, colorBy: "text" });
  await ada("map_pick", { mapId, feature: 2 });
  const exported = await ada("export_geojson", { mapId });

  expect(exported.text).toContain(`Saved 1 feature at ${exported.file.path} (deleted after `);
  expect(readLayerFiles()).toEqual(before);

  const runCommand = (command, data) =>
    execFileSync(process.execPath, [MAIN, command, path.join(root, "backup"), "--data", data]);
  const restored = path.join(root, "restored");

  runCommand("backup", path.join(root, "data"));
  runCommand("restore", restored);

  expect(await (await connectAs("ada", ["--data", restored]))("show_map", { mapId })).toEqual(styled);
});

test("an import that outlasts the call returns `loading`, and its map is ready later", SLOW, async () => {
  // The preload script blocks the import worker until `signalFile` exists.
  const [signalFile, preloadScript] = [path.join(root, "go"), path.join(root, "preload.cjs")];
  writeFileSync(
    preloadScript,
    `while (!require("node:worker_threads").isMainThread && !require("node:fs").existsSync(${JSON.stringify(signalFile)}))
       Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);`,
  );

  const ada = await connectAs("ada", [], ["env", `NODE_OPTIONS=--require ${JSON.stringify(preloadScript)}`]);
  const first = await ada("show_map", { geojson: point(1, 2) });

  expect(first).toMatchObject({ status: "loading", featureCount: 0, layers: [{ status: "loading" }] });
  expect(first.text).toContain("call show_map with the mapId");
  expect((await ada("style_layer", { mapId: first.mapId, color: "red" })).text).toContain("still loading");

  writeFileSync(signalFile, "");
  expect(await waitUntilLoaded(ada, first)).toMatchObject({
    mapId: first.mapId,
    status: "ready",
    bbox: [1, 2, 1, 2],
  });
});
