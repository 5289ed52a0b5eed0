import { existsSync, globSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execFileSync, spawnSync } from "node:child_process";
import { connect } from "@oriel/host/testing";
import { expect, test } from "vitest";
import { addNote, serveNotes } from "../support/notes.ts";
import { copyApp, HELLO_TEMPLATE } from "../support/projects.ts";
import {
  callTool,
  closeAfterTest,
  getMainPath,
  createStdioParams,
  serveApp,
  getText,
} from "../support/servers.ts";

const VIEW = "src/views/Hello.svelte";

test.each([
  ["src/app.ts", 'view: "Hello"', 'view: "Hullo"', "Create src/views/Hullo.svelte"],
  ["src/app.ts", "greet:", '"say hello":', 'The tool name "say hello" is not allowed'],
  [
    "src/app.ts",
    "tools:",
    'views: { Hello: { csp: { connectDomains: ["example.com"] } } }, tools:',
    "is not an origin",
  ],
  ["src/app.ts", "z.string()", "z.string(), day: z.date().optional()", "z.iso.date()"],
  ["src/app.ts", "export default", "export const app =", "needs `export default defineApp"],
  [VIEW, "</p>", "</b>", "Hello.svelte"],
  [
    VIEW,
    "import type app",
    "import served from '../app.ts'; void served.name; import type app",
    "import type",
  ],
])(
  "invalid source fails the build with a hint and leaves no partial output: %s, %s, %s",
  (file, from, to, hint) => {
    const app = copyApp(HELLO_TEMPLATE);
    app.edit(file, from, to);

    const { status, stderr } = app.runOriel("build");

    expect(stderr).toContain(hint);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, existsSync(path.join(app.directory, "dist"))]).toEqual([1, false]);
  },
);

test("a build has no compile cache until its first run, which caches the server's chunks", () => {
  const app = copyApp(HELLO_TEMPLATE);
  const cacheDirectory = path.join(app.directory, "dist/.compile-cache");

  expect(app.runOriel("build").status).toBe(0);
  expect(existsSync(cacheDirectory)).toBe(false);

  execFileSync(process.execPath, [getMainPath(app.directory), "--help"], { env: {} });
  expect(globSync("*/*", { cwd: cacheDirectory }).length).toBeGreaterThan(1);
});

const IMPORTS = `
import Sqlite from "better-sqlite3";
import Emitter, { once } from "events";
import { builtinModules } from "module";
import * as files from "node:fs/promises";
import { createRequire } from "node:module";
import { cwd } from "node:process";
import { format, join, posix } from "./re-exports.ts";

const require = createRequire(import.meta.url);
const [os, zlib] = [await import("os"), require("node:zlib")];

const found = [Sqlite, Emitter, once, files.stat, files.default.stat, format, join, posix.join, os.default.type, zlib.gzip];
const imported = [...found.map((each) => typeof each), builtinModules.includes("fs"), cwd() === process.cwd()];
`;

test("Node's built-in modules can be imported in every form", async () => {
  const app = copyApp(HELLO_TEMPLATE);
  const reExports = 'export * from "node:path/posix";\nexport { format } from "util";';

  writeFileSync(path.join(app.directory, "src/re-exports.ts"), reExports);
  app.edit("src/app.ts", "export default", `${IMPORTS}\nexport default`);
  app.edit("src/app.ts", "=> greeting", "=> [...new Set(imported)].join()");
  expect(app.runOriel("build")).toMatchObject({ status: 0, stderr: "" });

  const client = await closeAfterTest(connect(createStdioParams(getMainPath(app.directory))));
  expect(getText(await callTool(client, "greet", { name: "" }))).toBe("function,true");
});

async function getViewUri(app) {
  const client = await closeAfterTest(connect(createStdioParams(getMainPath(app.directory))));

  return (await client.listTools()).tools[0]._meta.ui.resourceUri;
}

test("a view's URI changes with its code and its options, and with nothing else", async () => {
  const app = copyApp(HELLO_TEMPLATE);
  const uris = [];

  for (const change of [
    () => {},
    () => app.edit("src/app.ts", "Greet someone.", "Greet anyone."),
    () => app.edit(VIEW, "<p>", "<p>Well: "),
    () => app.edit("src/app.ts", "tools:", "views: { Hello: { border: false } }, tools:"),
  ]) {
    change();
    expect(app.runOriel("build").status).toBe(0);
    uris.push(await getViewUri(app));
  }

  expect(uris.map((uri) => uris.indexOf(uri))).toEqual([0, 0, 2, 3]);

  rmSync(path.join(app.directory, "dist/views/Hello.html"));
  const start = spawnSync(process.execPath, ["dist/main.js", "--stdio"], {
    cwd: app.directory,
    encoding: "utf8",
  });
  expect(start.stderr).toContain('The view "Hello" of greet is missing');
});

test("a generated migration upgrades an existing store, and keeps its rows", async () => {
  const oldServer = await serveNotes();
  const id = await addNote(await oldServer.connect());
  await oldServer.stop();

  const app = copyApp("e2e/fixtures/notes");
  app.edit("src/store/schema.ts", "published:", 'colour: text().notNull().default("blue"), published:');

  expect(app.runOriel("db", "generate", "--name", "colour").status).toBe(0);
  expect(readdirSync(path.join(app.directory, "drizzle"))).toContain("0001_colour.sql");
  expect(app.runOriel("build").status).toBe(0);

  const server = await serveApp(getMainPath(app.directory), [], oldServer.data);
  const page = await callTool(await server.connect(), "note_page");

  expect(page.structuredContent.rows).toEqual([{ id, text: "Buy milk", colour: "blue", published: 0 }]);
});
