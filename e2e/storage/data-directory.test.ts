import { copyFileSync, existsSync, readdirSync, renameSync, rmSync, truncateSync } from "node:fs";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import { expect, test } from "vitest";
import { addNote, NOTES_MAIN, getPublishCount, serveNotes } from "../support/notes.ts";
import { createPasskeyUser } from "../support/passkey-user.ts";
import { extractStore } from "../support/released-stores.ts";
import {
  callTool,
  closeAfterTest,
  getMainPath,
  createStdioParams,
  createTempDirectory,
  getText,
  spawnApp,
} from "../support/servers.ts";

const REPLACED = "deleted, moved or replaced";
const getHealthStatus = async ({ url }) => (await fetch(new URL("/health", url))).status;

test.each([
  ["table", "missing", rmSync],
  ["map", "empty", truncateSync],
  ["invoices", "missing", rmSync],
])("%s does not start beside its data when the store is %s", async (app, _, damageStore) => {
  const { data } = extractStore(app);
  damageStore(path.join(data, app, "store.sqlite"));

  const listFiles = () => readdirSync(path.join(data, app), { recursive: true });
  const before = listFiles();

  expect(await spawnApp(getMainPath(`apps/${app}`), "--stdio", "--data", data).exited).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/missing or empty.*restore DIR/),
  });
  expect(listFiles()).toEqual(before);
});

test("servers that start together on an empty directory share one store", async () => {
  const data = createTempDirectory();
  const servers = await Promise.all([1, 2, 3].map(() => serveNotes([], data)));
  const clients = await Promise.all(servers.map((server) => server.connect()));
  const id = await addNote(clients[0]);

  await servers[0].stop();

  for (const client of clients.slice(1))
    expect(getText(await callTool(client, "show_note", { id }))).toBe("Buy milk");
});

test.each(
  Object.entries({
    "its directory is deleted": (directory) => rmSync(directory, { recursive: true }),
    "its directory is moved": (directory) => renameSync(directory, `${directory}.old`),
    "its WAL is deleted": (directory) => rmSync(path.join(directory, "store.sqlite-wal")),
    "its store is replaced by a copy"(directory) {
      copyFileSync(path.join(directory, "store.sqlite"), path.join(directory, "copy"));
      renameSync(path.join(directory, "copy"), path.join(directory, "store.sqlite"));
    },
  }),
)("a server acknowledges no write and is unhealthy after %s", async (_, replaceStore) => {
  const server = await serveNotes();
  const client = await server.connect();
  const id = await addNote(client);
  const ticket = (await callTool(client, "publish", { id }))._meta["oriel/ticket"];

  replaceStore(path.join(server.data, "notes"));

  for (const [name, args] of [
    ["edit_note", { id, text: "Lost" }],
    ["publish", { id, ticket }],
  ]) {
    const result = await callTool(client, name, args);

    expect(result).toMatchObject({ isError: true, _meta: { "oriel/error": "unavailable" } });
    expect(getText(result)).toContain(REPLACED);
  }

  expect(await getHealthStatus(server)).toBe(503);
});

test("a prompt that is confirmed after the directory was moved commits nothing", async () => {
  const data = createTempDirectory();
  const [directory, moved] = [path.join(data, "notes"), path.join(data, "moved")];

  function prompts() {
    renameSync(directory, moved);
    return { action: "accept", content: { confirm: true } };
  }

  const client = await closeAfterTest(
    connect({ ...createStdioParams(NOTES_MAIN, [], data), stderr: "ignore" }, { prompts }),
  );
  const id = await addNote(client);

  expect(getText(await callTool(client, "ask_to_publish", { id }))).toContain(REPLACED);

  renameSync(moved, directory);

  expect(await addNote(client)).toMatch(/^note_/);
  expect(getPublishCount(await serveNotes([], data))).toBe(0);
  expect(existsSync(path.join(directory, "sent.txt"))).toBe(false);
});

test("a page that is confirmed after the directory was moved commits nothing", async () => {
  const [server, clerk] = [await serveNotes(), await createPasskeyUser()];
  const [directory, moved] = [path.join(server.data, "notes"), path.join(server.data, "moved")];
  await clerk.enroll(NOTES_MAIN, "--data", server.data);

  const client = await server.connect();
  const proposal = await callTool(client, "publish", { id: await addNote(client, "A sensitive note") });
  await clerk.page.goto(proposal.structuredContent.url);

  renameSync(directory, moved);
  expect(await clerk.submitPage()).toContain(REPLACED);

  renameSync(moved, directory);
  expect([getPublishCount(server), await getHealthStatus(server)]).toEqual([0, 200]);
});

test("restore refuses until every server has ended, even with the directory moved aside", async () => {
  const first = await serveNotes();
  const [{ data }, backup] = [first, createTempDirectory()];
  const second = await closeAfterTest(
    connect({ ...createStdioParams(NOTES_MAIN, [], data), stderr: "ignore" }),
  );
  const restore = () => spawnApp(NOTES_MAIN, "--data", data, "restore", backup).exited;
  const inUseError = { status: 1, stderr: expect.stringContaining("in use by a running server") };

  // `connect` can resolve before the stdio server has started.
  await addNote(second);
  await spawnApp(NOTES_MAIN, "--data", data, "backup", backup).exited;
  renameSync(path.join(data, "notes"), path.join(data, "notes.old"));
  expect(await restore()).toMatchObject(inUseError);

  await first.stop();
  expect(await restore()).toMatchObject(inUseError);

  process.kill(second.transport.pid, "SIGKILL");
  await second.close();
  expect(await restore()).toMatchObject({ status: 0 });
});

test("a server whose directory was deleted does not harm its successor's store when it stops", async () => {
  const stale = await serveNotes();
  await addNote(await stale.connect());
  rmSync(stale.data, { recursive: true });

  const successor = await serveNotes([], stale.data);
  const client = await successor.connect();
  await addNote(client, "First");
  await stale.stop();
  await addNote(client, "Second");

  expect(successor.runSql("SELECT text FROM notes ORDER BY rowid")).toEqual([
    { text: "First" },
    { text: "Second" },
  ]);
});
