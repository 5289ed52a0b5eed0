import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "vitest";

const PROGRAMS = {
  conformance: "../node_modules/@modelcontextprotocol/conformance/dist/index.js",
  inspector: "../node_modules/@modelcontextprotocol/inspector/clients/launcher/build/index.js",
};

/** Starts the tool `name` with an empty home and a minimal environment, so that it finds no real tokens or servers. */
export function startConformanceTool(name: keyof typeof PROGRAMS, args: string[], extraEnv = {}) {
  const home = mkdtempSync(path.join(tmpdir(), "oriel-conformance-"));
  const env = {
    HOME: home,
    USERPROFILE: home,
    NO_COLOR: "1",
    NODE_OPTIONS: `--import ${new URL("loopback-only.js", import.meta.url)}`,
    MCP_INSPECTOR_SECRET_STORE: "memory",
    ...extraEnv,
  };
  const child = spawn(process.execPath, [path.join(import.meta.dirname, PROGRAMS[name]), ...args], {
    cwd: home,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });

  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));

  const closed = once(child, "close").then(() => rmSync(home, { recursive: true, force: true }));

  /** Waits for the exit, and asserts that the tool's network use was exactly `expectedActions`, on loopback. */
  async function waitForExit(expectedActions = ["connect"]) {
    await closed;

    const networkActions = new Set(output.stderr.match(/(?<=^network: ).*/gm));
    expect(networkActions, output.stderr).toEqual(
      new Set(expectedActions.map((action) => `${action} 127.0.0.1`)),
    );

    return { ...output, code: child.exitCode };
  }

  return { output, waitForExit, kill: () => child.kill() };
}
