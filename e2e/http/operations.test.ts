import { cpSync, mkdirSync, rmSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { connect } from "@oriel/host/testing";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { addNote, NOTES_MAIN, serveNotes } from "../support/notes.ts";
import { sendRequest } from "../support/raw-http.ts";
import {
  callTool,
  closeAfterTest,
  serveApp,
  createTempDirectory,
  getText,
  spawnApp,
} from "../support/servers.ts";

const PUBLIC_URL_FLAGS = ["--public-url", "https://notes.example.com"];
const runNotes = (...args) => spawnApp(NOTES_MAIN, ...args).exited;

function parseLog(server) {
  return server
    .stderr()
    .match(/^\{.*/gm)
    .map((line) => JSON.parse(line));
}

async function saveFile(client) {
  const chunk = { name: "a.bin", size: 2, offset: 0, data: btoa("hi") };
  const { path } = (await callTool(client, "oriel_upload", chunk)).structuredContent;

  return (await callTool(client, "copy_file", { path })).structuredContent;
}

function findNonPrivateFiles(directory) {
  return readdirSync(directory, { recursive: true }).filter(
    (name) => statSync(path.join(directory, name)).mode & 0o077,
  );
}

test("/health responds for any Host header, with only the status", async () => {
  const { url } = await serveNotes(PUBLIC_URL_FLAGS);

  expect(
    await sendRequest(new URL("/health", url), { method: "GET", headers: { host: "10.0.0.1" } }),
  ).toMatchObject({
    status: 200,
    body: '{"status":"ok"}',
  });
});

test("a remote server logs calls and errors as JSON, without secrets or users' text", async () => {
  const server = await serveNotes([...PUBLIC_URL_FLAGS, "--user", "clerk"]);
  const client = await server.connect();

  const id = await addNote(client, "A private thought");
  const ticket = (await callTool(client, "publish", { id }))._meta["oriel/ticket"];
  await callTool(client, "publish", { id, ticket });
  await callTool(client, "inject_fault", { kind: "throw" });
  await server.stop();

  expect(parseLog(server)).toMatchObject([
    { level: "info", event: "started", time: expect.stringMatching(/^\d{4}-/) },
    { event: "call", tool: "add_note", user: "clerk", outcome: "ok", ms: expect.any(Number) },
    { event: "call", tool: "publish" },
    { event: "call", tool: "publish" },
    {
      level: "error",
      event: "failed",
      tool: "inject_fault",
      error: { name: "Error", stack: expect.any(Array) },
    },
    { event: "call", tool: "inject_fault", outcome: "internal" },
    { event: "draining" },
  ]);

  for (const secret of ["private thought", "swordfish", ticket, server.url.split("/").at(-2)]) {
    expect(server.stderr()).not.toContain(secret);
  }
});

test("every data file is accessible only to its owner", async () => {
  const server = await serveNotes(PUBLIC_URL_FLAGS);
  await saveFile(await server.connect());

  expect(readdirSync(server.data, { recursive: true }).length).toBeGreaterThan(8);
  expect(findNonPrivateFiles(server.data)).toEqual([]);
});

test("a backup made during writes restores every write acknowledged before it", async () => {
  const server = await serveNotes(PUBLIC_URL_FLAGS);
  const client = await server.connect();
  const [file, ids] = [await saveFile(client), [await addNote(client)]];
  const [backup, data] = [path.join(createTempDirectory(), "monday"), createTempDirectory()];

  let isBackingUp = true;
  const backupResult = runNotes("--data", server.data, "backup", backup).finally(() => (isBackingUp = false));
  while (isBackingUp) ids.push(await addNote(client));

  expect((await backupResult).status).toBe(0);
  expect((await runNotes("--data", data, "restore", backup)).status).toBe(0);
  expect([...findNonPrivateFiles(backup), ...findNonPrivateFiles(data)]).toEqual([]);

  const restored = await serveNotes(PUBLIC_URL_FLAGS, data);
  const found = restored.runSql("SELECT id FROM notes ORDER BY rowid").map(({ id }) => id);
  const chunk = await callTool(await restored.connect(), "oriel_download", {
    fileId: file.fileId,
    name: file.name,
    offset: 0,
  });

  expect(found).toEqual(ids.slice(0, Math.max(1, found.length)));
  expect(restored.runSql("SELECT id FROM oriel_charges")).toEqual([{ id: file.fileId }]);
  expect(atob(chunk.structuredContent.data)).toBe("hi");
});

test("backup and restore overwrite nothing, and a corrupt backup is rejected", async () => {
  const server = await serveNotes();
  const id = await addNote(await server.connect());
  const file = await saveFile(await server.connect());
  const [backup, empty] = [createTempDirectory(), createTempDirectory()];
  const expectFailure = async (message, ...args) =>
    expect(await runNotes(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });

  await expectFailure("is not a backup", "--data", empty, "restore", backup);
  await expectFailure("has no store to back up", "--data", empty, "backup", backup);
  await expectFailure(
    "cannot go inside",
    "--data",
    server.data,
    "backup",
    path.join(server.data, "notes/copy"),
  );
  await expectFailure("missing required argument 'DIR'", "backup");

  await runNotes("--data", server.data, "backup", backup);
  await expectFailure("is not empty", "--data", server.data, "backup", backup);
  await expectFailure("in use by a running server", "--data", server.data, "restore", backup);

  const occupied = createTempDirectory();
  await runNotes("--data", occupied, "restore", backup);
  await expectFailure("Move that directory aside", "--data", occupied, "restore", backup);

  mkdirSync(path.join(empty, "notes"));

  for (const name of [path.relative(path.join(server.data, "notes"), file.path), "store.sqlite"]) {
    writeFileSync(path.join(backup, name), readFileSync(path.join(backup, name)).reverse());
    await expectFailure("is missing or has changed", "--data", empty, "restore", backup);
    writeFileSync(path.join(backup, name), readFileSync(path.join(backup, name)).reverse());
  }

  writeFileSync(path.join(backup, "backup.json"), "{");
  await expectFailure("backup.json is damaged", "--data", empty, "restore", backup);

  expect(readdirSync(empty, { recursive: true })).toEqual([".notes.lock", "notes"]);
  expect(getText(await callTool(await server.connect(), "show_note", { id }))).toBe("Buy milk");
});

test("a backup contains the file that its store references, while files are created and deleted", async () => {
  const server = await serveNotes();
  const [directory, backup] = [path.join(server.data, "notes"), createTempDirectory()];
  const db = new Sqlite(path.join(directory, "store.sqlite"));
  onTestFinished(() => void db.close());

  db.exec("PRAGMA synchronous = OFF; CREATE TABLE current AS SELECT 0 AS n");
  writeFileSync(path.join(directory, "0.part"), "0");

  let isBackingUp = true;
  const backupResult = runNotes("--data", server.data, "backup", backup).finally(() => (isBackingUp = false));

  for (let n = 1; isBackingUp; n++) {
    writeFileSync(path.join(directory, `${n}.part`), String(n));
    db.exec(`UPDATE current SET n = ${n}`);
    rmSync(path.join(directory, `${n - 1}.part`));
    await setTimeout(1);
  }

  expect((await backupResult).status).toBe(0);

  const copy = new Sqlite(path.join(backup, "store.sqlite"));
  const { n } = copy.prepare("SELECT n FROM current").get();
  copy.close();

  expect(readFileSync(path.join(backup, `${n}.part`), "utf8")).toBe(String(n));
  expect(readdirSync(backup).filter((name) => name.endsWith(".part")).length).toBeLessThan(3);
});

test("a server keeps serving when its build output is deleted", async () => {
  const dist = createTempDirectory(path.dirname(path.dirname(NOTES_MAIN)));
  cpSync(path.dirname(NOTES_MAIN), dist, { recursive: true });

  const server = await serveApp(path.join(dist, "main.js"));
  rmSync(path.join(dist, "chunks"), { recursive: true });

  expect((await fetch(new URL("/confirm/any", server.url))).status).toBe(503);
  expect((await sendRequest(server.url)).status).toBe(200);
});

test("a server keeps serving when its stderr is closed", async () => {
  const { child, output } = spawnApp(NOTES_MAIN, "--port", "0", "--data", createTempDirectory(), "--verbose");
  await expect.poll(() => output.stdout).toMatch(/http\S+\n/);
  child.stderr.destroy();

  const client = await closeAfterTest(connect(/http\S+/.exec(output.stdout)[0]));
  for (let count = 0; count < 3; count++) expect(await addNote(client)).toMatch(/^note_/);
});

test("an empty secret-path file fails start-up", async () => {
  const data = createTempDirectory();
  mkdirSync(path.join(data, "notes"));
  writeFileSync(path.join(data, "notes/secret-path"), "\n");

  expect(await runNotes("--data", data, "--port", "0", ...PUBLIC_URL_FLAGS)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("holds no usable secret"),
  });
});
