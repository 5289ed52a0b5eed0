import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { combineApps, defineApp, listFiles } from "@oriel/core";
import { expect, test } from "vitest";
import { CLI } from "../support/projects.ts";
import { callTool, getMainPath, serveApp, createTempDirectory, getText } from "../support/servers.ts";

const SUITE = path.join(import.meta.dirname, "../fixtures/suite");

test("combined apps keep their views, stores, workers, data and admit hooks", async () => {
  await promisify(execFile)(process.execPath, [CLI, "build", SUITE]);

  const directory = createTempDirectory();
  writeFileSync(path.join(directory, "a.csv"), "city,sold\nOslo,7\n");

  const serveSuite = (...flags) => serveApp(getMainPath(SUITE), ["--dir", directory, ...flags]);

  const server = await serveSuite();
  const client = await server.connect();
  const names = (await client.listTools()).tools.map(({ name }) => name);

  expect(names).toEqual(
    expect.arrayContaining(["add_note", "notes_publish", "other_publish", "table_list_files"]),
  );
  expect((await callTool(client, "find_place", { query: "München" })).structuredContent.places[0].name).toBe(
    "Munich",
  );

  const { contents } = await client.readResource({ uri: "ui://suite/other_publish.0.html" });
  expect(contents).toMatchObject([
    { text: "<!doctype html><p>A string</p>", _meta: { ui: { prefersBorder: false } } },
  ]);

  const host = await server.openHost({ quirks: { dropResult: true } });
  await (
    await host.call("show_table", { path: "a.csv" })
  ).frame
    .getByRole("gridcell", { name: "Oslo" })
    .waitFor();

  // The view calls `publish`, without the prefix that the combined app adds.
  const { frame } = await host.call("add_note", { text: "Buy milk" });
  await frame.getByRole("button", { name: "Publish" }).click();
  await frame.getByRole("button", { name: "Publish now" }).click();
  await frame.getByText("effect done").waitFor();

  const outsider = await (await serveSuite("--user", "outsider")).connect();
  expect(getText(await callTool(outsider, "note_page"))).toBe("These notes are not for you.");
  expect(getText(await callTool(outsider, "other_publish"))).toBe("From the other app.");
}, 240_000);

test("two apps with the same name are rejected", () => {
  const app = defineApp({ name: "one", tools: {} });

  expect(() => combineApps({ name: "both", apps: [app, app] })).toThrow('Two apps are called "one"');
});

test("the model is told the new name of a tool that had to be renamed", () => {
  const apps = ["one", "two"].map((name) =>
    defineApp({ name, tools: { list_files: listFiles({ extensions: [".csv"] }) } }),
  );

  expect(combineApps({ name: "both", apps }).instructions).toBe(
    "one: Its list_files is called one_list_files here.\n\ntwo: Its list_files is called two_list_files here.",
  );
});
