import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCii, createIban, createUbl } from "../../test/documents.ts";
import { approve, getExceptions, startApp, reject } from "../../test/harness.ts";

async function startWithTwoInvoices() {
  const app = await startApp();
  const a = await app.addInvoice(createUbl());
  const b = await app.addInvoice(
    createCii({ supplier: "Other", taxId: "DE2", accounts: [createIban(2)], items: [["Ink", "1", "0.10"]] }),
  );
  const dumpTables = () =>
    ["invoices", "tallies", "sightings", "oriel_audit"].map((table) => app.query(`select * from ${table}`));

  return { app, a, b, dumpTables };
}

test("the summary states the count, totals, payees and accounts, with credits totaled separately", async () => {
  const { app, a, b } = await startWithTwoInvoices();
  const credit = await app.addInvoice(createUbl({ credit: true }));
  const { data } = await app.call("decide_invoices", {
    decisions: [a, b, credit].map((invoice) => approve(invoice)),
  });

  expect(data.summary).toMatchObject({
    title: "Approve 3 invoices?",
    facts: [
      { label: "To pay", value: { amount: "119.12", currency: "EUR" } },
      { label: "Credited to you", value: { amount: "-119.00", currency: "EUR" } },
      { label: "Payees", value: "2" },
    ],
    items: [
      {
        title: "Example Paper Ltd",
        details: ["DE09 0000 0000 0000 0000 01 · A-100", expect.stringContaining("Unconfirmed account")],
      },
      { title: "Other", amount: { amount: "0.12" } },
      { details: ["Credited to you · A-100", "Credit"] },
    ],
  });
});

test("decisions are audited one by one, and survive a crash", async () => {
  const { app, a, b } = await startWithTwoInvoices();
  await app.decide(approve(a), reject(b, " Never ordered "));
  await app.restart();

  expect(await app.getInvoice(a.id)).toMatchObject({ status: "approved", decision: { by: "tester" } });
  expect(await app.getInvoice(b.id)).toMatchObject({
    status: "rejected",
    decision: { reason: "Never ordered" },
  });
  expect(
    app.query("select subject, action, user from oriel_audit where channel = 'view' and subject not null"),
  ).toEqual([
    { subject: a.id, action: "approved", user: "tester" },
    { subject: b.id, action: "rejected", user: "tester" },
  ]);
});

test("without the right ticket from a client with views, nothing changes", async () => {
  const { app, a, b, dumpTables } = await startWithTwoInvoices();
  const before = dumpTables();
  const decisions = [approve(a)];

  const { data, ticket } = await app.call("decide_invoices", { decisions });
  expect(data.state).toBe("confirm");

  const invalidCalls = [
    [{ decisions, ticket: "made-up" }],
    [{ decisions: [approve(b)], ticket }],
    [{ decisions: [approve(a), approve(b)], ticket }],
    [{ decisions: [reject(a, "No")], ticket }],
    [{ decisions }, await app.connect({ ui: false })],
    [{ decisions, ticket }, await app.connect({ ui: false })],
    [{ decisions, ticket }, await app.connect({ ui: false, era: "legacy" })],
  ];

  for (const [args, client] of invalidCalls) {
    expect(await app.call("decide_invoices", args, client)).toMatchObject({
      failed: true,
      ticket: undefined,
    });
  }
  expect(dumpTables()).toEqual(before);
});

test("a repeated commit returns the first outcome and changes nothing", async () => {
  const { app, a, dumpTables } = await startWithTwoInvoices();
  const decisions = [approve(a)];
  const { ticket } = await app.call("decide_invoices", { decisions });

  const first = await app.call("decide_invoices", { decisions, ticket });
  const after = dumpTables();

  expect(first.data.outcome.decided).toEqual([{ id: a.id, revision: 2, status: "approved" }]);
  expect(await app.call("decide_invoices", { decisions, ticket })).toEqual(first);
  expect(dumpTables()).toEqual(after);
});

test("a concurrent decision fails the whole confirmation, and the error says what changed", async () => {
  const { app, a, b, dumpTables } = await startWithTwoInvoices();
  const decisions = [approve(a), approve(b)];
  const { ticket } = await app.call("decide_invoices", { decisions });

  await app.decide(reject(b, "No"));
  const before = dumpTables();

  expect((await app.call("decide_invoices", { decisions, ticket })).text).toBe(
    '"A-100" from "Other": It has changed since it was read (revision 2, not 1). Rejected by tester ("No"). Nothing was changed.',
  );
  expect(dumpTables()).toEqual(before);
});

test("each violated rule has its own error, and a reason overrides a blocking finding", async () => {
  const { app, a, b, dumpTables } = await startWithTwoInvoices();
  const blocked = await app.addInvoice(createUbl({ number: "X", gross: "500" }));
  await app.decide(approve(b));
  const before = dumpTables();

  const cases = [
    [[approve({ ...a, revision: 0 })], /revision 1, not 0/],
    [[approve(a), reject(await app.getInvoice(b.id), "No")], /already approved/],
    [[reject(a)], /Give a reason/],
    [[reject(a, "  ")], /Give a reason/],
    [[approve(a), approve(blocked)], /only with a reason. The gross amount/],
    [[approve(a), reject(a, "No")], /listed twice/],
  ];

  for (const [decisions, expectedError] of cases)
    expect((await app.decide(...decisions)).text).toMatch(expectedError);
  expect(dumpTables()).toEqual(before);

  await app.decide(approve(blocked, "Agreed by phone"));
  expect((await app.getInvoice(blocked.id)).status).toBe("approved");
});

test("after any imports and decisions, totals are exact and no copy or new account passes as clean", async () => {
  const app = await startApp();
  const stepArbitrary = fc.oneof(
    fc.record({
      number: fc.nat(2),
      account: fc.nat(2),
      cents: fc.nat(1e6),
      currency: fc.constantFrom("EUR", "SEK"),
    }),
    fc.record({
      pick: fc.nat(),
      verdict: fc.constantFrom(approve, approve, reject),
      reason: fc.constantFrom(undefined, "Checked"),
    }),
  );
  const allInvoices = [];
  let runIndex = 0;

  const property = fc.property(fc.array(stepArbitrary, { minLength: 8, maxLength: 16 }), async (steps) => {
    const supplier = { supplier: `Supplier ${++runIndex}`, taxId: null };
    const ids = [];
    let firstAccount;
    const approvedNumbers = new Set();
    const acceptedAccounts = new Set();

    for (const [index, { number, account, cents, currency, pick, verdict, reason }] of steps.entries()) {
      if (!verdict) {
        const items = [[`Step ${index}`, "1", ((cents + 1) / 100).toFixed(2)]];
        const added = await app.addInvoice(
          createUbl({ ...supplier, number: `N${number}`, accounts: [createIban(account)], currency, items }),
        );

        ids.push(added.id);
        firstAccount ??= added.account;
      } else if (ids.length > 0) {
        const invoice = await app.getInvoice(ids[pick % ids.length]);
        const { failed } = await app.decide(verdict(invoice, reason));
        if (failed || verdict === reject) continue;

        const isNewAccount = acceptedAccounts.size > 0 && !acceptedAccounts.has(invoice.account);
        if (!reason) expect(approvedNumbers.has(invoice.number)).toBe(false);
        if (!reason && isNewAccount)
          expect(invoice.account === firstAccount || getExceptions(invoice).length > 0).toBe(true);

        approvedNumbers.add(invoice.number);
        acceptedAccounts.add(invoice.account);
      }
    }

    allInvoices.push(...(await Promise.all(ids.map(app.getInvoice))));
    const { totals } = (await app.call("review_invoices")).data;
    const toCents = ({ amount }) => BigInt(amount.replace(".", ""));

    expect(totals.reduce((count, total) => count + total.count, 0)).toBe(allInvoices.length);
    for (const total of totals) {
      const matching = allInvoices.filter(
        ({ status, currency }) => status === total.status && currency === total.currency,
      );
      expect(toCents(total)).toBe(matching.reduce((sum, member) => sum + toCents(member), 0n));
    }
  });

  await fc.assert(property, { seed: 4, numRuns: 15, endOnFailure: true });
});

test.each([true, false])(
  "without views, the prompt shows each invoice, and confirm: %s determines the outcome",
  async (confirm) => {
    const { app, a, dumpTables } = await startWithTwoInvoices();
    const changedAccount = await app.addInvoice(
      createUbl({ number: "B-7", issued: "2026-11-01", accounts: [createIban(7)] }),
    );
    const before = dumpTables();

    const promptMessages = [];
    const prompts = (message) => (promptMessages.push(message), { action: "accept", content: { confirm } });
    const client = await app.connect({ ui: false, era: "modern", prompts });
    const { data } = await app.call(
      "request_decision",
      { decisions: [approve(a), reject(changedAccount, "Forged")] },
      client,
    );

    expect(promptMessages).toEqual([
      expect.stringMatching(
        /Reject: Example Paper Ltd: 119.00 EUR.*0000 07 · B-7.*Check: The account is.*Approve: Example Paper Ltd: 119.00 EUR.*0000 01 · A-100.*Unconfirmed account/s,
      ),
    ]);
    expect(data.state).toBe(confirm ? "done" : "declined");

    if (!confirm) return expect(dumpTables()).toEqual(before);
    expect(app.query("select action from oriel_audit where channel = 'prompt' and subject not null")).toEqual(
      [{ action: "approved" }, { action: "rejected" }],
    );
  },
);
