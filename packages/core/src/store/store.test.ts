import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { createTempDirectory } from "../../test/temp-directory.ts";
import { auditTrail, createAuditWriter } from "./audit.ts";
import { transaction } from "./db.ts";
import { createIds, createRandomId } from "./ids.ts";
import { openStore } from "./open.ts";

const coreMigrations = path.join(import.meta.dirname, "../../drizzle");
const createStorePath = () => path.join(createTempDirectory(), "store.sqlite");

/** Opens a store with `scripts` as the app's migrations, all dated before core's. */
function openTestStore(file, ...scripts) {
  const entries = scripts.map((_, index) => ({ when: index + 1, tag: `m${index}` }));
  const app = createTempDirectory({
    "meta/_journal.json": JSON.stringify({ entries }),
    ...Object.fromEntries(scripts.map((sql, index) => [`m${index}.sql`, sql])),
  });

  const db = openStore(file, { core: coreMigrations, app });
  onTestFinished(() => void db.$client.close());

  return db;
}

const queryRows = (db, sql) => db.$client.prepare(sql).raw().all();

const CREATE_TABLES = `
  CREATE TABLE parent (id INTEGER PRIMARY KEY);
  CREATE TABLE child (parent REFERENCES parent ON DELETE CASCADE);
  INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`;

const REBUILD_PARENT = `
  PRAGMA foreign_keys=OFF;
  CREATE TABLE __new_parent (id INTEGER PRIMARY KEY, name TEXT);
  INSERT INTO __new_parent (id) SELECT id FROM parent;
  DROP TABLE parent;
  ALTER TABLE __new_parent RENAME TO parent;
  PRAGMA foreign_keys=ON;`;

test("commits are durable, in WAL, with foreign keys on, whether or not anything was migrated", () => {
  const file = createStorePath();

  for (const { $client } of [openTestStore(file), openTestStore(file)]) {
    const pragmas = ["journal_mode", "synchronous", "foreign_keys"];
    expect(pragmas.map((name) => $client.pragma(name, { simple: true }))).toEqual(["wal", 2, 1]);
  }
});

test("rebuilding a table keeps the rows that refer to it, and the audit trail stays append-only", () => {
  const file = createStorePath();
  const before = openTestStore(file, CREATE_TABLES);
  createAuditWriter(() => before, "clerk", "tool")({ action: "made", subject: "p1", detail: { size: 2 } });

  const db = openTestStore(file, CREATE_TABLES, REBUILD_PARENT);

  expect(queryRows(db, "SELECT * FROM child")).toEqual([[1]]);
  for (const sql of [
    "UPDATE oriel_audit SET user = 'other'",
    "DELETE FROM oriel_audit",
    "REPLACE INTO oriel_audit (seq, at, user, channel, action) VALUES (1, '', '', '', '')",
  ]) {
    expect(() => db.$client.exec(sql)).toThrow("append-only");
  }
  expect(auditTrail(db, "p1")).toMatchObject([
    { user: "clerk", channel: "tool", action: "made", detail: { size: 2 } },
  ]);
});

test.each([
  ["DELETE FROM parent", /break a foreign key of child/],
  ["DELETE FROM child; NOT SQL", /syntax error/],
])("a migration that fails leaves the store as it was: %s", (script, expectedMessage) => {
  const file = createStorePath();
  openTestStore(file, CREATE_TABLES);

  expect(() => openTestStore(file, CREATE_TABLES, REBUILD_PARENT, script)).toThrow(expectedMessage);
  expect(queryRows(openTestStore(file, CREATE_TABLES), "SELECT * FROM parent, child")).toEqual([[1, 1]]);
});

test("a file that is not a database is named in the error", () => {
  const file = createStorePath();
  writeFileSync(file, "These bytes are a letter, and they are long enough to be a header.");

  expect(() => openTestStore(file)).toThrow(
    `Cannot open ${file}: file is not a database. The store is damaged`,
  );
});

test.each([
  ["a file that is named by an ID", { [`datasets/${createRandomId("ds")}.sqlite`]: "rows" }],
  [
    "a directory that is named by an ID",
    { [`exports/${createRandomId("file")}/a.csv`]: "rows", "store.sqlite": "" },
  ],
  ["a WAL", { "store.sqlite-wal": "frames", "store.sqlite": "" }],
])("no store is created beside %s", (_, files) => {
  const directory = createTempDirectory(files);

  expect(() => openTestStore(path.join(directory, "store.sqlite"))).toThrow("missing or empty");
  for (const [name, content] of Object.entries(files)) {
    expect(readFileSync(path.join(directory, name), "utf8")).toBe(content);
  }
});

test("a deleted store is not replaced by a new one, nor by a database without tables", () => {
  const file = createStorePath();
  openTestStore(file).$client.close();
  rmSync(file);
  expect(() => openTestStore(file)).toThrow("missing or empty");

  new Sqlite(file).exec("PRAGMA journal_mode = WAL").close();
  expect(() => openTestStore(file)).toThrow("missing or empty");
});

test("a store is created beside files that need none, and after an interrupted creation", () => {
  const names = [
    "secret-path",
    ".DS_Store",
    "policy.json",
    `cache/image_${"0a".repeat(16)}.png`,
    "store.sqlite-journal",
  ];
  const directory = createTempDirectory({
    ...Object.fromEntries(names.map((name) => [name, "content"])),
    "store.sqlite": "",
  });

  expect(
    queryRows(openTestStore(path.join(directory, "store.sqlite"), CREATE_TABLES), "SELECT * FROM child"),
  ).toEqual([[1]]);
});

test("a transaction throws if the store is moved during it, and does not start afterwards", () => {
  const file = createStorePath();
  const db = openTestStore(file, CREATE_TABLES);

  expect(() => transaction(db, () => renameSync(file, `${file}.old`))).toThrow("moved or replaced");
  expect(() => transaction(db, () => db.$client.exec("DELETE FROM child"))).toThrow("moved or replaced");
  expect(queryRows(db, "SELECT * FROM child")).toEqual([[1]]);
});

test("an ID is accessible to its owner or team, and only with its own prefix", () => {
  const db = openTestStore(createStorePath());
  const [ownerIds, otherIds] = ["me", "them"].map((user) => createIds(() => db, user));
  const privateId = ownerIds.issue("doc");
  const teamId = ownerIds.issue("doc", { team: true });

  expect(ownerIds.list("doc")).toEqual([privateId, teamId]);
  expect(otherIds.list("doc")).toEqual([teamId]);
  expect(otherIds.require("doc", teamId)).toBe(teamId);
  expect(() => otherIds.require("doc", privateId)).toThrow("not found. Expected an ID");
  expect(() => ownerIds.require("map", privateId)).toThrow("not found. Expected an ID");

  otherIds.release(privateId);
  expect(ownerIds.require("doc", privateId)).toBe(privateId);
  ownerIds.release(privateId);
  expect(ownerIds.list("doc")).toEqual([teamId]);
});
