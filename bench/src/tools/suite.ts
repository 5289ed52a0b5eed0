// Every tool of every app, through the official client. Four servers run at once, one for each transport and size.
// Each result is the median wall time of iterations that alternate between the four, after warm-up iterations.
import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import path from "node:path";
import { measureInterleaved, createTempDirectory } from "../measure.ts";
import { printTable, formatRatio } from "../report.ts";
import { SIZES, type AppCases, type CallTool, type Case } from "./case.ts";
import { connectToApp, TRANSPORTS, type Connection } from "./connection.ts";
import { invoiceCases } from "./invoices.ts";
import { writeListedFiles } from "./library-cases.ts";
import { mapCases } from "./map.ts";
import { tableCases } from "./table.ts";

const APPS: Record<string, AppCases> = {
  table: tableCases,
  invoices: invoiceCases,
  map: mapCases,
};

const [WARM_UP_ITERATIONS, ITERATIONS] = [2, 7];

interface SessionCases {
  call: CallTool;
  cases: Case[];
}

function createMeasurement({ call, cases }: SessionCases, index: number): () => Promise<number> {
  const { tool, run } = cases[index] ?? assert.fail("The sessions have different cases.");
  let iteration = 0;

  return async () => {
    let ms = 0;

    await run(async <Result>(args?: object) => {
      const start = performance.now();

      return call<Result>(tool, args).finally(() => (ms += performance.now() - start));
    }, iteration++);

    assert(ms > 0, `The case of ${tool} timed nothing.`);
    return ms;
  };
}

/** `sessions` is ordered small stdio, small HTTP, large stdio, large HTTP. */
async function measureCases(sessions: SessionCases[]): Promise<(string | number)[][]> {
  const rows = [];

  for (const [index, { tool, note, iterations }] of sessions[0]?.cases.entries() ?? []) {
    const measurements = sessions.map((session) => createMeasurement(session, index));
    if (iterations === undefined) await measureInterleaved(WARM_UP_ITERATIONS, measurements);

    const [smallStdio = NaN, smallHttp = NaN, largeStdio = NaN, largeHttp = NaN] = await measureInterleaved(
      iterations ?? ITERATIONS,
      measurements,
    );
    const growth = formatRatio((largeStdio + largeHttp) / (smallStdio + smallHttp));

    rows.push([note ? `${tool}, ${note}` : tool, smallStdio, largeStdio, smallHttp, largeHttp, growth]);
  }

  return rows;
}

async function measureApp(
  app: string,
  { inputDescription, writeInputs, createCases }: AppCases,
): Promise<void> {
  const tempDirectory = createTempDirectory();
  const connections: Connection[] = [];
  const sessions: SessionCases[] = [];

  try {
    for (const size of SIZES) {
      const inputDirectory = mkdtempSync(path.join(tempDirectory, `${size}-`));
      const flags = ["--dir", inputDirectory, ...((await writeInputs(inputDirectory, size)) ?? [])];
      writeListedFiles(inputDirectory, size);

      for (const transport of TRANSPORTS) {
        const data = mkdtempSync(path.join(tempDirectory, "data-"));
        const connection = await connectToApp(app, transport, ["--data", data, ...flags]);
        connections.push(connection);

        const { call } = connection;
        const cases = await createCases({ size, inputDirectory, call });
        sessions.push({ call, cases });

        const untimed = (await connection.listToolNames()).filter(
          (name) => !cases.some(({ tool }) => tool === name),
        );
        assert(untimed.length === 0, `These tools of ${app} have no case: ${untimed.join(", ")}.`);
      }
    }

    printTable(
      `Tools of ${app}, ms. ${inputDescription}`,
      ["Tool", "stdio, small", "stdio, large", "HTTP, small", "HTTP, large", "Large ÷ small"],
      await measureCases(sessions),
    );
  } finally {
    for (const connection of connections) await connection.close();
  }
}

/** Measures the tools of the app `appName`, or of all apps. */
export async function runToolSuite(appName?: string): Promise<void> {
  for (const app of appName ? [appName] : Object.keys(APPS)) {
    await measureApp(app, APPS[app] ?? assert.fail(`Unknown app "${app}".`));
  }
}
