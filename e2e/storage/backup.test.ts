import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { addNote, NOTES_MAIN, getPublishCount, serveNotes } from "../support/notes.ts";
import { createPasskeyUser } from "../support/passkey-user.ts";
import { extractStore } from "../support/released-stores.ts";
import {
  callTool,
  getMainPath,
  serveApp,
  createTempDirectory,
  getText,
  spawnApp,
} from "../support/servers.ts";

/** Zeroes the root page of the first table in the SQLite database `file`. */
function zeroPage(file) {
  const db = new Sqlite(file);
  const pageNumber = db.prepare("SELECT rootpage FROM sqlite_schema WHERE type = 'table'").pluck().get();
  const pageBytes = db.pragma("page_size", { simple: true });
  db.close();

  writeFileSync(file, readFileSync(file).fill(0, (pageNumber - 1) * pageBytes, pageNumber * pageBytes));
}

async function backUp(main, data) {
  const directory = path.join(createTempDirectory(), "backup");

  return { directory, ...(await spawnApp(main, "--data", data, "backup", directory).exited) };
}

async function restore(main, { directory }) {
  const data = createTempDirectory();

  return { data, ...(await spawnApp(main, "--data", data, "restore", directory).exited) };
}

/** Applies `change` to the file `name` of a backup, and updates its manifest to match. */
function editBackup({ directory }, name, change) {
  const [file, manifestFile] = [path.join(directory, name), path.join(directory, "backup.json")];
  const manifest = JSON.parse(readFileSync(manifestFile, "utf8"));

  change(file);
  manifest.files[name] = existsSync(file)
    ? createHash("sha256").update(readFileSync(file)).digest("hex")
    : undefined;
  writeFileSync(manifestFile, JSON.stringify(manifest));
}

function expectFailure({ directory, status, stderr }, message) {
  expect(stderr).toContain(message);
  expect(status).toBe(1);
  expect(readdirSync(path.dirname(directory))).toEqual([]);
}

describe("backup", () => {
  test.each(["invoices", "table", "map"])("of a store that %s has not migrated yet restores", async (app) => {
    const main = getMainPath(`apps/${app}`);
    const backup = await backUp(main, extractStore(app, "1").data);

    expect(backup).toMatchObject({ status: 0 });
    expect(readFileSync(path.join(backup.directory, "store.sqlite")).includes("disabled_at")).toBe(false);
    expect(await restore(main, backup)).toMatchObject({
      status: 0,
      stdout: expect.not.stringContaining("In the backup"),
    });
  });

  test.each([
    ["invoices", "store.sqlite", "has a zeroed page", zeroPage, "is damaged"],
    ["invoices", "store.sqlite", "is empty", truncateSync, "is missing or empty"],
    ["table", "datasets/ds_b3v7p67j4f5qqff7zn2j.sqlite", "is missing", rmSync, "is missing"],
    ["table", "datasets/ds_b3v7p67j4f5qqff7zn2j.sqlite", "has a zeroed page", zeroPage, "is damaged"],
    ["map", "layers/map_asm00d23m0tmzpwv0a4j-2.db", "is missing", rmSync, "is missing"],
    ["map", "layers/map_asm00d23m0tmzpwv0a4j-2.db", "is empty", truncateSync, "is damaged"],
  ])("of %s fails and leaves nothing if %s %s", async (app, name, _, damage, message) => {
    const { data } = extractStore(app);
    damage(path.join(data, app, name));

    expectFailure(await backUp(getMainPath(`apps/${app}`), data), `${path.normalize(name)} ${message}`);
  });

  test("fails if a file that the kit stored is missing", async () => {
    const main = getMainPath("e2e/fixtures/kit");
    const server = await serveApp(main);
    const client = await server.connect();
    const upload = await callTool(client, "oriel_upload", {
      name: "a.txt",
      size: 2,
      offset: 0,
      data: btoa("hi"),
    });
    const { id } = (await callTool(client, "add_files_keep", { path: upload.structuredContent.path }))
      .structuredContent;
    expect(await backUp(main, server.data)).toMatchObject({ status: 0 });

    rmSync(path.join(server.data, "kit/kept", id));

    expectFailure(await backUp(main, server.data), `${id} is missing`);
  });

  test("fails if its manifest would overwrite a file of the app", async () => {
    const { data } = extractStore("table");
    writeFileSync(path.join(data, "table/backup.json"), "{}");

    expectFailure(await backUp(getMainPath("apps/table"), data), "Rename it");
  });
});

describe("restore", () => {
  test("of an unverified backup reports a missing dataset, and refuses a damaged store", async () => {
    const [main, { data, ids }] = [getMainPath("apps/table"), extractStore("table")];
    const backup = await backUp(main, data);

    editBackup(backup, `datasets/${ids.datasetId}.sqlite`, rmSync);
    expect(await restore(main, backup)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(".sqlite is missing"),
    });

    editBackup(backup, "store.sqlite", zeroPage);
    expect(await restore(main, backup)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is damaged"),
    });
  });

  test("revives no ticket, link or secret path", async () => {
    const flags = ["--public-url", "https://notes.example.com"];
    const server = await serveNotes(flags);
    const client = await server.connect();
    const id = await addNote(client);
    const ticket = (await callTool(client, "publish", { id }))._meta["oriel/ticket"];

    const upload = await callTool(client, "oriel_upload", {
      name: "a.txt",
      size: 2,
      offset: 0,
      data: btoa("hi"),
    });
    const saved = await callTool(client, "copy_file", { path: upload.structuredContent.path });
    const { stdout } = await spawnApp(NOTES_MAIN, "passkey", "enrol", "--data", server.data, ...flags).exited;
    const links = [saved.structuredContent.url, /^https\S+/m.exec(stdout)[0]];

    const getLinkStatuses = ({ url }) =>
      Promise.all(links.map(async (link) => (await fetch(new URL(new URL(link).pathname, url))).status));
    expect(await getLinkStatuses(server)).toEqual([200, 200]);

    // Backups of earlier releases include the secret path.
    const backup = await backUp(NOTES_MAIN, server.data);
    const secret = readFileSync(path.join(server.data, "notes/secret-path"));
    editBackup(backup, "secret-path", (file) => writeFileSync(file, secret, { flag: "wx" }));

    const restored = await serveNotes(flags, (await restore(NOTES_MAIN, backup)).data);

    expect(await getLinkStatuses(restored)).toEqual([404, 404]);
    expect(getText(await callTool(await restored.connect(), "publish", { id, ticket }))).toContain(
      "was not issued",
    );
    expect(restored.url).not.toContain(String(secret));
  });

  test("disables passkeys until one is enabled or enrolled, and opens no weaker channel", async () => {
    const [server, clerk] = [await serveNotes(), await createPasskeyUser()];
    await clerk.enroll(NOTES_MAIN, "--data", server.data);

    const id = await addNote(await server.connect(), "A sensitive note");
    const backup = await backUp(NOTES_MAIN, server.data);
    const { data, stdout } = await restore(NOTES_MAIN, backup);
    expect(stdout).toMatch(/Every passkey \(1\) is disabled.*passkey enable ID/);

    const restored = await serveNotes([], data);
    const client = await restored.connect({
      prompts: () => ({ action: "accept", content: { confirm: true } }),
    });
    const proposal = await callTool(client, "publish", { id });
    const { url } = proposal.structuredContent;

    expect(proposal._meta?.["oriel/ticket"]).toBeUndefined();
    expect(getText(proposal)).toContain("were disabled when a backup was restored");
    expect((await callTool(client, "ask_to_publish", { id })).structuredContent.state).toBe("page");

    const runPasskeyCommand = async (...args) =>
      (await spawnApp(NOTES_MAIN, "--data", data, "passkey", ...args).exited).stdout;
    const [, passkeyId] = /^(key_\w+).*disabled by a restore/m.exec(await runPasskeyCommand("list"));

    expect(await runPasskeyCommand("enable", passkeyId)).toContain("was enabled");
    await clerk.page.goto(url);

    // A page that was loaded while the passkey was enabled does not accept it either.
    restored.runSql("UPDATE oriel_passkeys SET disabled_at = '2027-01-01'");
    expect(await clerk.submitPage()).toContain("was not accepted");
    expect(getPublishCount(restored)).toBe(0);

    await runPasskeyCommand("enable", passkeyId);
    expect(await clerk.confirm(url)).toContain("Confirmed and done");
    expect(
      restored.runSql("SELECT DISTINCT action FROM oriel_audit WHERE channel = 'command' ORDER BY 1"),
    ).toEqual([{ action: "passkey.enabled" }, { action: "store.restored" }]);

    await clerk.enroll(NOTES_MAIN, "--data", (await restore(NOTES_MAIN, backup)).data);
  });
});
