import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@oriel/host/testing";
import { median, measureMs, ROOT, createTempDirectory } from "./measure.ts";
import { getPeerProgram } from "./peers.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";
import { writeOrders } from "./table-file.ts";

const ROW_COUNT = 1_000_000;
const ROUNDS = 3;
const CALL_INTERVAL_MS = 250;

const EXPECTED_TYPES = "integer,date,datetime,text,text,text,integer,number,boolean,text";

interface ImportResult {
  time: number;
  /** Peak RSS of the server, including its threads. */
  megabytes: number;
  firstResponseMs: number;
  maxConcurrentCallMs: number;
}

interface ShowTableResult {
  datasetId: string;
  status: string;
  rowCount: number;
  columns: { type: string }[];
}

/** Returns the URL of a module that writes the process's peak RSS, in kilobytes, to `file` on exit. */
function createMemoryProbe(file: string): string {
  const code = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS)));`;

  return `data:text/javascript,${encodeURIComponent(code)}`;
}

/** Measures from `show_table` until the table is ready, on a new server that also receives `list_tables` calls. */
async function importInOriel(file: string, rowCount: number): Promise<ImportResult> {
  const directory = createTempDirectory();
  const peakFile = path.join(directory, "peak");
  const main = path.join(ROOT, "apps/table/dist/main.js");
  const args = [
    "--import",
    createMemoryProbe(peakFile),
    main,
    "--stdio",
    "--data",
    directory,
    "--dir",
    path.dirname(file),
  ];
  const client = await connect({ command: process.execPath, args });

  async function call(name: string, input: Record<string, unknown> = {}): Promise<ShowTableResult> {
    const result = await client.callTool({ name, arguments: input });
    assert(!result.isError, JSON.stringify(result.content));

    // Only the results of show_table are read.
    return result.structuredContent as ShowTableResult;
  }

  await call("list_tables");
  const controller = new AbortController();

  async function measureConcurrentCalls(): Promise<number> {
    let maxMs = 0;

    while (await sleep(CALL_INTERVAL_MS, true, { signal: controller.signal }).catch(() => false)) {
      maxMs = Math.max(maxMs, await measureMs(() => call("list_tables")));
    }

    return maxMs;
  }

  const maxConcurrentCallMs = measureConcurrentCalls();
  const start = performance.now();
  let table = await call("show_table", { path: file });
  const firstResponseMs = performance.now() - start;

  while (table.status === "loading") table = await call("show_table", { datasetId: table.datasetId });
  const time = performance.now() - start;

  controller.abort();
  await maxConcurrentCallMs;
  await client.close();
  assert.deepEqual(
    [table.rowCount, table.columns.map(({ type }) => type).join()],
    [rowCount, EXPECTED_TYPES],
  );

  const megabytes = (Number(readFileSync(peakFile, "utf8")) * 1024) / 1e6;
  rmSync(directory, { recursive: true });

  return { time, megabytes, firstResponseMs, maxConcurrentCallMs: await maxConcurrentCallMs };
}

function importInPeer(program: string, getArgs: (database: string) => string[]): number {
  const database = path.join(createTempDirectory(), "peer.sqlite");
  const start = performance.now();
  execFileSync(program, getArgs(database), { stdio: ["ignore", "ignore", "inherit"] });
  const time = performance.now() - start;

  const storedRowCount = execFileSync(getPeerProgram("sqlite3"), [database, "SELECT count(*) FROM orders"]);
  assert.equal(Number(storedRowCount), ROW_COUNT);
  rmSync(database);

  return time;
}

export async function runTableImportSuite(): Promise<void> {
  const file = path.join(createTempDirectory(), "orders.csv");
  await writeOrders(file, ROW_COUNT);

  const runs: ImportResult[] = [];
  const sqliteTimes: number[] = [];

  for (let round = 0; round < ROUNDS; round++) {
    runs.push(await importInOriel(file, ROW_COUNT));
    sqliteTimes.push(
      importInPeer(getPeerProgram("sqlite3"), (database) => [database, `.import --csv "${file}" orders`]),
    );
  }

  // sqlite-utils detects types by default from version 4; earlier versions need this variable.
  process.env.SQLITE_UTILS_DETECT_TYPES = "1";
  const sqliteUtilsTime = importInPeer(getPeerProgram("sqlite-utils"), (database) => [
    ...["insert", database, "orders", file],
    ...["--csv", "--silent", "--batch-size", "10000"],
  ]);

  await writeOrders(file, 10 * ROW_COUNT);
  const large = await importInOriel(file, 10 * ROW_COUNT);

  const [time, megabytes] = [
    median(runs.map((run) => run.time)),
    Math.max(...runs.map((run) => run.megabytes)),
  ];
  const getMaxLatencies = (results: ImportResult[]): number[] => [
    Math.max(...results.map((run) => run.firstResponseMs)),
    Math.max(...results.map((run) => run.maxConcurrentCallMs)),
  ];

  printTable(
    `Importing a CSV file of ${ROW_COUNT.toLocaleString("en")} rows by 10 columns, wall time`,
    ["Program", "ms", "Relative to Oriel", "Peak MB", "First response, ms", "Slowest concurrent call, ms"],
    [
      ["Oriel, with types", time, formatRatio(1), megabytes, ...getMaxLatencies(runs)],
      [
        "sqlite3 .import, all as text",
        median(sqliteTimes),
        formatRatio(median(sqliteTimes) / time),
        "",
        "",
        "",
      ],
      ["sqlite-utils, with types", sqliteUtilsTime, formatRatio(sqliteUtilsTime / time), "", "", ""],
      [
        "Oriel, ten times the rows",
        large.time,
        formatRatio(large.time / time),
        large.megabytes,
        ...getMaxLatencies([large]),
      ],
    ],
  );

  console.log(formatTarget("At least 5 times faster than sqlite-utils", sqliteUtilsTime >= 5 * time));
  console.log(formatTarget("Within 4 times of sqlite3 .import", time <= 4 * median(sqliteTimes)));
  console.log(formatTarget("Under 250 MB", megabytes < 250));
  console.log(formatTarget("Ten times the rows in at most 12 times the time", large.time <= 12 * time));
  console.log(
    formatTarget("Ten times the rows in at most 1.5 times the memory", large.megabytes <= 1.5 * megabytes),
  );
}
