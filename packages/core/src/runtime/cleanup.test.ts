import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { createTempDirectory } from "../../test/temp-directory.ts";
import {
  combineApps,
  defineApp,
  deleteRecord,
  SavedFile,
  tool,
  transaction,
  whereSaved,
  withdrawFiles,
} from "../index.ts";
import { testApp } from "../testing/test-app.ts";
import { CLEANUP_INTERVAL_MS } from "./cleanup.ts";

const DAY_MS = 86_400_000;

const deleteExpired = vi.fn();
const input = z.object({ id: z.string() });
const text = () => "Done.";

const definition = defineApp({
  name: "notes",
  uploads: { maxBytes: 100 },
  deleteExpired,
  tools: {
    save: tool({
      description: "Save a file.",
      run: (_, { files }) => files.save("a.csv", "1,2", { source: "order" }),
      text: whereSaved,
    }),
    withdraw: tool({
      description: "Withdraw the saved files.",
      run: (_, context) => (withdrawFiles(context, "order"), {}),
      text,
    }),
    show: tool({
      description: "Show a note.",
      input,
      view: "Note",
      record: ({ id }) => id,
      run: (note) => note,
      text,
    }),
    remove: tool({
      description: "Delete a file in a transaction that commits or rolls back.",
      input: input.extend({ rollBack: z.boolean() }),
      run: ({ id, rollBack }, context) =>
        transaction(context.db, () => {
          deleteRecord(context, id, () => ({ files: [path.join(context.dataDir, id)] }));
          if (rollBack) throw new Error("Rolled back.");

          return {};
        }),
      text,
    }),
  },
});

let data, app;

async function restartApp(servedApp = definition) {
  await app?.close();
  app = await testApp(servedApp, { data, folder: data });
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  data = createTempDirectory();
  await restartApp();
});

afterEach(async () => {
  await app.close();
  vi.useRealTimers();
});

const getPath = (...segments) => path.join(data, "notes", ...segments);
const skipDays = (dayCount) => vi.setSystemTime(Date.now() + dayCount * DAY_MS);

function openDatabase() {
  const db = new Sqlite(getPath("store.sqlite"));
  onTestFinished(() => void db.close());

  return db;
}

const countRows = (table) => openDatabase().prepare(`SELECT count(*) FROM ${table}`).pluck().get();

async function uploadFile() {
  const chunk = { name: "a.txt", size: 1, offset: 0, data: btoa("a") };
  const { structuredContent } = await app.client.callTool({ name: "oriel_upload", arguments: chunk });

  return getPath("uploads", structuredContent.uploadId);
}

/** Rewrites the rows of `saved` as version 0.1.0 stored them. */
function downgradeExport(saved, value) {
  const json = value ? JSON.stringify(value) : null;
  const db = openDatabase();

  db.prepare("UPDATE oriel_ids SET value = ? WHERE id = ?").run(json, saved.fileId);
  db.prepare("UPDATE oriel_charges SET bytes = bytes + ? WHERE id = ?").run(json?.length ?? 0, saved.fileId);
}

test("a saved file states its expiry with its path", async () => {
  vi.setSystemTime(new Date("2030-01-01T08:30:00Z"));

  expect((await app.call.save({})).expiresAt).toBe("2030-01-31T08:30:00.000Z");
  expect(await app.text.save({})).toMatch(
    /a\.csv \(deleted after 2030-01-31 08:30 UTC unless edited or moved\)$/,
  );
});

test("a SavedFile of version 0.1.0 is valid, and states no expiry", () => {
  const file = SavedFile.parse({ fileId: "file_1", name: "a.csv", path: "/exports/a.csv", bytes: 3 });

  expect(whereSaved(file)).toBe("at /exports/a.csv");
});

test("expiry deletes only the unmodified files that the app wrote", async () => {
  const [plain, edited, withSibling, older] = await Promise.all([1, 2, 3, 4].map(() => app.call.save({})));
  const sibling = path.join(path.dirname(withSibling.path), "mine.txt");
  const { atime, mtime } = statSync(edited.path);

  writeFileSync(sibling, "mine");
  writeFileSync(edited.path, "3,4");
  utimesSync(edited.path, atime, mtime);
  downgradeExport(older);

  skipDays(29);
  const recent = await app.call.save({});
  skipDays(2);
  await restartApp();

  await vi.waitUntil(() => countRows("oriel_charges") === 1, { timeout: 20_000 });
  expect(existsSync(path.dirname(plain.path))).toBe(false);
  expect(readdirSync(path.dirname(sibling))).toEqual(["mine.txt"]);
  expect([edited, older, recent].map((file) => readFileSync(file.path, "utf8"))).toEqual([
    "3,4",
    "1,2",
    "1,2",
  ]);
});

test("withdrawal deletes the exported file of either version, and no file beside it", async () => {
  const files = [await app.call.save({}), await app.call.save({})];
  const directories = files.map((file) => path.dirname(file.path));

  downgradeExport(files[1], { source: "order" });
  for (const directory of directories) writeFileSync(path.join(directory, "mine.txt"), "mine");
  await app.call.withdraw({});

  expect(directories.map((directory) => readdirSync(directory))).toEqual([["mine.txt"], ["mine.txt"]]);
});

test("an export of version 0.1.0 with a source leaves the quota, and can still be withdrawn", async () => {
  const saved = await app.call.save({});
  const directory = path.dirname(saved.path);
  downgradeExport(saved, { source: "order" });
  writeFileSync(path.join(directory, "mine.txt"), "mine");

  skipDays(31);
  await restartApp();
  expect([countRows("oriel_charges"), existsSync(saved.path)]).toEqual([0, true]);

  await app.call.withdraw({});
  expect(readdirSync(directory)).toEqual(["mine.txt"]);
});

test("uploads and rows expire on a running server that gets no calls", async () => {
  const directory = await uploadFile();
  await app.call.show({ id: "one" });
  openDatabase().exec(`
    INSERT INTO oriel_links VALUES ('hash', 'tester', '{}', ${Date.now() + DAY_MS});
    INSERT INTO oriel_tickets VALUES ('hash', 'binding', 'summary', ${Date.now()}, NULL)`);
  const getRowCounts = () =>
    ["results", "links", "tickets", "ids", "charges"].map((name) => countRows(`oriel_${name}`));

  await vi.advanceTimersByTimeAsync(CLEANUP_INTERVAL_MS);
  expect([existsSync(directory), ...getRowCounts()]).toEqual([true, 1, 1, 1, 1, 1]);

  skipDays(31);
  await vi.advanceTimersByTimeAsync(CLEANUP_INTERVAL_MS);
  expect([existsSync(directory), ...getRowCounts()]).toEqual([false, 0, 0, 0, 0, 0]);
});

test("cleanup at start leaves the directories that the store does not list", async () => {
  const expired = await uploadFile();
  const unlisted = [
    getPath("uploads", `upl_${"0".repeat(20)}`),
    getPath("exports", `file_${"0".repeat(20)}`),
  ];
  for (const directory of unlisted) mkdirSync(directory, { recursive: true });

  skipDays(31);
  await restartApp();

  expect([expired, ...unlisted].map(existsSync)).toEqual([false, true, true]);
});

test("a committed deletion is completed at the next start, and one that rolled back deletes nothing", async () => {
  for (const id of ["one", "two"]) {
    await app.call.show({ id });
    writeFileSync(getPath(id), "");
  }

  await app.call.remove({ id: "one", rollBack: false });
  await expect(app.call.remove({ id: "two", rollBack: true })).rejects.toThrow();
  await restartApp();

  expect([getPath("one"), getPath("two")].map(existsSync)).toEqual([false, true]);
  expect(openDatabase().prepare("SELECT result ->> '$.data.id' FROM oriel_results").pluck().all()).toEqual([
    "two",
  ]);
});

test("a store of version 0.1.0 is vacuumed once it is unlocked, and keeps its rowids and inode", async () => {
  await app.call.show({ id: "one" });
  const { ino } = statSync(getPath("store.sqlite"));
  const db = openDatabase();
  const getUserVersion = () => db.pragma("user_version", { simple: true });
  expect(getUserVersion()).toBe(1);

  const tables = { 'no "key"': "text", keyed: "text PRIMARY KEY", indexed_text: "text UNIQUE" };
  const names = Object.keys(tables).map((name) => `"${name.replaceAll('"', '""')}"`);
  for (const [index, column] of Object.values(tables).entries()) {
    db.exec(`CREATE TABLE ${names[index]} (${column});
      INSERT INTO ${names[index]} (rowid, text) VALUES (3, 'a'), (9, 'b')`);
  }
  db.exec("PRAGMA user_version = 0; BEGIN IMMEDIATE");

  await restartApp();
  db.exec("ROLLBACK");
  expect(getUserVersion()).toBe(0);

  await vi.advanceTimersByTimeAsync(CLEANUP_INTERVAL_MS);
  expect(getUserVersion()).toBe(1);
  expect(statSync(getPath("store.sqlite")).ino).toBe(ino);
  for (const name of names) {
    expect(db.prepare(`SELECT rowid FROM ${name} ORDER BY 1`).pluck().all()).toEqual([3, 9]);
  }
});

test("a combined app runs each app's deleteExpired once", async () => {
  await restartApp(combineApps({ name: "notes", apps: [definition] }));
  await app.call.show({ id: "one" });
  deleteExpired.mockClear();

  await vi.advanceTimersByTimeAsync(CLEANUP_INTERVAL_MS);

  expect(deleteExpired).toHaveBeenCalledOnce();
});
