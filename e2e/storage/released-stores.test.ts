// Data stored by any release must open intact. stores/VERSION has a data directory of each app in that format.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import { describe, expect, test } from "vitest";
import { extractStore, STORES_DIRECTORY } from "../support/released-stores.ts";
import { callTool, closeAfterTest, getMainPath, createStdioParams, getText } from "../support/servers.ts";

describe.each(readdirSync(STORES_DIRECTORY).filter((name) => /^\d+$/.test(name)))(
  "a store of format %s",
  (version) => {
    async function openStore(app) {
      const { data, ids } = extractStore(app, version);
      const client = await closeAfterTest(
        connect(createStdioParams(getMainPath(`apps/${app}`), ["--user", "tester"], data)),
      );

      return {
        ids,
        data,
        getResult: async (name, args) => (await callTool(client, name, args)).structuredContent,
        getResultText: async (name, args) => getText(await callTool(client, name, args)),
      };
    }

    test("keeps its invoices, decisions, originals, payment run and audit trail", async () => {
      const { ids, getResult, getResultText } = await openStore("invoices");
      const readSavedFile = async (name, args) => readFileSync((await getResult(name, args)).path, "utf8");

      expect(await getResult("get_invoice", { id: ids.paid })).toMatchObject({
        number: "K-1",
        status: "approved",
        net: "100.00",
        runId: ids.run,
      });
      expect(await getResultText("get_invoice", { id: ids.rejected })).toMatch(/rejected.*Never ordered/s);
      expect(await getResultText("get_invoice", { id: ids.held })).toMatch(
        /Waiting for goods.*Ask about the price/s,
      );
      expect(await getResultText("search_invoices", { search: "K-2" })).toContain(ids.rejected);

      expect(await readSavedFile("save_original", { id: ids.held })).toContain("<cbc:ID>K-3</cbc:ID>");
      expect(await readSavedFile("save_file", { id: ids.run })).toContain("<NbOfTxs>1</NbOfTxs>");
      expect(await readSavedFile("export_report", { report: "audit_trail" })).toMatch(
        /imported.*approved.*rejected.*added_to_run/s,
      );
    });

    test("keeps its table", async () => {
      const { ids, getResult } = await openStore("table");

      expect((await getResult("table_rows", { ...ids, offset: 0, limit: 10 })).total).toBe(2);
      expect((await getResult("query_table", { ...ids, sql: "SELECT * FROM data" })).rows).toEqual([
        ["Mimas", "007", 198.2, "1789-09-17"],
        ["Io", "010", 1821.6, "1610-01-08"],
      ]);
    });

    test("keeps no cell of a deleted table", async () => {
      const { ids, data, getResult } = await openStore("table");
      await getResult("delete_table", ids);

      for (const name of ["store.sqlite", "store.sqlite-wal"]) {
        expect(readFileSync(path.join(data, "table", name)).includes("Mimas"), name).toBe(false);
      }
    });

    test("keeps its map and both layers", async () => {
      const { ids, getResult, getResultText } = await openStore("map");

      expect(await getResult("show_map", ids)).toMatchObject({ featureCount: 2, bbox: [20, -12, -170, 10] });
      expect(await getResultText("find_features", { ...ids, bbox: [-180, -90, 180, 90] })).toMatch(
        /Camp.*Route|Route.*Camp/s,
      );
    });
  },
);
