// Sends oversized, corrupt and mislabeled input to a server with a capped heap. Peak memory covers the server and its
// threads. The invoice parser and SQL queries run in child processes, under the apps' own limits.
import { readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { INVALID_INPUTS } from "./invalid-inputs.ts";
import { ServerError, getServerError, type CallTool } from "./client.ts";
import { showAndWait } from "./import-workload.ts";
import type { Report } from "./report.ts";
import { APPS, type AppName, type CreateEnvironment, type Environment } from "./environment.ts";
import { readDatabase, getStorePath } from "./store.ts";
import { createWorkload } from "./create-workload.ts";

const HEAP_MB = 256;
const MAX_PEAK_MB = 400;

/** Selects user-visible data. Excludes failed imports, whose error is stored so that a view can request it later. */
const USER_DATA_SQL: Record<AppName, string> = {
  invoices: "SELECT id FROM invoices UNION ALL SELECT name FROM files",
  table: "SELECT id FROM datasets WHERE id NOT IN (SELECT dataset_id FROM imports WHERE problem IS NOT NULL)",
  map: "SELECT name FROM layers WHERE status <> 'failed'",
};

const INFINITE_CTE = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";

/** `timeoutSeconds` is how long the server lets the query run. */
const RUNAWAY_SQL: [name: string, sql: string, expectedError: RegExp, timeoutSeconds: number][] = [
  ["endless SQL", `${INFINITE_CTE} SELECT count(*) FROM n`, /10 seconds/, 10],
  [
    "memory-intensive SQL",
    `${INFINITE_CTE} SELECT ${[1, 2, 3, 4].map((n) => `group_concat(zeroblob(${n}e6) || i)`).join()} FROM n`,
    /1 GB/,
    10,
  ],
];

export interface LimitOptions {
  /** Maximum time that the server may take to reject an input. */
  timeoutSeconds: number;
  runawaySql: boolean;
}

export async function runLimitsSuite(
  createEnvironment: CreateEnvironment,
  options: LimitOptions,
): Promise<Report> {
  const report: Report = {
    title: `Invalid input, with a heap of ${HEAP_MB} MB`,
    header: ["App", "Input", "ms", "Peak, MB", "Error"],
    rows: [],
    violations: [],
  };

  for (const app of APPS) await testInvalidInputs(createEnvironment(app), options, report);

  return report;
}

async function testInvalidInputs(
  environment: Environment,
  options: LimitOptions,
  { rows, violations }: Report,
): Promise<void> {
  const server = await environment.start({ heapMb: HEAP_MB });
  const workload = createWorkload(environment);
  await workload.runRound(server.call, "small");

  async function checkRejection(
    name: string,
    expectedError: RegExp,
    send: () => Promise<unknown>,
    extraSeconds = 0,
  ): Promise<void> {
    const before = snapshotStoredData(environment);
    const start = performance.now();
    const message = (await getServerError(send())) ?? "The input was accepted.";
    const elapsedMs = performance.now() - start;
    const { peak } = await server.getMemoryUsage();

    const failures = [
      !expectedError.test(message) && `error "${message}" does not match ${expectedError}`,
      elapsedMs > (options.timeoutSeconds + extraSeconds) * 1000 &&
        `the rejection took ${elapsedMs.toFixed()} ms`,
      peak > MAX_PEAK_MB && `peak RSS is ${peak.toFixed()} MB`,
      snapshotStoredData(environment) !== before && "stored data changed",
    ];

    rows.push([environment.app, name, elapsedMs, peak, message.replace(/\s+/g, " ").slice(0, 90)]);
    violations.push(
      ...failures.flatMap((failure) => (failure ? [`${environment.app}, ${name}: ${failure}`] : [])),
    );
  }

  for (const [name, input, expectedError] of INVALID_INPUTS[environment.app]) {
    const file = path.join(environment.inputDirectory, name);
    const isFile = typeof input === "function";
    if (isFile) input(file);

    const pathArgs = environment.app === "invoices" ? { paths: [name] } : { path: name };
    await checkRejection(name, expectedError, () =>
      importInput(server.call, environment.app, isFile ? pathArgs : input),
    );
    rmSync(file, { recursive: true, force: true });
  }

  if (environment.app === "table") {
    const datasetId = await showAndWait(server.call, "table", {
      rows: Array(300).fill({ a: "x ".repeat(2000) }),
    });
    violations.push(...(await findOversizedResults(server.call, datasetId)));

    for (const [name, sql, expectedError, extraSeconds] of options.runawaySql ? RUNAWAY_SQL : [])
      await checkRejection(
        name,
        expectedError,
        () => server.call("query_table", { datasetId, sql }),
        extraSeconds,
      );

    await server.call("delete_table", { datasetId });
  }

  await workload.runRound(server.call, "small");
  violations.push(...workload.findViolations());
  await server.stop();
}

/** `import_invoices` lists an invalid file in `problems` instead of failing; this throws it as a `ServerError`. */
async function importInput(call: CallTool, app: AppName, args: object): Promise<unknown> {
  if (app !== "invoices") return showAndWait(call, app, args);

  const [problem] = (await call<{ problems: { reason: string }[] }>("import_invoices", args)).data.problems;
  if (problem) throw new ServerError(problem.reason);
}

/** Checks that results over their size limit are truncated, not rejected or returned in full. */
async function findOversizedResults(call: CallTool, datasetId: string): Promise<string[]> {
  const requests: [string, object, number][] = [
    ["query_table", { sql: "SELECT * FROM data" }, 20_000],
    ["table_range", { columns: ["a"], offset: 0, limit: 200 }, 100_000],
  ];
  const violations = [];

  for (const [tool, args, limit] of requests) {
    const { text, data } = await call(tool, { datasetId, ...args });
    const size = text.length + JSON.stringify(data).length;
    if (size > limit) violations.push(`table: ${tool} returned ${size} characters; the limit is ${limit}`);
  }

  return violations;
}

function snapshotStoredData(environment: Environment): string {
  const files = readdirSync(environment.appDataDirectory, { recursive: true, encoding: "utf8" }).filter(
    (name) =>
      statSync(path.join(environment.appDataDirectory, name), { throwIfNoEntry: false })?.isFile() ?? false,
  );

  return JSON.stringify([
    files.sort(),
    readDatabase(getStorePath(environment), (db) => db.prepare(USER_DATA_SQL[environment.app]).all()),
  ]);
}
