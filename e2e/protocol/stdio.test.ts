import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { addNote, NOTES_MAIN, serveNotes } from "../support/notes.ts";
import { callTool, createTempDirectory, getText } from "../support/servers.ts";

const runNotes = (...args) =>
  spawnSync(process.execPath, [NOTES_MAIN, ...args], { encoding: "utf8", timeout: 30_000 });

/** Starts a server on stdio, and sends the handshake and then `requests`, with IDs counting from 2. */
function startWithRequests(requests) {
  const env = { ORIEL_STDIO: "1", ORIEL_VERBOSE: "1", ORIEL_DATA: createTempDirectory() };
  const child = spawn(process.execPath, [NOTES_MAIN], { env });
  onTestFinished(() => child.kill());

  const clientInfo = { name: "test", version: "1" };
  for (const message of [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    ...requests.map((request, index) => ({ id: index + 2, ...request })),
  ]) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }

  return child;
}

const parseIds = (output) =>
  output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).id);
const PRINT_REQUEST = {
  method: "tools/call",
  params: { name: "inject_fault", arguments: { kind: "print" } },
};

test("stdout carries only protocol messages, and the server exits when stdin closes", async () => {
  const child = startWithRequests([PRINT_REQUEST]);

  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (output[stream] += chunk));

  await expect.poll(() => output.stdout).toContain('"id":2');
  child.stdin.end();

  expect(await once(child, "close")).toEqual([0, null]);
  expect(parseIds(output.stdout)).toEqual([1, 2]);
  expect(output.stderr).toMatch(/printed while loading\nprinted by a handler\nwritten by a handler/);
});

/** Returns a server that has begun to shut down with more unread responses than a pipe can buffer. */
async function stopWithUnreadResponses() {
  const child = startWithRequests([...Array(100).fill({ method: "tools/list" }), PRINT_REQUEST]);

  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  await expect.poll(() => stderr).toContain('"event":"call"');

  const exited = once(child, "exit");
  child.stdin.end();
  while (!stderr.includes("draining")) await once(child.stderr, "data");

  return { child, exited };
}

test("responses buffered for a slow reader are delivered in full before the server exits", async () => {
  const { child, exited } = await stopWithUnreadResponses();

  expect(parseIds(await text(child.stdout))).toHaveLength(102);
  expect(await exited).toEqual([0, null]);
});

test.for(["pause", "destroy"])(
  "a stalled or closed reader does not prevent the exit (%s)",
  async (method) => {
    const { child, exited } = await stopWithUnreadResponses();
    child.stdout[method]();

    expect(await exited).toEqual([0, null]);
  },
);

test("shutdown lets a short call finish, aborts a long one, and closes the store", async () => {
  const server = await serveNotes();
  const client = await server.connect();

  const short = callTool(client, "work", { milliseconds: 1500 });
  const long = callTool(client, "work").catch((error) => error);
  await expect.poll(server.stderr).toMatch(/work started\nwork started/);
  await server.stop();

  expect(getText(await short)).toBe("Worked.");
  expect(await long).toBeInstanceOf(Error);
  expect(server.stderr()).toContain("work was aborted");
  expect(existsSync(path.join(server.data, "notes/store.sqlite-wal"))).toBe(false);
});

test("an acknowledged write survives SIGKILL, in a directory that only its owner can open", async () => {
  const first = await serveNotes();
  const id = await addNote(await first.connect());
  await first.stop("SIGKILL");

  const second = await serveNotes([], first.data);

  expect(getText(await callTool(await second.connect(), "show_note", { id }))).toBe("Buy milk");
  expect(statSync(path.join(first.data, "notes")).mode & 0o777).toBe(0o700);
});

test("several processes can start concurrently on a new directory", async () => {
  const data = createTempDirectory();
  const servers = await Promise.all(Array.from({ length: 6 }, () => serveNotes([], data)));

  for (const server of servers) await addNote(await server.connect());

  expect(servers[0].runSql("SELECT count(*) AS n FROM notes")).toEqual([{ n: 6 }]);
});

test("a store from a newer release is rejected and left unchanged", async () => {
  const server = await serveNotes();
  await server.stop();
  server.runSql("INSERT INTO __migrations_app VALUES (9999999999999)");

  const file = path.join(server.data, "notes/store.sqlite");
  const before = readFileSync(file);

  expect(runNotes("--data", server.data)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/newer release.*Upgrade/),
  });
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a start-up error is reported without a stack trace", async () => {
  const { url, data } = await serveNotes();
  const { port } = new URL(url);

  for (const [flags, message] of [
    [["--port", port], `Port ${port} is in use by another program`],
    [["--port", "high"], "--port: give a number"],
    [["--dir", path.join(data, "missing")], "is not a directory"],
    [["--data", NOTES_MAIN], "Choose another with --data"],
    [["--prot", "1"], "unknown option '--prot'"],
  ]) {
    const { status, stderr } = runNotes("--data", data, ...flags);

    expect(status).toBe(1);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
