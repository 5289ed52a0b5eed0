import { expect, test } from "vitest";
import { createIban } from "../../test/documents.ts";
import { startApp } from "../../test/harness.ts";
import { addApprovedInvoices, releaseRun } from "../../test/payables.ts";

test("the payment plan reflects account trust, holds and runs, and pages across its groups", async () => {
  const app = await startApp();
  const createOptions = (number, day, options = {}) => ({
    number,
    issued: `2026-11-0${day}`,
    due: `2026-12-0${day}`,
    ...options,
  });
  const [a, b, , d] = await addApprovedInvoices(
    app,
    createOptions("A", 2),
    createOptions("B", 1),
    createOptions("C", 3, { currency: "USD" }),
    createOptions("D", 4, { supplier: "Bolt", accounts: [createIban(2)] }),
    createOptions("E", 5, { means: "59" }),
  );

  async function getLists(args = {}) {
    const { payable, leftOut, groups } = (await app.call("review_payments", args)).data;

    return [
      groups.map(({ total, currency }) => `${total} ${currency}`).join(),
      payable.map(({ number }) => number).join(""),
      leftOut.map(({ number }) => number).join(""),
    ];
  }

  expect(await getLists()).toEqual(["", "", "DCABE"]);
  expect(await getLists({ offset: 3 })).toEqual(["", "", "BE"]);

  await app.confirm("trust_accounts", { ids: [a.id] });
  expect(await getLists()).toEqual(["238.00 EUR,119.00 USD", "BAC", "DE"]);
  expect(await getLists({ offset: 1 })).toEqual(["238.00 EUR,119.00 USD", "AC", "E"]);
  expect(await getLists({ dueBy: "2026-12-01" })).toEqual(["119.00 EUR", "B", "DE"]);
  expect((await app.call("payment_plan")).data.firstAccounts).toEqual([d.id]);

  await app.call("hold_invoices", { ids: [b.id], reason: "Not delivered" });
  await releaseRun(app, [a]);
  expect(await getLists()).toEqual(["119.00 USD", "C", "DBE"]);

  await app.change("distrust_account", b);
  expect(await getLists()).toEqual(["", "", "DCBE"]);
});

test("the payment plan is current even on a full disk", async () => {
  const app = await startApp();
  const [a] = await addApprovedInvoices(app, { number: "A" }, { number: "B", means: "59" });
  await app.confirm("trust_accounts", { ids: [a.id] });

  const fullDiskClient = await app.connectOnFullDisk();
  const callPlanTools = async (client?) => [
    (await app.call("review_payments", {}, client)).data,
    (await app.call("payment_plan", {}, client)).data,
    (await app.call("left_out_rows", {}, client)).data,
  ];

  expect((await app.call("hold_invoices", { ids: [a.id], reason: "Late" }, fullDiskClient)).text).toMatch(
    /disk/,
  );

  const results = await callPlanTools(fullDiskClient);
  expect(results[0]).toMatchObject({ payableCount: 1, leftOutCount: 1 });
  expect(results).toEqual(await callPlanTools());
});
