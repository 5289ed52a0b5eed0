import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { measureInterleaved, ROOT, createTempDirectory } from "./measure.ts";
import { getPeerPackage } from "./peers.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";

const ROUNDS = 21;

const APPS = [
  { name: "hello", main: "bench/hello/dist/main.js", target: 2 },
  { name: "invoices", main: "apps/invoices/dist/main.js", target: 1.5 },
  { name: "table", main: "apps/table/dist/main.js", target: 1.5 },
  { name: "map", main: "apps/map/dist/main.js", target: 1.5 },
];

const clientInfo = { name: "bench", version: "1" };

const LEGACY_MESSAGES = [
  { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/list" },
];

const _meta = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": clientInfo,
  "io.modelcontextprotocol/clientCapabilities": {},
};

const MODERN_MESSAGES = ["server/discover", "tools/list"].map((method, id) => ({
  id,
  method,
  params: { _meta },
}));

/** The official example supports only the legacy protocol on stdio, so both protocol eras are compared with that. */
export async function runStartUpSuite(): Promise<void> {
  const example = path.join(getPeerPackage("@modelcontextprotocol/server-basic-svelte"), "dist/index.js");
  const dataDirectory = createTempDirectory();
  const cases = APPS.flatMap((server) => [
    { ...server, era: "legacy", messages: LEGACY_MESSAGES },
    { ...server, era: "modern", messages: MODERN_MESSAGES },
  ]);

  const [peerTime = NaN, ...appTimes] = await measureInterleaved(ROUNDS, [
    () => measureStartUp([example], LEGACY_MESSAGES),
    ...cases.map(
      ({ main, messages }) =>
        () =>
          measureStartUp([path.join(ROOT, main), "--data", dataDirectory], messages),
    ),
  ]);

  const rows = cases.map(({ name, era, target }, index) => {
    const time = appTimes[index] ?? NaN;

    return [
      name,
      era,
      time,
      formatRatio(peerTime / time),
      formatTarget(`${target}×`, peerTime / time >= target),
    ];
  });

  printTable(
    "Stdio start to the first tools/list, ms",
    ["Server", "Era", "Time", "Faster by", "Target"],
    [["server-basic-svelte", "legacy", peerTime, "", ""], ...rows],
  );
}

async function measureStartUp(args: string[], messages: object[]): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, [...args, "--stdio"], {
    // The minimal environment that a host passes to a server.
    env: getDefaultEnvironment(),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");

  for (const message of messages) child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

  for await (const line of createInterface({ input: child.stdout })) {
    if (!line.includes('"inputSchema"')) continue;

    const time = performance.now() - start;
    child.kill();
    await closed;

    return time;
  }

  throw new Error(`${args[0]} exited without listing its tools.`);
}
