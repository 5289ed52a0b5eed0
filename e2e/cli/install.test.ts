import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { NOTES_MAIN } from "../support/notes.ts";
import { CLI, copyApp, HELLO_TEMPLATE, createOrielRunner, ROOT } from "../support/projects.ts";
import { callTool, closeAfterTest, getMainPath, createTempDirectory } from "../support/servers.ts";

const NOTES = path.join(ROOT, "e2e/fixtures/notes");
const DESKTOP = process.platform === "darwin" ? "Library/Application Support" : ".config";

/** Creates temporary home and project directories. The command gets no environment variable that points elsewhere. */
function createHome() {
  const home = fs.realpathSync(createTempDirectory());
  const options = { cwd: path.join(home, "work"), env: { HOME: home, USERPROFILE: home } };
  const resolvePath = (file) => path.join(home, file);

  for (const directory of ["work", "my files"]) fs.mkdirSync(resolvePath(directory));
  fs.writeFileSync(resolvePath("my files/a.txt"), "Hello");

  return {
    resolvePath,
    options,
    runOriel: createOrielRunner(options.cwd, options.env),
    readFile: (file) => fs.readFileSync(resolvePath(file), "utf8"),
    writeFile(file, content) {
      fs.mkdirSync(path.dirname(resolvePath(file)), { recursive: true });
      fs.writeFileSync(resolvePath(file), content, { mode: 0o600 });
    },
  };
}

test.each([
  ["claude-desktop", `${DESKTOP}/Claude/claude_desktop_config.json`, "mcpServers", {}],
  ["claude-code", ".claude.json", "mcpServers", { type: "stdio" }],
  ["vscode", "work/.vscode/mcp.json", "servers", { type: "stdio" }],
  ["cursor", "work/.cursor/mcp.json", "mcpServers", { type: "stdio" }],
  ["gemini-cli", ".gemini/settings.json", "mcpServers", {}],
  ["goose", ".config/goose/config.yaml", "extensions", { name: "oriel-notes", type: "stdio", enabled: true }],
])(
  "%s gets an entry that starts the app from any directory, with an empty PATH",
  async (host, file, section, fields) => {
    const { runOriel, readFile, resolvePath } = createHome();
    const flags = ["--dir", "~/my files", "--data", "state", "--user", "Ada Example"];

    expect(runOriel("install", NOTES, "--host", host, ...flags).status).toBe(0);

    const entry = (host === "goose" ? parse : JSON.parse)(readFile(file))[section]["oriel-notes"];
    const args = [
      NOTES_MAIN,
      "--stdio",
      "--dir",
      resolvePath("my files"),
      "--data",
      resolvePath("work/state"),
      "--user",
      "Ada Example",
    ];
    expect(entry).toMatchObject({
      ...fields,
      [host === "goose" ? "cmd" : "command"]: process.execPath,
      args,
    });

    const launch = {
      command: entry.cmd ?? entry.command,
      args: entry.args,
      cwd: createTempDirectory(),
      env: { PATH: "" },
    };
    const client = await closeAfterTest(connect({ ...launch, stderr: "ignore" }));
    expect((await callTool(client, "read_file", { path: "a.txt" })).structuredContent.text).toBe("Hello");
  },
);

test.each([
  [
    "gemini-cli",
    ".gemini/settings.json",
    '\uFEFF// Mine\r\n{\r\n\t"mcpServers": { // all of them\r\n\t\t/* maps */ "map": { "command": "x" },\r\n\t}\r\n}\r\n',
  ],
  [
    "goose",
    ".config/goose/config.yaml",
    "# Mine\nextensions:\n  # maps\n  map:\n    args:\n    - x # why\nGOOSE_MODE: 'auto'\n",
  ],
])(
  "%s: installing all apps is idempotent, makes a private backup, and is undone byte for byte",
  (host, file, original) => {
    const { runOriel, readFile, writeFile, resolvePath } = createHome();
    const listBackups = () =>
      fs.readdirSync(path.dirname(resolvePath(file))).filter((name) => name.endsWith(".bak"));
    writeFile(file, original);

    expect(runOriel("install", "all", "--host", host).stdout).toMatch(
      /^Written .*oriel-invoices, oriel-map, oriel-table/,
    );
    expect(runOriel("install", "all", "--host", host).stdout).toMatch(/^Already in/);

    const [backup, ...otherBackups] = listBackups().map((name) => path.join(path.dirname(file), name));
    expect([readFile(backup), otherBackups]).toEqual([original, []]);
    expect([file, backup].map((name) => fs.statSync(resolvePath(name)).mode & 0o777)).toEqual([0o600, 0o600]);

    expect(runOriel("uninstall", "all", "--host", host).status).toBe(0);
    expect(readFile(file)).toBe(original);
    expect(runOriel("uninstall", "map", "--host", host).stdout).toMatch(/^Not in/);
  },
);

test("reinstalling updates Oriel's fields, and keeps the user's fields and symlink", () => {
  const { runOriel, readFile, writeFile, resolvePath } = createHome();
  writeFile(
    "dotfiles/claude.json",
    JSON.stringify({ mcpServers: { "oriel-notes": { args: [], env: { A: "1" } } } }),
  );
  fs.symlinkSync(resolvePath("dotfiles/claude.json"), resolvePath(".claude.json"));

  runOriel("install", NOTES, "--host", "claude-code", "--user", "bo");

  expect(fs.lstatSync(resolvePath(".claude.json")).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFile("dotfiles/claude.json")).mcpServers["oriel-notes"]).toMatchObject({
    args: [NOTES_MAIN, "--stdio", "--user", "bo"],
    env: { A: "1" },
  });
});

test.each([
  ["a.json", '{\n"a": 1\n"b": 2 }', "Comma expected at line 3"],
  ["a.json", "[]", "is not an object"],
  ["a.json", '{ "mcpServers": [] }', '"mcpServers" is not an object'],
  ["a.json", '{ "mcpServers": {}, "mcpServers": {} }', "twice"],
  ["a.json", Buffer.from('{ "a": "\xe9" }', "latin1"), "utf-8"],
  ["a.yaml", "a: [1\nb: 2\n", "line 2"],
])(
  "a config file that cannot be edited safely is rejected and left unchanged: %s %s",
  (file, content, message) => {
    const { runOriel, writeFile, resolvePath } = createHome();
    writeFile(`odd/${file}`, content);

    const result = runOriel("install", NOTES, "--host", "cursor", "--config", resolvePath(`odd/${file}`));

    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect([fs.readdirSync(resolvePath("odd")), fs.readFileSync(resolvePath(`odd/${file}`))]).toEqual([
      [file],
      Buffer.from(content),
    ]);
  },
);

test.each([
  [["--host", "cursor"], "Name an app"],
  [["table"], "--host: expected one of"],
  [["chair", "--host", "cursor"], "invoices, map, table"],
  [["table", "--host", "cursor", "--dir", "nowhere"], 'directory "nowhere" not found'],
  [["table", "--host", "cursor", "--dir", ""], 'directory "" not found'],
  [["table", "--host", "goose", "--scope", "project"], "no settings for a project"],
  [["table", "--host", "gemini-cli", "--data", "$state"], "as a variable"],
  [["table", "--host", "cursor", "--", "--loud"], "--loud"],
])("invalid arguments give a specific error and write nothing: %j", (args, message) => {
  const { runOriel, resolvePath } = createHome();

  expect(runOriel("install", ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(fs.readdirSync(resolvePath("."), { recursive: true }).sort()).toEqual([
    "my files",
    "my files/a.txt",
    "work",
  ]);
});

test("an editor's workspace directory is allowed only in project-scoped settings", () => {
  const { runOriel, readFile } = createHome();
  const readArgs = (file) => JSON.parse(readFile(file)).mcpServers["oriel-notes"].args.slice(2);

  runOriel("install", NOTES, "--host", "cursor");
  runOriel("install", NOTES, "--host", "cursor", "--scope", "user");

  expect([readArgs("work/.cursor/mcp.json"), readArgs(".cursor/mcp.json")]).toEqual([
    ["--dir", "${workspaceFolder}"],
    [],
  ]);
});

test("mcp-json prints only the JSON object, even when the app must be built first", () => {
  const app = copyApp(HELLO_TEMPLATE);
  const { stdout } = app.runOriel("install", ".", "--host", "mcp-json");
  const main = fs.realpathSync(getMainPath(app.directory));

  expect(JSON.parse(stdout)).toEqual({
    mcpServers: { "oriel-hello": { command: process.execPath, args: [main, "--stdio"] } },
  });
});

test("in a terminal, it prompts for directories and rejects those that do not exist", async () => {
  const { options, readFile, resolvePath } = createHome();
  const ttyPreload = "data:text/javascript,process.stdin.isTTY = process.stderr.isTTY = true";
  const child = spawn(
    process.execPath,
    ["--import", ttyPreload, CLI, "install", NOTES, "--host", "cursor"],
    options,
  );

  let output = "";
  child.stderr.on("data", (text) => (output += text));
  child.stdin.end("nowhere\r~/my\\ files \r'.'\r\r");
  await once(child, "close");

  const { args } = JSON.parse(readFile("work/.cursor/mcp.json")).mcpServers["oriel-notes"];
  expect(output).toContain(`Directory not found: ${resolvePath("work/nowhere")}`);
  expect(args.slice(2)).toEqual(["--dir", resolvePath("my files"), "--dir", resolvePath("work")]);
});
