import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync, statfsSync, statSync } from "node:fs";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { extractStore } from "../support/released-stores.ts";
import { callTool, closeAfterTest, getMainPath, createStdioParams, getText } from "../support/servers.ts";
import { mountSmallDisk } from "../support/small-disk.ts";

const isLinux = process.platform === "linux";
if (!isLinux) console.warn("The full-disk tests mount a tmpfs, so they run only on Linux.");

async function createFixture(app) {
  const disk = await mountSmallDisk(8 * 2 ** 20);
  const { ids } = extractStore(app, "2", disk.externalPath);
  const launch = disk.wrapCommand(
    createStdioParams(getMainPath(`apps/${app}`), ["--user", "tester"], disk.mountPoint),
  );
  const startServer = () => closeAfterTest(connect({ ...launch, stderr: "ignore" }));

  // `connect` can resolve before the stdio server has started.
  const client = await startServer();
  await client.listTools();

  return { disk, ids, startServer, client };
}

/** Calls a tool that is expected to succeed, and returns its structured result. */
async function getResult(client, name, args) {
  const result = await callTool(client, name, args);
  expect(result.isError, getText(result)).toBeFalsy();

  return result.structuredContent;
}

/** Each fills the disk, and returns the client to go on with. */
const SCENARIOS = {
  "while the server runs"({ disk, client }) {
    disk.fill();
    return client;
  },
  async "after the server has stopped"({ disk, client, startServer }) {
    await client.close();
    disk.fill();
    return startServer();
  },
  async "before the server is killed"({ disk, client, startServer }) {
    disk.fill();
    process.kill(client.transport.pid, "SIGKILL");
    await client.close();
    return startServer();
  },
};

describe.runIf(isLinux).each(Object.entries(SCENARIOS))("on a disk that fills up %s", (_, fillDisk) => {
  test("tables can be read and deleted, even after failed writes", async () => {
    const fixture = await createFixture("table");
    const { ids, disk } = fixture;
    const other = await getResult(fixture.client, "show_table", { rows: [{ moon: "Titan" }] });
    const client = await fillDisk(fixture);

    // Each result is cached if it fits, which uses up any free space in the WAL.
    for (let count = 0; count < 40; count++) await getResult(client, "show_table", ids);

    expect(getText(await callTool(client, "show_table", { rows: [{ moon: "Rhea" }] }))).toContain(
      "disk is full",
    );
    expect(await getResult(client, "table_rows", ids)).toMatchObject({ total: 2 });
    expect(
      await getResult(client, "query_table", { ...ids, sql: "SELECT count(*) FROM data" }),
    ).toMatchObject({ rows: [[2]] });

    for (const { datasetId } of [ids, other]) {
      disk.fill();
      await getResult(client, "delete_table", { datasetId });
    }

    expect(await getResult(client, "list_tables")).toMatchObject({ total: 0 });
    expect(readdirSync(path.join(disk.externalPath, "table/datasets"))).toEqual([]);
  });

  test("maps can be read, and layers and maps deleted", async () => {
    const fixture = await createFixture("map");
    const { ids, disk } = fixture;
    const client = await fillDisk(fixture);

    expect(await getResult(client, "show_map", ids)).toMatchObject({ featureCount: 2 });
    expect(getText(await callTool(client, "find_features", { ...ids, bbox: [0, 0, 30, 30] }))).toContain(
      "Camp",
    );
    expect(await getResult(client, "remove_layer", { ...ids, layerId: 2 })).toMatchObject({
      featureCount: 1,
    });

    disk.fill();
    await getResult(client, "delete_map", ids);

    expect(readdirSync(path.join(disk.externalPath, "map/layers"))).toEqual([]);
  });

  test("invoices can be read, and changed again once there is space", async () => {
    const fixture = await createFixture("invoices");
    const { ids, disk } = fixture;
    const client = await fillDisk(fixture);
    const comment = { id: ids.held, text: "Call the supplier" };

    await getResult(client, "review_invoices");
    expect(await getResult(client, "get_invoice", { id: ids.paid })).toMatchObject({ number: "K-1" });
    expect(getText(await callTool(client, "comment_on_invoice", comment))).toContain("disk is full");

    rmSync(path.join(disk.externalPath, "filler"));
    await getResult(client, "comment_on_invoice", comment);

    expect(statSync(path.join(disk.externalPath, "invoices/reserved-space")).size).toBe(512 * 1024);
  });
});

test.runIf(isLinux)(
  "a table whose rows are larger than the disk reserve can be deleted on a full disk",
  async () => {
    const { disk, client } = await createFixture("table");
    const rows = Array.from({ length: 1000 }, (_, index) => ({ index, text: "x".repeat(900) }));
    const { datasetId } = await getResult(client, "show_table", { rows });
    await getResult(client, "query_table", { datasetId, sql: "SELECT count(*) FROM data" });

    // A deletion empties the WAL, which would otherwise have space to reuse.
    const other = await getResult(client, "show_table", { rows: [{ moon: "Titan" }] });
    await getResult(client, "delete_table", { datasetId: other.datasetId });

    disk.fill();
    await getResult(client, "delete_table", { datasetId });

    expect(existsSync(path.join(disk.externalPath, `table/datasets/${datasetId}.sqlite`))).toBe(false);
  },
);

test.runIf(isLinux)("an HTTP server creates its secret path on a full disk", async () => {
  const { disk, client } = await createFixture("invoices");
  await client.close();
  disk.fill();

  const flags = ["--data", disk.mountPoint, "--port", "0", "--public-url", "https://invoices.example.com"];
  const { command, args } = disk.wrapCommand({
    command: process.execPath,
    args: [getMainPath("apps/invoices"), ...flags],
  });
  const server = spawn(command, args, { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void server.kill());

  const [output] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);

  expect((await fetch(new URL("/health", /http:\S+/.exec(output)[0]))).status).toBe(200);
  expect(existsSync(path.join(disk.externalPath, "invoices/secret-path"))).toBe(true);

  // No tool has been called, and the reserve has its space back.
  await expect.poll(() => statfsSync(disk.externalPath).bavail).toBe(0);
});
