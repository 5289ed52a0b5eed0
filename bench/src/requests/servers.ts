import assert from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, symlinkSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { ORDER_KINDS } from "../../twelve/src/orders.ts";
import { ROOT, createTempDirectory } from "../measure.ts";
import { PEER_ENV, getPeerPackage, getPeerProgram } from "../peers.ts";
import { createExitSignal, startProbedServer } from "../probed-server.ts";
import { initialize, postRequest, type ProtocolEra, type Params } from "../raw-client.ts";

const BENCH_DIRECTORY = path.join(ROOT, "bench");

export interface Server {
  name: string;
  eras: ProtocolEra[];
  viewUri: string;
  request: (era: ProtocolEra, method: string, params: Params) => Promise<Buffer>;
  /** Returns the CPU time of all the server's threads. */
  getCpuMicroseconds: () => Promise<number>;
}

/** Starts the `twelve` app with `toolCount` tools. Aborting `signal` stops it. */
export function startOriel(toolCount: number, signal: AbortSignal): Promise<Server> {
  const args = ["--port", "0", "--data", createTempDirectory()];

  return startNodeServer("Oriel", path.join(BENCH_DIRECTORY, "twelve/dist/main.js"), args, signal, {
    TOOL_COUNT: String(toolCount),
  });
}

export function startNodePeer(
  name: "skybridge" | "mcp-use",
  viewFile: string,
  signal: AbortSignal,
): Promise<Server> {
  // Run from a copy, so that imports resolve to the peer's packages and not the workspace's.
  const directory = createTempDirectory();
  symlinkSync(path.dirname(getPeerPackage(name)), path.join(directory, "node_modules"), "junction");

  for (const source of ["package.json", "peers", "twelve/src"]) {
    cpSync(path.join(BENCH_DIRECTORY, source), path.join(directory, source), { recursive: true });
  }

  return startNodeServer(name, path.join(directory, `peers/${name}.js`), [viewFile], signal);
}

export async function startFastMcp(viewFile: string, signal: AbortSignal): Promise<Server> {
  const args = [path.join(BENCH_DIRECTORY, "peers/fastmcp_server.py"), viewFile, ...ORDER_KINDS];
  const child = spawn(getPeerProgram("python"), args, {
    env: PEER_ENV,
    signal,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(child.stdout);
  const exitSignal = createExitSignal(child);
  const readLine = async (): Promise<string> => String(await once(lines, "line", { signal: exitSignal }));

  return connect("FastMCP", ["legacy"], await readLine(), async () => {
    child.stdin.write("\n");
    return Number(await readLine());
  });
}

async function startNodeServer(
  name: string,
  main: string,
  args: string[],
  signal: AbortSignal,
  env = {},
): Promise<Server> {
  const options = { env: { ...PEER_ENV, ...env }, signal };
  const { url, getUsage: usage } = await startProbedServer(main, args, options);

  return connect(name, ["modern", "legacy"], url, async () => (await usage()).microseconds);
}

async function connect(
  name: string,
  eras: ProtocolEra[],
  url: string,
  getCpuMicroseconds: Server["getCpuMicroseconds"],
): Promise<Server> {
  const sessionId = await initialize(url);
  const request: Server["request"] = (era, method, params) =>
    postRequest(url, era, method, params, {}, sessionId);

  const listing = String(await request("legacy", "resources/list", {}));
  const viewUri = /ui:\/\/[^"]+/.exec(listing)?.[0];
  assert(viewUri, `${name} lists no view: ${listing}`);

  return { name, eras, viewUri, request, getCpuMicroseconds };
}
