import { execFile } from "node:child_process";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { serveKit } from "../support/kit.ts";
import { CLI, ROOT } from "../support/projects.ts";
import { getMainPath, createStdioParams, createTempDirectory } from "../support/servers.ts";

vi.setConfig({ testTimeout: 400_000 });

const ALL_SCENARIOS = [
  "Renders",
  "Drops result data",
  "Replays nothing",
  "Remounts",
  "Opaque origin",
  "No downloads",
  "No context updates",
  "Text only",
];

function runCheck(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, "check", ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

const createCallFlags = (tool, args) => ["--call", tool, "--args", JSON.stringify(args)];

/** The `uncalled` tools need an ID from an earlier call, so their views are only loaded. */
function expectAllPass({ code, stdout }, tools, uncalled = []) {
  const sections = Object.fromEntries(JSON.parse(stdout).map(({ subject, ...rest }) => [subject, rest]));
  const clean = { findings: [], skipped: [], passed: ALL_SCENARIOS };
  const loaded = { findings: [], skipped: [expect.stringContaining("Not called")], passed: ["Connects"] };

  expect
    .soft(sections)
    .toEqual(
      Object.fromEntries([...tools.map((tool) => [tool, clean]), ...uncalled.map((tool) => [tool, loaded])]),
    );
  expect.soft(code).toBe(0);
}

test("the three apps pass under every host behaviour, with their samples", async () => {
  function checkApp(name, ...flags) {
    const samples = path.join(ROOT, "apps", name, "dist/samples");
    const { command, args } = createStdioParams(getMainPath(`apps/${name}`), ["--dir", samples]);

    return runCheck("--json", "--strict", "--examples", ...flags, "--", command, ...args);
  }

  // Run concurrently, because a check spends most of its time waiting for views to settle.
  const [invoices, table, map] = await Promise.all([
    checkApp("invoices"),
    checkApp("table", "--allow", "save_table_view"),
    checkApp("map", "--allow", "map_look"),
  ]);

  expectAllPass(invoices, ["import_invoices", "review_invoices", "review_payments"]);
  expectAllPass(table, ["show_table", "request_table_file"]);
  expectAllPass(map, ["show_map"], ["add_layer", "style_layer", "remove_layer"]);
});

test("the kit passes under every host behaviour, at a URL", async () => {
  const server = await serveKit();

  const outcome = await runCheck(
    server.url,
    "--json",
    "--strict",
    "--allow=deploy_confirm",
    ...createCallFlags("deploy", { site: "docs", version: 2 }),
    ...createCallFlags("choose", { question: "Which port?", options: ["Leith", "Bergen"] }),
    ...createCallFlags("book_trip", { values: { traveller: "Test Traveller" } }),
  );

  expectAllPass(outcome, [
    "deploy",
    "choose",
    "book_trip",
    "add_files",
    "orders",
    "load",
    "sales",
    "taste",
    "goals",
    "shops",
    "show_plain",
  ]);
  expect(server.getDeployLog()).toBe("");
});

test("a finding is printed with its hint, and the exit code is 1", async () => {
  const faultyServer = path.join(ROOT, "packages/host/test/faulty-server.js");
  const log = path.join(createTempDirectory(), "calls");
  const { code, stdout } = await runCheck("--", process.execPath, faultyServer, "plain MIME type", log);

  expect(stdout).toMatch(
    /show_tide\n {2}FAULT +\[mime-type\] .*\n +Cure: Set mimeType[^]*Found 1 fault and no warnings\./,
  );
  expect(code).toBe(1);
});

test.for([
  [[], "Name one server"],
  [["--token", "t", "--", "server", "-h", "localhost"], "--token is for a server at a URL"],
  [["localhost:3001"], "Name one server"],
  [["--args", "{}", "--", "server"], "follows its own --call"],
  [["--call", "a", "--args", "[1]", "--", "server"], "takes a JSON object"],
])("oriel check %j fails with a usage error", async ([args, message]) => {
  expect(await runCheck(...args)).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
});
