import path from "node:path";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { expect, test } from "vitest";
import { createIban } from "../../test/documents.ts";
import { applyDecisions } from "../approval/decide.ts";
import { submitInvoice } from "../approval/submit.ts";
import { setTrust } from "../approval/trust.ts";
import { DEFAULT_FIELDS } from "../domain/document.ts";
import { INBOX_LISTS } from "../domain/status.ts";
import { withPaymentPlan } from "../payments/plan.ts";
import { openInbox } from "./inbox.ts";
import { listUnroutedInvoices } from "./invoices.ts";

const range = { offset: 0, limit: 50 };
const fields = {
  ...DEFAULT_FIELDS,
  number: "A-1",
  issueDate: "2026-12-01",
  currency: "EUR",
  supplierName: "Paper Ltd",
};

/** Returns the query plan steps of every statement that `callback` runs. */
function explainStatements(callback) {
  const statements = [];
  const db = drizzle({
    client: new Sqlite(":memory:"),
    logger: { logQuery: (...query) => statements.push(query) },
  });
  migrate(db, { migrationsFolder: path.join(import.meta.dirname, "../../drizzle") });

  statements.length = 0;
  callback(db);

  return statements
    .flatMap(([sql, values]) => db.$client.prepare(`explain query plan ${sql}`).all(values))
    .map(({ detail }) => detail);
}

test("importing, paging, searching, deciding and planning payments neither scan nor sort a table that grows", () => {
  const steps = explainStatements((db) => {
    const context = { db, user: "tester", flags: {}, ids: { issue: () => "inv_1" }, audit: () => {} };
    submitInvoice(
      context,
      { format: "ubl", fields: { ...fields, gross: "1", accounts: [createIban(1)] }, lines: [] },
      null,
      "model",
    );

    const [invoice] = openInbox(db, { batch: null, search: "paper ltd" }, null).getPage("pending", range);
    applyDecisions(context, [{ invoice, route: null, verdict: "approve", reason: null }]);
    listUnroutedInvoices(db, 1);

    withPaymentPlan(db, undefined, (plan) => plan.listExcluded(range));
    setTrust(context, invoice, true, null);
    expect(
      withPaymentPlan(db, "2026-12-31", (plan) => plan.listPayable(plan.getGroups(), range)),
    ).toHaveLength(1);

    for (const list of INBOX_LISTS) openInbox(db, { batch: null }, "ann").getPage(list, range);
    for (const approver of [null, "ann"])
      openInbox(db, { batch: null }, approver).getPage("mine", range, true);
  });

  expect(steps.length).toBeGreaterThan(30);
  expect(
    steps.filter((step) => /SCAN (invoices|terms|phrases|turns|sightings|trusted)|ORDER BY/.test(step)),
  ).toEqual([
    "SCAN invoices USING COVERING INDEX invoices_held",
    "SCAN invoices USING COVERING INDEX invoices_proposed",
  ]);
});

test("a batch reads only its own invoices", () => {
  const steps = explainStatements((db) => openInbox(db, { batch: { seq: 1 } }, null));

  expect(steps.filter((step) => / invoices /.test(step))).toEqual([
    "SEARCH invoices USING INTEGER PRIMARY KEY (rowid=?)",
  ]);
});
