// Indexing a million points compared with supercluster, and viewport latency as the point count grows.
// Index only: each indexer gets the parsed points in its own process. Oriel's time includes writing the index to disk.
// From the file: show_map on a new server, which also validates and stores every feature, compared with readFile,
// JSON.parse and supercluster's load. Times are CPU on all threads, and medians of interleaved rounds.
// Viewports: map_scene on loopback, 1,000 by 600 pixels, centered on the largest town.
import assert from "node:assert";
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import path from "node:path";
import { project } from "../../apps/map/src/geometry/mercator.ts";
import type { IndexResult } from "./map-indexer.ts";
import { LARGEST_TOWN, writePoints } from "./map-points.ts";
import { measureInterleaved, median, measureMs, ROOT, createTempDirectory } from "./measure.ts";
import { startProbedServer, type ProbedServer } from "./probed-server.ts";
import { callTool } from "./raw-client.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";

const [SMALL_COUNT, LARGE_COUNT] = [10_000, 1_000_000];
const ROUNDS = 3;
const CALL_COUNT = 41;
const ZOOMS = [2, 5, 8, 11, 14];

interface Server extends ProbedServer {
  call<Result>(name: string, args: object): Promise<Result>;
}

async function startMapServer(directory: string): Promise<Server> {
  const flags = ["--port", "0", "--data", mkdtempSync(path.join(directory, "data-")), "--dir", directory];
  const server = await startProbedServer(path.join(ROOT, "apps/map/dist/main.js"), flags);

  return { ...server, call: (name, args) => callTool(server.url, "modern", name, args) };
}

async function importMap(server: Server, file: string, count: number): Promise<string> {
  let map = await server.call<{ mapId: string; status: string; featureCount: number }>("show_map", {
    path: file,
  });
  while (map.status === "loading") map = await server.call("show_map", { mapId: map.mapId });

  assert.equal(map.featureCount, count);
  return map.mapId;
}

async function measureImport(file: string): Promise<{ ms: number; mb: number }> {
  const server = await startMapServer(path.dirname(file));

  try {
    const before = await server.getUsage();
    await importMap(server, file, LARGE_COUNT);
    const after = await server.getUsage();

    return { ms: (after.microseconds - before.microseconds) / 1000, mb: after.peakKb / 1024 };
  } finally {
    server.stop();
  }
}

async function measureIndexer(indexer: string, file: string): Promise<IndexResult> {
  const args = [indexer, file, path.join(mkdtempSync(`${file}-`), "layer.db")];
  const child = fork(path.join(ROOT, "bench/dist/map-indexer.js"), args, { execArgv: ["--expose-gc"] });

  // The child sends only this message.
  const [result] = (await once(child, "message")) as [IndexResult];
  assert.equal(result.points, LARGE_COUNT);

  return result;
}

async function compareIndexing(file: string): Promise<void> {
  const rounds: { peer: IndexResult; index: IndexResult; fullImport: { ms: number; mb: number } }[] = [];

  while (rounds.length < ROUNDS) {
    rounds.push({
      peer: await measureIndexer("supercluster", file),
      index: await measureIndexer("oriel", file),
      fullImport: await measureImport(file),
    });
  }

  type Metric = (round: (typeof rounds)[number]) => number;

  function createRow(
    label: string,
    target: number,
    ...metrics: [oriel: Metric, supercluster: Metric]
  ): (string | number)[] {
    const [oriel = NaN, supercluster = NaN] = metrics.map((metric) => median(rounds.map(metric)));

    return [
      label,
      oriel,
      supercluster,
      formatRatio(supercluster / oriel),
      formatTarget(`${target}×`, supercluster / oriel >= target),
    ];
  }

  printTable(
    "Map: a million points",
    ["Case", "Oriel", "supercluster", "Ratio", "Target"],
    [
      createRow(
        "The index alone, CPU ms",
        3,
        ({ index }) => index.indexMs,
        ({ peer }) => peer.indexMs,
      ),
      createRow(
        "The index alone, added MB",
        2,
        ({ index }) => index.indexMb,
        ({ peer }) => peer.indexMb,
      ),
      createRow(
        "From the file, CPU ms",
        3,
        ({ fullImport }) => fullImport.ms,
        ({ peer }) => peer.readMs + peer.indexMs,
      ),
      createRow(
        "From the file, peak MB",
        2,
        ({ fullImport }) => fullImport.mb,
        ({ peer }) => peer.peakMb,
      ),
    ],
  );
}

async function compareViewports(directory: string, files: Map<number, string>): Promise<void> {
  const server = await startMapServer(directory);
  const [x, y] = project(LARGEST_TOWN);
  const rows = [];

  try {
    const mapIds = [];
    for (const [count, file] of files) mapIds.push(await importMap(server, file, count));

    for (const zoom of ZOOMS) {
      const pixel = 1 / 256 / 2 ** zoom;
      const box = [x - 500 * pixel, Math.max(0, y - 300 * pixel), x + 500 * pixel, y + 300 * pixel];

      const measurements = mapIds.map(
        (mapId) => () =>
          measureMs(async () => {
            const scene = await server.call<Record<"points" | "clusters", unknown[]>>("map_scene", {
              mapId,
              viewport: { zoom, box },
            });
            assert(scene.points.length + scene.clusters.length > 0);
          }),
      );

      await measureInterleaved(CALL_COUNT, measurements);
      const [small = NaN, large = NaN] = await measureInterleaved(CALL_COUNT, measurements);

      rows.push([
        `Zoom ${zoom}`,
        small,
        large,
        formatRatio(large / small),
        formatTarget("3×", large / small <= 3),
      ]);
    }
  } finally {
    server.stop();
  }

  printTable(
    "Map: one viewport, ms",
    ["Viewport", "10,000 points", "1,000,000 points", "Ratio", "Target"],
    rows,
  );
}

export async function runMapSuite(): Promise<void> {
  const directory = createTempDirectory();
  const getFilePath = (count: number): string => path.join(directory, `points-${count}.geojson`);
  const files = new Map([SMALL_COUNT, LARGE_COUNT].map((count) => [count, getFilePath(count)]));

  for (const [count, file] of files) writePoints(file, count);

  await compareIndexing(getFilePath(LARGE_COUNT));
  await compareViewports(directory, files);
}
