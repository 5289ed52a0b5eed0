import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { connect, openHost, startServer } from "@oriel/host/testing";
import { onTestFinished } from "vitest";

export function createTempDirectory(parent = tmpdir()) {
  const directory = mkdtempSync(path.join(parent, "oriel-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));

  return directory;
}

export async function closeAfterTest(resourcePromise) {
  const resource = await resourcePromise;
  onTestFinished(() => resource.close());

  return resource;
}

/** Returns the entry point of the built app in `directory`, which is absolute or relative to the repository root. */
export const getMainPath = (directory) =>
  path.resolve(import.meta.dirname, "../..", directory, "dist/main.js");

/** Starts the built app `main` on HTTP. The server, its clients and its hosts are closed when the test ends. */
export async function serveApp(main, args = [], data = createTempDirectory()) {
  const server = await startServer(main, ["--data", data, ...args]);
  onTestFinished(() => server.stop());

  return {
    ...server,
    data,
    connect: (options) => closeAfterTest(connect(server.url, options)),
    openHost: (options) => closeAfterTest(openHost(server.url, options)),
  };
}

/** Runs the built app `main` with `args`. `exited` resolves to its exit status and output. */
export function spawnApp(main, ...args) {
  const child = spawn(process.execPath, [main, ...args]);
  onTestFinished(() => void child.kill());

  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (output[stream] += text));

  return { child, output, exited: once(child, "close").then(([status]) => ({ status, ...output })) };
}

/** Returns the parameters with which a client starts the built app `main` on stdio. */
export function createStdioParams(main, args = [], data = createTempDirectory()) {
  return { command: process.execPath, args: [main, "--stdio", "--data", data, ...args] };
}

export function callTool(client, name, args = {}, options = {}) {
  return client.callTool({ name, arguments: args }, options);
}

/** Calls the gated tool `name` and commits with its ticket, as a view does. Returns the proposal if it is an error. */
export async function callAndConfirm(client, name, args) {
  const proposal = await callTool(client, name, args);

  return proposal.isError
    ? proposal
    : callTool(client, name, { ...args, ticket: proposal._meta["oriel/ticket"] });
}

export const getText = (result) => result.content.map((block) => block.text).join("\n");
