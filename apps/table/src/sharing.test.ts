import { execFileSync } from "node:child_process";
import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createToolCalls, createNumberedCsv, startApp } from "../test/app.ts";

let app;
beforeAll(async () => void (app = await startApp()));
afterAll(() => app.dispose());

const getDataPath = (name) => path.join(app.root, "data/table", name);

/** Starts another server process on the same data directory, with `flags`, after the shell command `setupCommand`. */
async function connectProcess(flags, setupCommand = "true") {
  const args = ["-c", `${setupCommand} && exec "$@"`, "sh", process.execPath, app.main, "--stdio"];
  const client = await connect({ command: "sh", args: [...args, ...app.args, ...flags] });
  onTestFinished(() => client.close());

  return { client, ...createToolCalls(() => client) };
}

function withStore(work) {
  const db = new Sqlite(getDataPath("store.sqlite"));

  try {
    return work(db);
  } finally {
    db.close();
  }
}

test("every tool treats another user's ID as an unknown ID", async () => {
  const { datasetId } = await app.open({ path: "airship-freight.csv", search: "tea" });
  const bo = await connectProcess(["--user", "bo"]);

  expect((await bo.call("list_tables")).total).toBe(0);
  await expect(bo.call("get_table_view")).rejects.toThrow("No table has been looked at");

  const ownId = (await bo.open({ path: "airship-freight.csv" })).datasetId;
  expect(ownId).not.toBe(datasetId);

  const sampleArguments = {
    sql: "SELECT 1",
    column: "Cargo",
    columns: ["Cargo"],
    rowNumber: 1,
    grouping: { by: "Cargo" },
    look: { query: {} },
  };
  const { tools } = await bo.client.listTools();
  const listCalls = (id) => [
    ...tools
      .filter(({ inputSchema }) => inputSchema.properties?.datasetId)
      .map(({ name, inputSchema: { required = [] } }) => [
        name,
        { ...Object.fromEntries(required.map((key) => [key, sampleArguments[key]])), datasetId: id },
      ]),
    ["open_table", { source: { datasetId: id }, reading: {} }],
    ["show_table", { datasetId: id, keepTotals: true }],
    ["show_table", { datasetId: id, sql: "SELECT 1" }],
    ["show_table", { datasetId: ownId, sql: "SELECT 1", join: { theirs: id } }],
    ["query_table", { datasetId: ownId, sql: "SELECT 1", join: { theirs: id } }],
  ];

  async function getErrorMessages(id) {
    const results = listCalls(id).map(([name, args]) => bo.call(name, args));
    return (await Promise.allSettled(results)).map(({ reason }) => reason?.message.replace(id, "ID"));
  }

  const errorMessages = await getErrorMessages(datasetId);
  expect(errorMessages).toEqual(Array(21).fill(expect.stringContaining('ID "ID" not found')));
  expect(await getErrorMessages(`ds_${"0".repeat(20)}`)).toEqual(errorMessages);
  expect((await app.call("table_rows", { datasetId })).total).toBe(2400);
});

test("cleaning up another user's expired failed import leaves that user's list consistent", async () => {
  const cy = await connectProcess(["--user", "cy"]);
  await expect(cy.open({ path: await app.write("empty.csv", "") })).rejects.toThrow("empty");
  withStore((db) => db.exec("UPDATE imports SET beat_at = 0"));

  // A server runs the cleanup when it starts.
  await (await connectProcess([])).call("list_tables");

  expect(withStore((db) => db.prepare("SELECT * FROM imports").all())).toEqual([]);
  expect((await cy.call("list_tables")).total).toBe(0);
});

test("datasets count against the user's quota until deleted, and a rejected one stores nothing", async () => {
  const dee = await connectProcess(["--user", "dee", "--storage-limit", "1"]);
  const { datasetId } = await dee.open({ path: await app.write("first.csv", createNumberedCsv(30_000)) });
  const before = await app.listStoredFiles();
  await app.write("second.csv", createNumberedCsv(30_001));

  for (const args of [
    { path: "second.csv" },
    { datasetId, sql: "SELECT * FROM data" },
    { rows: [{ essay: "word ".repeat(60_000) }] },
  ]) {
    await expect(dee.open(args)).rejects.toThrow("limit of 1 MB");
  }

  expect(await app.listStoredFiles()).toEqual(before);
  expect((await dee.call("list_tables")).total).toBe(1);
  expect(withStore((db) => db.prepare("SELECT origin FROM sources").pluck().all()).join()).not.toContain(
    "word",
  );

  await dee.call("delete_table", { datasetId });
  expect((await dee.open({ path: "second.csv" })).rowCount).toBe(30_001);
}, 60_000);

test("a full disk is reported from every worker thread and process", async () => {
  const { datasetId } = await app.open({ path: await app.write("tall.csv", createNumberedCsv(250_000)) });
  const before = await app.listStoredFiles();

  // The unit is 512 or 1,024 bytes, depending on the shell. The store's own files are below the limit.
  withStore((db) => db.pragma("wal_checkpoint(TRUNCATE)"));
  const limitedProcess = await connectProcess([], "ulimit -f 3000");
  const expectedMessage = "What was stored before is intact";

  await expect(limitedProcess.open({ path: "tall.csv", keepTotals: true })).rejects.toThrow(expectedMessage);
  await expect(limitedProcess.open({ datasetId, sql: "SELECT * FROM data" })).rejects.toThrow(
    expectedMessage,
  );
  await expect(limitedProcess.call("export_table", { datasetId })).rejects.toThrow(expectedMessage);

  expect(await app.listStoredFiles()).toEqual(before);
  expect((await limitedProcess.call("table_rows", { datasetId })).total).toBe(250_000);
}, 120_000);

test("a dataset's file is immutable, so a backup of a running server restores it", async () => {
  const { datasetId } = await app.open({ path: "wolkenernte-export.csv" });
  const file = getDataPath(`datasets/${datasetId}.sqlite`);
  const readSnapshot = async () => [
    (await stat(file)).mtimeMs,
    await readFile(file, "hex"),
    await app.listStoredFiles(),
  ];
  const before = await readSnapshot();

  await app.call("table_rows", { datasetId, search: "nebel", sort: [{ column: "Ort" }] });
  await app.call("table_summary", { datasetId, column: "Ort" });
  await app.call("query_table", { datasetId, sql: "SELECT DISTINCT Ort FROM data" });
  await app.call("export_table", { datasetId });
  await app.open({ path: "wolkenernte-export.csv" });
  expect(await readSnapshot()).toEqual(before);

  const [data, backup, restored] = ["data", "backup", "restored"].map((name) => path.join(app.root, name));
  execFileSync(process.execPath, [app.main, "backup", backup, "--data", data]);
  execFileSync(process.execPath, [app.main, "restore", backup, "--data", restored]);

  const restoredProcess = await connectProcess(["--data", restored]);
  expect(
    (await restoredProcess.call("query_table", { datasetId, sql: "SELECT count(*) FROM data" })).rows,
  ).toEqual([[36]]);
}, 60_000);

test("an export's text has its URL when the server is remote", async () => {
  await app.stop();
  await app.start(["--public-url", "https://table.example.com"]);

  const { datasetId } = await app.open({ path: "airship-freight.csv" });
  const { file, text } = await app.call("export_table", { datasetId });

  expect(file.url).toMatch(/^https:\/\/table\.example\.com\//);
  expect(text).toContain(file.url);
}, 60_000);
