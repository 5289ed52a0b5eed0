import assert from "node:assert";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { ORDER_KINDS } from "../../twelve/src/orders.ts";
import { measureInterleaved, createTempDirectory } from "../measure.ts";
import type { ProtocolEra } from "../raw-client.ts";
import { printTable, formatRatio, formatTarget } from "../report.ts";
import { startFastMcp, startNodePeer, startOriel, type Server } from "./servers.ts";
import {
  assertValidates,
  createCallCase,
  createListCase,
  createReadCase,
  fetchViewHtml,
  type RequestCase,
} from "./cases.ts";

const ERAS = ["modern", "legacy"] as const;
const CONNECTIONS = 4;
const ROUNDS = 7;
const ROUND_MS = 350;

/** Warm-up ends at whichever limit is reached first. V8 optimizes during the first thousands of requests, using CPU. */
const WARM_UP = { requests: 12_000, microseconds: 5e6 };

const MANY_TOOLS = 200;
const MANY_TOOLS_TARGET = 1.2;

const SMALL_CALL = createCallCase(3, { node: 3, fastMcp: 15 });

/** `filter` selects one method, as in `requests:list`, or the tool count comparison, as in `requests:many`. */
export async function runRequestSuite(filter?: string): Promise<void> {
  const controller = new AbortController();

  try {
    if (filter !== "many") await compareWithPeers(filter, controller.signal);
    if (!filter || filter === "many") await compareToolCounts(controller.signal);
  } finally {
    controller.abort();
  }
}

async function compareWithPeers(filter: string | undefined, signal: AbortSignal): Promise<void> {
  const oriel = await startOriel(ORDER_KINDS.length, signal);
  const html = await fetchViewHtml(oriel);
  const viewFile = path.join(createTempDirectory(), "view.html");
  writeFileSync(viewFile, html);

  const allCases = [
    SMALL_CALL,
    createCallCase(100, {}),
    createListCase({ node: 6 }),
    createReadCase(html, { node: 2, fastMcp: 1 }),
  ];
  const cases = allCases.filter(({ method }) => !filter || method.endsWith(`/${filter}`));
  assert(cases.length > 0, `Unknown filter "${filter}". Expected one of: call, list, read, many.`);

  const servers = [
    oriel,
    await startNodePeer("skybridge", viewFile, signal),
    await startNodePeer("mcp-use", viewFile, signal),
    await startFastMcp(viewFile, signal),
  ];
  for (const server of servers) for (const era of server.eras) await assertValidates(server, era);

  const rows = [];

  for (const requestCase of cases) {
    for (const era of ERAS) {
      const eraServers = servers.filter(({ eras }) => eras.includes(era));
      const [orielCpu = NaN, skybridge = NaN, mcpUse = NaN, fastMcp] = await measureCpuPerRequest(
        eraServers,
        era,
        requestCase,
      );

      rows.push([
        ...[requestCase.label, era, orielCpu, skybridge, mcpUse, fastMcp ?? ""],
        ...formatComparison(Math.min(skybridge, mcpUse) / orielCpu, requestCase.targets.node),
        ...(fastMcp ? formatComparison(fastMcp / orielCpu, requestCase.targets.fastMcp) : ["", ""]),
      ]);
    }
  }

  const ratios = ["Less than the better Node peer by", "Target", "Less than FastMCP by", "Target"];

  printTable(
    `Server CPU per HTTP request, µs (a view of ${Buffer.byteLength(html)} bytes)`,
    ["Request", "Era", ...servers.map(({ name }) => name), ...ratios],
    rows,
  );
}

/** Starts two new servers, so that earlier requests affect neither. */
async function compareToolCounts(signal: AbortSignal): Promise<void> {
  const servers = [await startOriel(ORDER_KINDS.length, signal), await startOriel(MANY_TOOLS, signal)];
  const rows = [];

  for (const era of ERAS) {
    const [few = NaN, many = NaN] = await measureCpuPerRequest(servers, era, SMALL_CALL);
    const isMet = many / few <= MANY_TOOLS_TARGET;

    rows.push([era, few, many, formatRatio(many / few), formatTarget(`within ${MANY_TOOLS_TARGET}×`, isMet)]);
  }

  printTable(
    "Oriel's CPU per tools/call as tools are added, µs",
    ["Era", `${ORDER_KINDS.length} tools`, `${MANY_TOOLS} tools`, "Ratio", "Target"],
    rows,
  );
}

function formatComparison(ratio: number, target: number | undefined): string[] {
  return [formatRatio(ratio), target ? formatTarget(`${target}×`, ratio >= target) : ""];
}

/** Checks each server's first response in full. Timed responses are only checked to have the same length. */
async function measureCpuPerRequest(
  servers: Server[],
  era: ProtocolEra,
  requestCase: RequestCase,
): Promise<number[]> {
  const measurements = [];

  for (const server of servers) {
    const sendRequest = (): Promise<Buffer> =>
      server.request(era, requestCase.method, requestCase.getParams(server));
    const expectedBody = await sendRequest();
    requestCase.check(expectedBody);

    const sendAndCheck = async (): Promise<void> =>
      assert(
        (await sendRequest()).length === expectedBody.length,
        `${server.name} changed its response to ${requestCase.label}.`,
      );

    await warmUp(server, sendAndCheck);

    measurements.push(async () => {
      const { microseconds, requests } = await runRound(server, sendAndCheck);

      return microseconds / requests;
    });
  }

  return measureInterleaved(ROUNDS, measurements);
}

async function warmUp(server: Server, sendRequest: () => Promise<void>): Promise<void> {
  const remaining = { ...WARM_UP };

  while (remaining.requests > 0 && remaining.microseconds > 0) {
    const spent = await runRound(server, sendRequest);
    remaining.requests -= spent.requests;
    remaining.microseconds -= spent.microseconds;
  }
}

async function runRound(server: Server, sendRequest: () => Promise<void>): Promise<typeof WARM_UP> {
  const before = await server.getCpuMicroseconds();
  const deadline = performance.now() + ROUND_MS;
  let requests = 0;

  async function sendUntilDeadline(): Promise<void> {
    for (; performance.now() < deadline; requests++) await sendRequest();
  }

  await Promise.all(Array.from({ length: CONNECTIONS }, sendUntilDeadline));

  return { requests, microseconds: (await server.getCpuMicroseconds()) - before };
}
