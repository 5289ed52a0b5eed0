// Verifies that the checks of `pnpm stress` can fail, by running them on deliberately corrupted stores.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { findMemoryGrowth } from "./load.ts";
import { withEnvironments } from "./environment.ts";
import { getStorePath } from "./store.ts";
import { createWorkload } from "./create-workload.ts";

const deleteAuditEntries = (action) => `DELETE FROM oriel_audit WHERE action = '${action}'`;

const CORRUPTIONS = [
  [
    "UPDATE invoices SET fields = json_set(fields, '$.number', 'X') WHERE seq = 9",
    "import was acknowledged and is lost",
  ],
  ["UPDATE invoices SET status = 'pending'", "decide_invoices was acknowledged and is lost"],
  ["DELETE FROM trusted_accounts", "trust_accounts was acknowledged and is lost"],
  ["UPDATE invoices SET payment = NULL", "release_run was acknowledged and is lost"],
  ["UPDATE invoices SET payment = 'in_run' WHERE payment = 'paid'", "close_run was acknowledged and is lost"],
  [
    "UPDATE invoices SET status = 'approved' WHERE seq = (SELECT max(seq) FROM invoices)",
    "decide_invoices is partially applied",
  ],
  ["DELETE FROM lines WHERE position = 1", "an invoice lacks lines"],
  ["UPDATE invoices SET number_key = 'same'", "an invoice was imported twice"],
  ["DELETE FROM terms WHERE invoice_seq = 1", "an invoice cannot be found"],
  ["UPDATE invoices SET file_seq = NULL", "a file has no invoice"],
  ["UPDATE tallies SET count = count + 1", "a tab's count is wrong"],
  ["DELETE FROM run_transfers WHERE position = 1", "a run lacks transfers or its file"],
  ["UPDATE issued_files SET content = substr(content, 1, 500)", "a run lacks transfers or its file"],
  ["UPDATE runs SET status = 'released'", "an invoice and its run disagree"],
  ...["imported", "approved", "added_to_run", "paid"].map((action) => [
    deleteAuditEntries(action),
    "an invoice and its audit",
  ]),
  [deleteAuditEntries("run_released"), "a run and its audit"],
  [deleteAuditEntries("account_trusted"), "trusted accounts and their audit"],
  [deleteAuditEntries("decide_invoices"), "confirmations and their audit"],
  ["UPDATE oriel_audit SET subject = 'inv_0' WHERE seq = 1", "an audit entry has an unknown subject"],
  ["DELETE FROM files", "a row whose parent is missing"],
];

function corruptDatabase(file, sql) {
  const db = new Sqlite(file);
  const triggers = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'trigger'").pluck().all();

  db.pragma("foreign_keys = OFF");
  db.exec([...triggers.map((name) => `DROP TRIGGER "${name}"`), sql].join(";"));
  db.close();
}

test("a lost write, a partial write and a missing audit entry are detected in the invoice store", () =>
  withEnvironments(async (createEnvironment) => {
    const environment = createEnvironment("invoices");
    const workload = createWorkload(environment);
    const server = await environment.start();
    const interruptAfterImport = (step, write) =>
      step === "import" ? write() : Promise.reject(new Error("Cut short"));

    await workload.runRound(server.call, "large");
    await expect(workload.runRound(server.call, "small", interruptAfterImport)).rejects.toThrow("Cut short");
    await server.stop();

    const [store, intactCopy] = [getStorePath(environment), path.join(environment.inputDirectory, "sound")];
    copyFileSync(store, intactCopy);
    expect(workload.findViolations()).toEqual([]);

    for (const [sql, violation] of CORRUPTIONS) {
      corruptDatabase(store, sql);
      expect(workload.findViolations().join("\n"), sql).toContain(violation);
      copyFileSync(intactCopy, store);
    }

    const bytes = readFileSync(store);
    writeFileSync(store, bytes.fill(7, bytes.length / 2));
    expect(workload.findViolations().join()).toMatch(/damaged|malformed/);
  }));

test.each([
  ["table", "datasets", "DELETE FROM cells WHERE rowid = 1"],
  ["map", "layers", "DELETE FROM blocks WHERE first = 1"],
])("a missing row, file or catalog entry is detected in the %s store", (app, name, deleteRowSql) =>
  withEnvironments(async (createEnvironment) => {
    const environment = createEnvironment(app);
    const workload = createWorkload(environment);
    const server = await environment.start();

    await workload.runRound(server.call, "small");
    await server.stop();
    expect(workload.findViolations()).toEqual([]);

    const file = path.join(
      environment.appDataDirectory,
      name,
      readdirSync(path.join(environment.appDataDirectory, name))[0],
    );
    corruptDatabase(file, deleteRowSql);
    expect(workload.findViolations().join()).toContain("is partially applied");

    rmSync(file);
    expect(workload.findViolations().join()).toContain("cannot be read");

    corruptDatabase(getStorePath(environment), `UPDATE ${name} SET status = 'loading'`);
    expect(workload.findViolations().join()).toContain("was acknowledged and is lost");
  }),
);

test("memory growth is reported only after the warm-up third of the run", () => {
  const createSamples = (megabytes) => Array.from({ length: 60 }, (_, sample) => megabytes(sample));

  expect(
    findMemoryGrowth({ rss: createSamples((index) => 100 + 5 * Math.min(index, 20)), live: [40, 42] }),
  ).toEqual([]);
  expect(findMemoryGrowth({ rss: createSamples((index) => 100 + 5 * index), live: [40, 42] })).toEqual([
    "RSS grew from 250 to 350 MB",
  ]);
  expect(findMemoryGrowth({ rss: createSamples(() => 200), live: [40, 70] })).toEqual([
    "the live heap grew from 40 to 70 MB",
  ]);
});
