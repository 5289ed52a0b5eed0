import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createIban } from "../../test/documents.ts";
import { approve, getExceptions, startApp } from "../../test/harness.ts";
import { PAYER, getElementTexts } from "../../test/orders.ts";
import {
  addApprovedInvoices,
  getDateInDays,
  addPayableInvoices,
  releaseRun,
  readSavedFile,
} from "../../test/payables.ts";

test("the plan lists the payable invoices, and the exclusion reason of each other approved invoice", async () => {
  const app = await startApp();

  await addPayableInvoices(
    app,
    { supplier: "Euro", due: "2026-12-10" },
    { supplier: "Later", due: "2027-06-01" },
  );
  await addPayableInvoices(app, { supplier: "Pounds", currency: "GBP", accounts: ["12-34-56 12345678"] });
  await addPayableInvoices(app, { supplier: "Beyond SEPA", accounts: ["TR330006100519786457841326"] });

  const [held] = await addPayableInvoices(app, { supplier: "held" });
  await app.call("hold_invoices", { ids: [held.id], reason: "Goods are late" });

  const others = await addApprovedInvoices(
    app,
    { supplier: "untrusted" },
    { supplier: "no_account", accounts: [] },
    { supplier: "iban_invalid", accounts: ["DE00000000000000000001"] },
    { supplier: "fraction", payable: "119.001" },
    { supplier: "too_large", items: [["Moon", "1", "1000000000.00"]] },
    { supplier: "credit", credit: true },
    { supplier: "direct_debit", means: "59" },
    { supplier: "card", means: "48" },
    { supplier: "paid", prepaid: "119.00" },
  );

  const { data, text } = await app.call("review_payments");
  expect(data.groups).toEqual(
    expect.arrayContaining([
      { format: "sepa", currency: "EUR", count: 2, total: "238.00" },
      { format: "csv", currency: "EUR", count: 1, total: "119.00" },
      { format: "csv", currency: "GBP", count: 1, total: "119.00" },
    ]),
  );
  expect(data.leftOut.map(({ code }) => code)).toEqual(data.leftOut.map(({ payee }) => payee));
  expect(data.leftOut).toHaveLength(10);
  expect(text).toMatch(/"direct_debit".*collects it by direct debit/);

  const dueSoon = await app.call("review_payments", { dueBy: "2026-12-15" });
  expect(dueSoon.data.payable.map(({ payee }) => payee)).toEqual(["Euro"]);

  for (const invoice of [held, ...others]) {
    const { reason } = data.leftOut.find(({ id }) => id === invoice.id);
    expect(await releaseRun(app, [invoice])).toMatchObject({
      failed: true,
      text: expect.stringContaining(reason),
    });
  }
});

test("the first run needs a payer, later ones remember it, and the file pays what is payable to the payee", async () => {
  const app = await startApp();
  const [first, second, pounds] = await addPayableInvoices(
    app,
    {
      supplier: "Müller & Co",
      payee: "Fictive Factors",
      accounts: [createIban(7)],
      number: "M/1",
      prepaid: "19.00",
    },
    { supplier: "Second" },
    { supplier: "=Pounds()", currency: "GBP" },
  );

  expect((await releaseRun(app, [first], { payer: undefined })).text).toContain("payer's name and account");
  expect((await releaseRun(app, [first], { executionDate: getDateInDays(-2) })).text).toContain("has passed");
  expect((await releaseRun(app, [first], { executionDate: getDateInDays(400) })).text).toContain("days away");
  expect((await releaseRun(app, [first, pounds])).text).toContain("one currency");

  const { run } = (await releaseRun(app, [first, first], { executionDate: getDateInDays(3) })).data.outcome;
  const xml = await readSavedFile(app, run.id);
  expect(["Nm", "IBAN", "InstdAmt", "Ustrd", "Dt"].map((name) => getElementTexts(xml, name))).toEqual([
    [PAYER.name, PAYER.name, "Fictive Factors"],
    [PAYER.account, createIban(7)],
    ["100.00"],
    ["M/1"],
    [getDateInDays(3)],
  ]);

  const secondRun = (await releaseRun(app, [second], { payer: undefined })).data.outcome.run;
  expect(getElementTexts(await readSavedFile(app, secondRun.id), "IBAN")[0]).toBe(PAYER.account);

  const csv = await readSavedFile(app, (await releaseRun(app, [pounds])).data.outcome.run.id);
  expect(csv.split("\r\n")[1]).toMatch(/,'=Pounds\(\),DE\d+,119\.00,GBP,A-100,/);
});

test("downloading again gives the same bytes, after a restart and after the run is paid", async () => {
  const app = await startApp();
  const invoices = await addPayableInvoices(app, { supplier: "One" });
  const { id } = (await releaseRun(app, invoices)).data.outcome.run;

  const first = await app.call("save_file", { id });
  expect(path.isAbsolute(first.data.path) && first.text.includes(first.data.path)).toBe(true);

  await app.restart();
  await app.confirm("close_run", { runId: id, status: "paid" });

  const second = await app.call("download_file", { id });
  expect(readFileSync(second.data.path)).toEqual(readFileSync(first.data.path));
  expect((await app.confirm("close_run", { runId: id, status: "cancelled" })).text).toContain(
    "already marked paid",
  );
  expect((await releaseRun(app, invoices)).text).toContain("Nothing is left to pay");
});

test("of two concurrent releases of an invoice only one succeeds, and a unique constraint enforces it", async () => {
  const app = await startApp();
  const [{ id }] = await addPayableInvoices(app, { supplier: "One" });
  const args = { ids: [id], payer: PAYER, executionDate: getDateInDays(1) };

  const people = [app, await app.startAs("ben")];
  const proposals = await Promise.all(people.map((person) => person.call("release_run", args)));
  const results = await Promise.all(
    people.map((person, index) => person.call("release_run", { ...args, ticket: proposals[index].ticket })),
  );

  expect(results.filter(({ failed }) => failed).map(({ text }) => text)).toEqual([
    expect.stringContaining("in another payment run"),
  ]);
  expect(() =>
    app.execute("insert into run_transfers select run_seq, 9, invoice_seq, 1, transfer from run_transfers"),
  ).toThrow("UNIQUE constraint failed: run_transfers.invoice_seq");
});

test("cancelling a run makes its invoices payable, or blocks them as maybe_paid if the file was downloaded", async () => {
  const app = await startApp();
  const [invoice] = await addPayableInvoices(app, { supplier: "One" });

  const undownloadedRunId = (await releaseRun(app, [invoice])).data.outcome.run.id;
  await app.confirm("close_run", { runId: undownloadedRunId, status: "cancelled" });
  expect((await app.call("save_file", { id: undownloadedRunId })).text).toContain("must not go to the bank");

  const cancelRequest = {
    runId: (await releaseRun(app, [invoice])).data.outcome.run.id,
    status: "cancelled",
  };
  const { ticket } = await app.call("close_run", cancelRequest);
  await readSavedFile(app, cancelRequest.runId);
  expect((await app.call("close_run", { ...cancelRequest, ticket })).text).toContain("Something has changed");

  await app.confirm("close_run", cancelRequest);
  const blocked = await app.getInvoice(invoice.id);
  expect([blocked.status, getExceptions(blocked)]).toEqual(["pending", ["block maybe_paid"]]);
  expect((await releaseRun(app, [invoice])).failed).toBe(true);
  expect((await app.decide(approve(blocked))).failed).toBe(true);

  await app.decide(approve(blocked, "The bank refused the file"));
  const { data } = await app.call("release_run", { ids: [invoice.id], executionDate: getDateInDays(1) });
  expect(data.summary.items[0].warnings).toEqual([expect.stringContaining("Approved despite")]);
});

test("a changed account is excluded from bulk confirmation, and its summary shows the previous account", async () => {
  const app = await startApp();
  await addPayableInvoices(app, { supplier: "Mover", accounts: [createIban(1)] });
  const [changedAccount, firstAccount] = await addApprovedInvoices(
    app,
    { supplier: "Mover", number: "B-2", accounts: [createIban(2)] },
    { supplier: "New" },
  );

  expect((await app.call("payment_plan")).data.firstAccounts).toEqual([firstAccount.id]);

  const [item] = (await app.call("trust_accounts", { ids: [firstAccount.id, changedAccount.id] })).data
    .summary.items;
  expect(`${item.details} ${item.warnings}`).toMatch(/0000 02 .*Before, they used DE.* 0000 01/);
});

test("in a host without views, the person is prompted at each step, and a decline changes nothing", async () => {
  const app = await startApp();
  const [{ id }] = await addApprovedInvoices(app, { supplier: "One", accounts: [createIban(5)] });

  const prompts = [];
  let confirm = false;
  const client = await app.connect({
    ui: false,
    prompts: (message) => (prompts.push(message), { action: "accept", content: { confirm } }),
  });
  const callWithoutViews = (name, args) => app.call(name, args, client);
  const terms = { ids: [id], payer: PAYER, executionDate: getDateInDays(1) };

  expect((await callWithoutViews("trust_accounts", { ids: [id] })).failed).toBe(true);
  expect((await callWithoutViews("request_account_trust", { ids: [id] })).data.state).toBe("declined");
  expect((await callWithoutViews("request_payment_run", terms)).text).toContain("Nobody has confirmed");

  confirm = true;
  await callWithoutViews("request_account_trust", { ids: [id] });
  const { run } = (await callWithoutViews("request_payment_run", terms)).data.outcome;
  expect(prompts.at(-1)).toMatch(
    /Release 1 payment\?.*Imaginary Bicycles.*One: 119.00 EUR.*0000 05 · A-100/s,
  );

  expect((await callWithoutViews("request_run_closing", { runId: run.id, status: "paid" })).text).toContain(
    "is paid",
  );
});
