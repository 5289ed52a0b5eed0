// Closed-loop load on loopback, with a third of the clients for each app. Servers and clients share the machine, and
// sign-in is off. Every response is checked, and the stores are checked at the end.
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@oriel/core";
import { median } from "../measure.ts";
import type { CallTool } from "./client.ts";
import type { Report } from "./report.ts";
import { APPS, type CreateEnvironment, type Environment } from "./environment.ts";
import { createRandom } from "./random.ts";
import { createRandomOperation } from "./operations.ts";
import { createWorkload } from "./create-workload.ts";

const SAMPLE_COUNT = 60;
const COLUMN_COUNT = 10;

/** In a shorter run the server is still warming up, so memory growth does not indicate a leak. */
const MIN_LEAK_CHECK_SECONDS = 120;
const MAX_RSS_GROWTH_RATIO = 1.25;
const MAX_HEAP_GROWTH_MB = 15;

export interface LoadOptions {
  clients: number;
  seconds: number;
  seed: string;
}

interface LoadResult {
  app: string;
  clients: number;
  latencies: number[];
  errors: string[];
  violations: string[];
  rss: number[];
  /** Heap size in MB after a garbage collection, at one third of the run and at its end. */
  live: number[];
}

/** Compares memory in the last third of a run with the middle third. The first third is warm-up. */
export function findMemoryGrowth({
  rss,
  live: [early = NaN, late = NaN],
}: Pick<LoadResult, "rss" | "live">): string[] {
  const third = Math.floor(rss.length / 3);
  const [middle, last] = [median(rss.slice(third, -third)), median(rss.slice(-third))];
  const formatGrowth = (metric: string, from: number, to: number): string =>
    `${metric} grew from ${from.toFixed()} to ${to.toFixed()} MB`;

  return [
    ...(last <= middle * MAX_RSS_GROWTH_RATIO ? [] : [formatGrowth("RSS", middle, last)]),
    ...(late <= early + MAX_HEAP_GROWTH_MB ? [] : [formatGrowth("the live heap", early, late)]),
  ];
}

export async function runLoadSuite(
  createEnvironment: CreateEnvironment,
  options: LoadOptions,
): Promise<Report[]> {
  const { clients, seconds } = options;
  const getClientCount = (index: number): number =>
    Math.floor((clients + APPS.length - 1 - index) / APPS.length);
  const runs = await Promise.all(APPS.map((app) => prepareLoadRun(createEnvironment(app))));
  const apps = await Promise.all(
    runs.map((run, index) => run({ ...options, clients: getClientCount(index) })),
  );
  const checksMemory = seconds >= MIN_LEAK_CHECK_SECONDS;

  const total = {
    app: "all",
    clients,
    latencies: apps.flatMap(({ latencies }) => latencies),
    errors: apps.flatMap(({ errors }) => errors),
  };

  const latencyReport: Report = {
    title: `${clients} clients for ${seconds} s`,
    header: ["App", "Clients", "Requests", "Requests/s", "Median, ms", "99th percentile, ms", "Errors"],
    rows: [...apps, total].map(({ app, clients, latencies, errors }) => {
      const sorted = Float64Array.from(latencies).sort();
      const getPercentile = (fraction: number): number => sorted[Math.floor(sorted.length * fraction)] ?? NaN;

      return [
        app,
        clients,
        sorted.length,
        sorted.length / seconds,
        getPercentile(0.5),
        getPercentile(0.99),
        errors.length,
      ];
    }),
    violations: apps.flatMap(({ app, errors, violations }) =>
      [...[...new Set(errors)].slice(0, 10), ...violations].map((violation) => `${app}: ${violation}`),
    ),
  };

  const columns = Array.from({ length: COLUMN_COUNT }, (_, column) => column);
  const width = SAMPLE_COUNT / COLUMN_COUNT;
  const memoryReport: Report = {
    title: `Median RSS per interval, MB${checksMemory ? "" : " (run too short for the leak check)"}`,
    header: [
      "App",
      ...columns.map((column) => `${((column + 1) * seconds) / COLUMN_COUNT} s`),
      "Live heap, MB",
    ],
    rows: apps.map(({ app, rss, live }) => [
      app,
      ...columns.map((column) => median(rss.slice(column * width, (column + 1) * width))),
      live.map((heap) => heap.toFixed()).join(" → "),
    ]),
    violations: checksMemory
      ? apps.flatMap((result) => findMemoryGrowth(result).map((violation) => `${result.app}: ${violation}`))
      : [],
  };

  return [latencyReport, memoryReport];
}

/** Starts and seeds a server, and returns the function that runs the load, so that all apps can start together. */
async function prepareLoadRun(
  environment: Environment,
): Promise<(options: LoadOptions) => Promise<LoadResult>> {
  const server = await environment.start();
  const workload = createWorkload(environment);

  await workload.runRound(server.call, "large");
  const runOperation = await createRandomOperation(environment, server.call, workload);

  return async ({ clients, seconds, seed }) => {
    const result: LoadResult = {
      app: environment.app,
      clients,
      latencies: [],
      errors: [],
      violations: [],
      rss: [],
      live: [],
    };
    const start = performance.now();
    const end = start + seconds * 1000;

    const call: CallTool = async <Data>(tool: string, args?: object) => {
      const sentAt = performance.now();
      const response = await server.call<Data>(tool, args);
      const receivedAt = performance.now();
      if (receivedAt <= end) result.latencies.push(receivedAt - sentAt);

      return response;
    };

    async function runClient(index: number): Promise<void> {
      const random = createRandom(`${seed} ${environment.app} ${index}`);

      while (performance.now() < end)
        await runOperation(call, random).catch((error: unknown) => result.errors.push(messageOf(error)));
    }

    async function sampleMemory(): Promise<void> {
      for (let sample = 1; sample <= SAMPLE_COUNT; sample++) {
        await sleep(Math.max(0, start + ((end - start) * sample) / SAMPLE_COUNT - performance.now()));
        result.rss.push((await server.getMemoryUsage()).rss);
        if (sample === SAMPLE_COUNT / 3 || sample === SAMPLE_COUNT)
          result.live.push((await server.getMemoryUsage("live")).heap);
      }
    }

    await Promise.all([sampleMemory(), ...Array.from({ length: clients }, (_, index) => runClient(index))]);
    result.violations = workload.findViolations();
    await server.stop();

    return result;
  };
}
