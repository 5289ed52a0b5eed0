import { expect, test } from "vitest";
import { createCii, createIban, createUbl } from "../../test/documents.ts";
import { approve, getExceptions, startApp, reject } from "../../test/harness.ts";

const createLaterUbl = (day, options = {}) =>
  createUbl({ number: `B-${day}`, issued: `2026-11-${day}`, ...options });

test("an edit shows the old and new values, resets the approval, and keeps the imported fields", async () => {
  const app = await startApp();
  const invoice = await app.addInvoice(createUbl());
  await app.decide(approve(invoice));

  const request = {
    id: invoice.id,
    revision: 2,
    changes: { iban: createIban(2).toLowerCase(), dueDate: null },
  };
  const [item] = (await app.call("edit_invoice", request)).data.summary.items;

  expect(item.details.slice(1)).toEqual([
    "Due: 2026-12-31 → none",
    expect.stringMatching(/^Account: .* 01 → .* 02$/),
  ]);
  expect(item.warnings.join()).toMatch(/where the money goes.*approvals lapse/);
  expect((await app.getInvoice(invoice.id)).status).toBe("approved");

  await app.confirm("edit_invoice", request);
  const edited = await app.getInvoice(invoice.id);

  expect(edited).toMatchObject({
    status: "pending",
    revision: 3,
    account: createIban(2),
    dueDate: null,
    decision: null,
  });
  expect(getExceptions(edited)).toEqual(["warning edited"]);
  expect((await app.call("invoice_detail", { id: invoice.id })).data.edits[0].before).toBe("2026-12-31");
  expect((await app.decide(approve({ ...invoice, revision: 2 }))).text).toMatch(
    /Edited by tester.*Due: 2026-12-31 → none/,
  );
});

test("an edit reruns the checks, which can remove or add a finding", async () => {
  const app = await startApp();
  await app.addInvoice(createUbl());
  const mistyped = await app.addInvoice(createLaterUbl(10, { gross: "191.00" }));

  await app.edit(mistyped, { gross: "119.00", payable: "119.00" });
  expect(getExceptions(await app.getInvoice(mistyped.id))).toEqual(["warning edited"]);

  await app.edit(mistyped, { number: "A-100", iban: createIban(2) });
  expect(getExceptions(await app.getInvoice(mistyped.id))).toEqual([
    "block duplicate",
    "block account_changed",
    "warning edited",
  ]);

  expect((await app.edit(mistyped, { number: "A-100" })).text).toContain("has these values already");
  expect((await app.edit(mistyped, { gross: "1,50" })).text).toContain("Write an amount as 1234.50");
  expect((await app.edit(mistyped, { currency: "EUX" })).text).toBe(
    `"A-100" from "Example Paper Ltd": "EUX" is not a currency code. Use one such as EUR. Nothing was changed.`,
  );
});

test("blocking findings survive an edit, a rejection and a resubmission", async () => {
  const app = await startApp();
  await app.addInvoice(createUbl());
  const copy = await app.addInvoice(createCii({ accounts: [createIban(2)] }));
  const decideCopy = async (createDecision) =>
    app.decide(createDecision(await app.getInvoice(copy.id), "Checked"));

  const actionSequences = [
    async () => (await decideCopy(approve), app.edit(copy, { dueDate: "2027-05-01" })),
    async () => (await decideCopy(reject), app.change("resubmit", copy)),
    async () => (await app.change("void", copy, "Wrong"), app.change("resubmit", copy)),
  ];

  for (const runActions of actionSequences) {
    expect((await runActions()).failed).toBe(false);
    expect(getExceptions(await app.getInvoice(copy.id)).sort()).toEqual([
      "block account_changed",
      "block duplicate",
    ]);
  }
});

test("the model's proposals change nothing until a person applies them, here through a prompt", async () => {
  const app = await startApp();
  const [a, b] = [await app.addInvoice(createLaterUbl(10)), await app.addInvoice(createLaterUbl(11))];
  const toRevisionRef = ({ id, revision }) => ({ id, revision });

  await app.call("propose_edits", {
    edits: [a, b].map((invoice) => ({ ...toRevisionRef(invoice), changes: { dueDate: "2027-03-01" } })),
  });
  expect(await app.getInvoice(a.id)).toMatchObject({
    dueDate: "2026-12-31",
    revision: 1,
    proposed: ["dueDate"],
  });
  expect((await app.call("review_invoices", { status: "proposed" })).data.matching).toBe(2);

  let promptMessage;
  const prompts = (message) => ((promptMessage = message), { action: "accept", content: { confirm: true } });
  const client = await app.connect({ ui: false, era: "modern", prompts });

  await app.call("request_change", { action: "apply_proposal", invoices: [toRevisionRef(a)] }, client);
  await app.change("discard_proposal", b);

  expect(promptMessage).toContain("Due: 2026-12-31 → 2027-03-01");
  expect(await app.getInvoice(a.id)).toMatchObject({ dueDate: "2027-03-01", proposed: [] });
  expect(await app.getInvoice(b.id)).toMatchObject({ dueDate: "2026-12-31", proposed: [] });
});

test("comments and cost codes keep the approval, and the audit trail records the actor of each", async () => {
  const app = await startApp();
  const { id } = await app.addInvoice(createUbl());
  await app.decide(approve({ id, revision: 1 }));

  await app.call("comment_on_invoice", { id, text: "Matches the order" });
  await app.call("add_comment", { id, text: "Thanks" });
  await app.call("code_invoices", { ids: [id], costCode: "6815" });

  expect(await app.getInvoice(id)).toMatchObject({
    status: "approved",
    revision: 2,
    costCode: "6815",
    comments: [
      { actor: "app", note: "Thanks" },
      { actor: "model", note: "Matches the order" },
    ],
  });
});

test("a hold prevents approval until a person lifts it, and a void invoice cannot be edited", async () => {
  const app = await startApp();
  const invoice = await app.addInvoice(createUbl());
  await app.call("hold_invoices", { ids: [invoice.id], reason: "Goods are late" });

  expect((await app.call("clean_invoices")).data.choices).toEqual([]);
  expect((await app.decide(approve(invoice))).text).toContain('on hold for "tester" ("Goods are late")');

  await app.change("lift_hold", invoice);
  expect((await app.decide(approve(invoice))).failed).toBe(false);

  expect((await app.change("void", invoice)).text).toContain("Give a reason");
  await app.change("void", invoice, "Cancelled by the supplier");

  expect((await app.edit(invoice, { number: "X" })).text).toContain("It is void");
  expect((await app.call("review_invoices")).data.counts).toMatchObject({ approved: 0, held: 0, void: 1 });
});

test("trust in an account can be withdrawn", async () => {
  const app = await startApp();
  const invoice = await app.addInvoice(createUbl());
  await app.decide(approve(invoice));

  await app.confirm("trust_accounts", { ids: [invoice.id] });
  expect((await app.getInvoice(invoice.id)).trusted).toBe(true);

  await app.change("distrust_account", invoice);
  expect((await app.call("review_payments")).data).toMatchObject({
    payableCount: 0,
    leftOut: [{ code: "untrusted" }],
  });
});
