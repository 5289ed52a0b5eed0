import path from "node:path";
import { describe, expect, test } from "vitest";
import {
  getMainPath,
  createStdioParams,
  serveApp,
  createTempDirectory,
  getText,
} from "../support/servers.ts";
import { connectPythonClient, connectTypeScriptClient } from "./clients.ts";

const FILES = path.join(import.meta.dirname, "files");

/** `getResult` returns a tool's structured result or throws. `tryCall` returns the full result, which may be an error. */
const SCENARIOS = {
  async invoices({ getResult, tryCall }, transport) {
    const { imported, invoices } = await getResult("import_invoices", { paths: ["invoice.xml"] });
    const { id, revision, ...invoice } = await getResult("get_invoice", { id: invoices[0].id });

    expect([imported, invoice]).toMatchObject([1, { supplierName: "Wölkchen Orchards", payable: "119.00" }]);
    await getResult("review_invoices", {});

    const decisions = [{ id, revision, verdict: "approve" }];
    expect((await tryCall("decide_invoices", { decisions })).isError).toBe(true);

    // The 2025 protocol supports elicitation only on a persistent connection.
    await tryCall("request_decision", { decisions });
    expect((await getResult("get_invoice", { id })).status).toBe(
      transport === "stdio" ? "approved" : invoice.status,
    );
  },

  async table({ getResult, tryCall }) {
    const { datasetId, rowCount } = await getResult("show_table", { path: "harvest.csv" });
    const sort = [{ column: "crates", descending: true }];
    const page = await getResult("table_rows", { datasetId, offset: 0, limit: 2, sort });

    expect([rowCount, page.total, page.rows[0]]).toEqual([3, 3, ["月見園", 30, "2026-09-03"]]);
    expect((await getResult("query_table", { datasetId, sql: "select sum(crates) from data" })).rows).toEqual(
      [[49]],
    );
    expect((await tryCall("show_table", { path: "missing.csv" })).isError).toBe(true);
  },

  async map({ getResult, tryCall }) {
    const { mapId, ...map } = await getResult("show_map", { path: "orchards.geojson" });

    expect(map).toMatchObject({ featureCount: 2, bbox: [8.5, 47.25, 10, 50.5] });
    expect(await getResult("show_map", { mapId })).toMatchObject({ featureCount: 2 });
    expect((await getResult("find_place", { query: "Zürich" })).places[0].lat).toBeCloseTo(47.4, 0);
    expect((await tryCall("show_map", { path: 7 })).isError).toBe(true);
  },
};

/** Returns everything that a client gets from a new server: the tools, their views, and each result of the scenario. */
async function recordTranscript(connectClient, app, transport) {
  const main = getMainPath(`apps/${app}`);
  const data = createTempDirectory();
  const args = ["--dir", FILES, "--user", "ada"];

  const client = await connectClient(
    transport === "HTTP" ? (await serveApp(main, args, data)).url : createStdioParams(main, args, data),
  );
  const { tools } = await client.listTools();

  const views = [];
  for (const uri of tools.flatMap((tool) => tool._meta?.ui?.resourceUri ?? [])) {
    views.push(...(await client.readResource(uri)).contents);
  }

  const results = [];
  async function tryCall(name, input) {
    const { content, structuredContent, isError = false } = await client.callTool(name, input);
    results.push({ name, content, structuredContent, isError });

    return results.at(-1);
  }

  async function getResult(name, input) {
    const result = await tryCall(name, input);
    if (result.isError) throw new Error(getText(result));

    return result.structuredContent;
  }

  await SCENARIOS[app]({ getResult, tryCall }, transport);

  return { tools, views, results: normalizeResults(results, data) };
}

/** Replaces what differs between two servers with placeholders: IDs, times, ports and the data directory. */
function normalizeResults(results, data) {
  const ids = [];
  const toPlaceholder = (id) => `ID${ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1}`;

  return JSON.parse(
    JSON.stringify(results)
      .replaceAll(data, "DATA")
      .replace(/(?<=[a-z]_)[\da-z]{20}\b/g, toPlaceholder)
      .replace(/\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*/g, "TIME")
      .replace(/http:\/\/localhost:\d+[\w/#?=&-]*/g, "LINK")
      .replace(/(?<=confirmationId\W+)[\w-]{43}/g, "CONFIRMATION"),
  );
}

describe.each(["stdio", "HTTP"])("on %s", (transport) => {
  test.each(Object.keys(SCENARIOS))(
    "the Python client gets from %s what the TypeScript client gets",
    async (app) => {
      const expected = await recordTranscript(connectTypeScriptClient, app, transport);

      expect(expected.views.length).toBeGreaterThan(0);
      expect(await recordTranscript(connectPythonClient, app, transport)).toEqual(expected);
    },
  );
});
