import { expect, test } from "vitest";
import { createCii, createIban, createUbl } from "../../../test/documents.ts";
import { approve, getExceptions, reject, startApp, startAppWithPolicy } from "../../../test/harness.ts";

const createDatedUbl = (day, options = {}) =>
  createUbl({ number: `B-${day}`, issued: `2026-11-${day}`, ...options });

test("a totals mismatch of a few cents is a warning, and a larger one blocks", async () => {
  const app = await startApp();
  const wrong = await app.addInvoice(createDatedUbl(10, { gross: "191.00" }));

  expect(wrong).toMatchObject({ gross: "191.00", payable: "191.00" });
  expect(wrong.findings[0].message).toBe(
    "The gross amount is stated as 191.00 EUR, but net and tax come to 119.00 EUR; ask the supplier for a corrected invoice.",
  );
  expect(getExceptions(await app.addInvoice(createDatedUbl(11, { payable: "119.02" })))).toEqual([
    "warning totals_mismatch",
  ]);

  const wrongTotals = [{ payable: "129.00" }, { tax: "91.00" }, { net: "90.00" }, { lineTotal: "90.00" }];
  for (const [index, wrongTotal] of wrongTotals.entries()) {
    expect(getExceptions(await app.addInvoice(createDatedUbl(12 + index, wrongTotal)))).toContain(
      "block totals_mismatch",
    );
  }
});

test.each([
  [{ credit: true }, "-119.00", ["credit"]],
  [{ items: [["Return", "-2", "50"]] }, "-119.00", ["credit"]],
  [{ credit: true, items: [["Return", "-2", "50"]] }, "-119.00", ["negative_credit_note", "credit"]],
  [{ prepaid: "200.00" }, "-81.00", ["credit"]],
  [{ prepaid: "119.00" }, "0.00", ["already_paid"]],
  [{ means: "54", accounts: [] }, "119.00", ["already_paid"]],
  [{ means: "59", accounts: [] }, "119.00", ["direct_debit"]],
  [{ accounts: [] }, "119.00", ["no_account"]],
  [{ payee: "Some Factor" }, "119.00", ["other_payee", "first_account"]],
  [{ accounts: ["DE00000000000000000001"] }, "119.00", ["iban_invalid", "first_account"]],
])("%j owes %s, with the findings %j", async (options, amount, codes) => {
  const invoice = await (await startApp()).addInvoice(createCii({ due: "2999-01-01", ...options }));

  expect([invoice.amount, invoice.findings.map(({ code }) => code)]).toEqual([amount, codes]);
});

test("a number is a duplicate in any formatting, for the same supplier, kind and year", async () => {
  const app = await startApp();
  const first = await app.addInvoice(createUbl());
  const addAndGetExceptions = async (options) =>
    getExceptions(await app.addInvoice(createCii({ issued: "2026-01-05", ...options })));

  const [finding] = (await app.addInvoice(createCii({ number: "a 0100" }))).findings;
  expect(finding).toMatchObject({ code: "duplicate", relatedId: first.id });
  expect(await addAndGetExceptions({ taxId: null, supplier: "EXAMPLE PAPER LTD." })).toEqual([
    "block duplicate",
  ]);
  expect(await addAndGetExceptions({ taxId: "de 000 000 001", supplier: "Renamed" })).toEqual([
    "block duplicate",
  ]);
  expect(await addAndGetExceptions({ issued: "2025-12-01" })).toEqual(["warning possible_duplicate"]);
  expect(await addAndGetExceptions({ number: "A-101", issued: "2026-12-01" })).toEqual([
    "warning possible_duplicate",
  ]);
  expect(await addAndGetExceptions({ credit: true })).toEqual([]);
  expect(await addAndGetExceptions({ taxId: "DE2", supplier: "Another", accounts: [createIban(2)] })).toEqual(
    [],
  );
});

test("approving a later copy blocks the first, and a stale decision on it reports why", async () => {
  const app = await startApp();
  const [first, second] = [await app.addInvoice(createUbl()), await app.addInvoice(createCii())];

  await app.decide(approve(second, "This one is right"));

  expect(getExceptions(await app.getInvoice(first.id))).toEqual(["block duplicate"]);
  expect((await app.decide(approve(first))).text).toMatch(
    /revision 2, not 1.*Another copy .* has been approved/,
  );
  expect((await app.call("review_invoices")).data).toMatchObject({ counts: { pending: 1 }, exceptions: 1 });
});

test("a changed account blocks every invoice that names it, until a person approves one", async () => {
  const app = await startApp();
  const newAccount = { accounts: [createIban(2)] };
  await app.addInvoice(createUbl());

  const first = await app.addInvoice(createDatedUbl(10, newAccount));
  expect(first.findings[0].message).toContain(
    `${createIban(2)}, but this supplier used ${createIban(1)} before`,
  );

  await app.decide(reject(first, "Not theirs"));
  const second = await app.addInvoice(createDatedUbl(11, newAccount));
  expect(getExceptions(second)).toEqual(["block account_changed"]);

  await app.decide(approve(second, "Confirmed by phone"));
  expect(getExceptions(await app.addInvoice(createDatedUbl(12, newAccount)))).toEqual([]);
});

test("a new account is not hidden by another tax id, another name, a known account or a credit note", async () => {
  const app = await startApp();
  const newAccount = { accounts: [createIban(2)] };
  await app.addInvoice(createUbl());

  expect(
    await app.addInvoice(createDatedUbl(10, { accounts: [createIban(2), createIban(1)] })),
  ).toMatchObject({
    account: createIban(1),
    iban: createIban(2),
  });
  await app.addInvoice(createDatedUbl(11, { ...newAccount, credit: true }));
  await app.addInvoice(createDatedUbl(12, { ...newAccount, supplier: "Another", taxId: "DE9" }));

  const variants = [{}, { taxId: null }, { taxId: "DE9" }, { supplier: "Renamed" }];
  for (const [index, variant] of variants.entries()) {
    expect(
      getExceptions(await app.addInvoice(createDatedUbl(13 + index, { ...newAccount, ...variant }))),
    ).toEqual(["block account_changed"]);
  }
});

test("a rejected first invoice activates no account, and later invoices get a warning", async () => {
  const app = await startApp();
  const genuineAccount = { accounts: [createIban(2)] };
  await app.decide(reject(await app.addInvoice(createUbl()), "Forged"));

  expect(getExceptions(await app.addInvoice(createDatedUbl(10)))).toEqual(["warning account_rejected"]);

  const genuine = await app.addInvoice(createDatedUbl(11, genuineAccount));
  expect(getExceptions(genuine)).toEqual(["warning account_rejected"]);

  await app.decide(approve(genuine));
  expect(getExceptions(await app.addInvoice(createDatedUbl(12, genuineAccount)))).toEqual([]);
  expect(getExceptions(await app.addInvoice(createDatedUbl(13)))).toEqual(["block account_changed"]);
});

test("the addressee is checked against the policy or, without one, against approved invoices", async () => {
  const otherBuyer = { buyer: "Someone Else AG" };

  const app = await startApp();
  await app.decide(approve(await app.addInvoice(createUbl())));
  expect(
    getExceptions(await app.addInvoice(createDatedUbl(10, { buyer: "IMAGINARY BICYCLES GMBH" }))),
  ).toEqual([]);
  expect(getExceptions(await app.addInvoice(createDatedUbl(11, otherBuyer)))).toEqual([
    "warning wrong_addressee",
  ]);

  const appWithPolicy = await startAppWithPolicy({ buyer: { names: ["Someone Else AG"] } });
  expect(getExceptions(await appWithPolicy.addInvoice(createUbl()))).toEqual(["warning wrong_addressee"]);
  expect(getExceptions(await appWithPolicy.addInvoice(createDatedUbl(11, otherBuyer)))).toEqual([]);
});

test("an overdue invoice gets a notice and stays eligible for bulk approval", async () => {
  const app = await startApp();
  const overdue = await app.addInvoice(createUbl({ issued: "2020-01-01", due: "2020-02-01" }));

  expect(overdue.findings).toContainEqual(expect.objectContaining({ code: "overdue", severity: "notice" }));
  expect((await app.call("clean_invoices")).data.choices).toMatchObject([{ id: overdue.id }]);
});
