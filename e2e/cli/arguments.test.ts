import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLI } from "../support/projects.ts";
import { createTempDirectory } from "../support/servers.ts";

const runOriel = (args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd: createTempDirectory(), encoding: "utf8" });

test.for([
  [[], "uninstall"],
  [["help"], "uninstall"],
  [["--help"], "uninstall"],
  [["dev", "-h"], "--public-url <URL>"],
  [["db", "generate", "--help"], "--custom"],
])("oriel %j prints help on stdout", ([args, text]) => {
  expect(runOriel(args)).toMatchObject({ status: 0, stdout: expect.stringContaining(text), stderr: "" });
});

test.for([
  [["instal"], "Did you mean install?"],
  [["dev", "--prot", "1"], "unknown option '--prot'"],
  [["dev", "--token", "t"], "--token requires --connect"],
  [["dev", "--connect", "--dir", "."], "cannot be used with option '--dir <DIR>'"],
  [["install", "all", "--data", "--user"], "argument '--user' is invalid"],
  [["db", "generate", "one", "two"], "too many arguments"],
])("oriel %j exits with 1 and names the error", ([args, text]) => {
  expect(runOriel(args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(text) });
});
