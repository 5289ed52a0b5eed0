import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./measure.ts";
import { getPeerPackage } from "./peers.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";

/** Size budgets in bytes. They imply the target ratios below, so a test can check those without installing the peers. */
const BUDGETS = {
  "bench/hello": 250_000,
  "apps/invoices": 400_000,
  "apps/table": 400_000,
  "apps/map": 750_000,
};

export function getViewSizes(): { app: string; view: string; bytes: number; budget: number }[] {
  return Object.entries(BUDGETS).flatMap(([app, budget]) => {
    const directory = path.join(ROOT, app, "dist/views");

    return readdirSync(directory).map((view) => ({
      app,
      view,
      bytes: sumFileSizes(directory, view),
      budget,
    }));
  });
}

/** A peer's size is the minimum that it loads to display anything: no charts, icons, workers or imagery. */
export function runViewBytesSuite(): void {
  const getExampleBytes = (name: "server-basic-svelte" | "server-map"): number =>
    sumFileSizes(getPeerPackage(`@modelcontextprotocol/${name}`), "dist/mcp-app.html");

  const renderer = sumFileSizes(
    getPeerPackage("@prefecthq/prefab-ui"),
    "dist/app/renderer.js",
    "dist/app/renderer.css",
  );
  const cesium = sumFileSizes(
    getPeerPackage("cesium"),
    "Build/Cesium/Cesium.js",
    "Build/Cesium/Widgets/widgets.css",
  );

  const peers: Record<string, [name: string, bytes: number, target?: number]> = {
    "bench/hello": ["server-basic-svelte", getExampleBytes("server-basic-svelte")],
    "apps/invoices": ["FastMCP's renderer", renderer, 4],
    "apps/table": ["FastMCP's renderer", renderer, 4],
    "apps/map": ["server-map with Cesium", getExampleBytes("server-map") + cesium, 7],
  };

  const rows = getViewSizes().map(({ app, view, bytes, budget }) => {
    const [peer = "", peerBytes = NaN, target] = peers[app] ?? [];
    const ratio = peerBytes / bytes;

    return [
      view,
      bytes,
      budget,
      peer,
      peerBytes,
      formatRatio(ratio),
      target ? formatTarget(`${target}×`, ratio >= target) : "",
    ];
  });

  printTable("View size", ["View", "Bytes", "Budget", "Peer", "Peer bytes", "Smaller by", "Target"], rows);
}

function sumFileSizes(directory: string, ...files: string[]): number {
  return files.reduce((sum, file) => sum + statSync(path.join(directory, file)).size, 0);
}
