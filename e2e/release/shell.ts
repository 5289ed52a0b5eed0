import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";

const TEMP_ROOT = mkdtempSync(path.join(tmpdir(), "oriel-release-"));

afterAll(() => rmSync(TEMP_ROOT, { recursive: true, force: true }), 120_000);

/** The environment without the variables and PATH entries that the package manager and the test runner add. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|pnpm_|VITEST|NODE_(ENV|PATH)$|INIT_CWD$|TEST$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((directory) => !directory.includes("node_modules"))
    .join(path.delimiter),
};

export function createEmptyDirectory(name) {
  mkdirSync(path.join(TEMP_ROOT, name));

  return path.join(TEMP_ROOT, name);
}

/** Runs the shell `command` in `cwd`, and returns its output. On a nonzero exit, throws an error with that output. */
export async function runShell(cwd, command, env = {}) {
  const child = spawn(command, {
    cwd,
    shell: true,
    env: { ...userEnv, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });

  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));

  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`${command} failed in ${cwd}:\n${output}`);

  return output;
}
