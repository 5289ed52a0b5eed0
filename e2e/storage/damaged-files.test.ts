import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import { describe, expect, test } from "vitest";
import { extractStore } from "../support/released-stores.ts";
import { callTool, closeAfterTest, createStdioParams, getMainPath, getText } from "../support/servers.ts";

const DAMAGED = /is damaged.*delete it and open its source again.*restore a backup/;

describe.each([
  ["header", 0],
  ["data pages", 1],
])("a file with zeroed %s", (_, firstPageIndex) => {
  /** Starts `app` after zeroing each file in its directory `directoryName` from page `firstPageIndex` on. */
  async function startDamagedApp(app, directoryName) {
    const { data, ids } = extractStore(app);
    const directory = path.join(data, app, directoryName);

    for (const name of readdirSync(directory)) {
      const file = path.join(directory, name);
      const bytes = readFileSync(file);

      // The header stores the page size at offset 16, with 1 for 65,536.
      const pageSize = bytes.readUInt16BE(16) === 1 ? 65_536 : bytes.readUInt16BE(16);
      writeFileSync(file, bytes.fill(0, firstPageIndex * pageSize));
    }

    const client = await closeAfterTest(
      connect(createStdioParams(getMainPath(`apps/${app}`), ["--user", "tester"], data)),
    );
    const getResultText = async (name, args) =>
      getText(await client.callTool({ name, arguments: { ...ids, ...args } }));

    return { client, ids, directory, getResultText };
  }

  test("of a dataset is reported, and can be deleted", async () => {
    const { client, ids, directory, getResultText } = await startDamagedApp("table", "datasets");

    expect(await getResultText("show_table")).toMatch(DAMAGED);
    expect(await getResultText("query_table", { sql: "SELECT * FROM data" })).toMatch(DAMAGED);
    expect(await getResultText("table_rows", { offset: 0, limit: 10, search: "Io" })).toMatch(DAMAGED);
    expect(await getResultText("export_table")).toMatch(DAMAGED);

    await callTool(client, "delete_table", ids);
    expect(readdirSync(directory)).toEqual([]);
  });

  test("of a layer is reported, and can be deleted", async () => {
    const { client, ids, directory, getResultText } = await startDamagedApp("map", "layers");

    expect(await getResultText("find_features", { bbox: [-180, -90, 180, 90] })).toMatch(DAMAGED);

    await callTool(client, "delete_map", ids);
    expect(readdirSync(directory)).toEqual([]);
  });
});
