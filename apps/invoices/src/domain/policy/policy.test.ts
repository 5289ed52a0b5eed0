import { expect, test } from "vitest";
import { createUbl } from "../../../test/documents.ts";
import { approve, getExceptions, reject, startApp, startAppWithPolicy } from "../../../test/harness.ts";

const MANAGER = { name: "Manager", approvers: ["ann", "ben", "tester"] };
const FINANCE = { name: "Finance", approvers: ["ben", "cy"], needs: "all", from: { EUR: "1000" } };
const POLICY = { steps: [MANAGER, FINANCE] };

const createBill = (number, price, options = {}) =>
  createUbl({ number, rate: "0", items: [["Work", "1", price]], ...options });
const getQueue = async (app) => (await app.call("review_invoices")).data.invoices.map(({ number }) => number);

test("the absolute amount selects the steps, and a currency without a threshold gets all of them", async () => {
  const clerk = await startAppWithPolicy(POLICY);
  const countSteps = async (xml) =>
    (await clerk.call("invoice_detail", { id: (await clerk.addInvoice(xml)).id })).data.route.length;

  expect(await countSteps(createBill("1", "999.99"))).toBe(1);
  expect(await countSteps(createBill("2", "1000.00"))).toBe(2);
  expect(await countSteps(createBill("3", "1000.00", { credit: true }))).toBe(2);
  expect(await countSteps(createBill("4", "1200.00", { prepaid: "1100.00" }))).toBe(2);
  expect(await countSteps(createBill("5", "1.00", { currency: "SEK" }))).toBe(2);
});

test("steps go in order, the submitter cannot approve, and nobody fills two steps", async () => {
  const clerk = await startAppWithPolicy(POLICY);
  const [ann, ben, cy] = [await clerk.startAs("ann"), await clerk.startAs("ben"), await clerk.startAs("cy")];
  const big = await clerk.addInvoice(createBill("BIG", "5000"));
  await clerk.addInvoice(createBill("SMALL", "5"));

  expect(await Promise.all([clerk, ann, ben, cy].map(getQueue))).toEqual([
    [],
    ["BIG", "SMALL"],
    ["SMALL"],
    [],
  ]);
  expect((await clerk.decide(approve(big))).text).toContain("You submitted or edited it");
  expect((await ben.decide(approve(big))).text).toContain('It waits for "ann", at the step "Manager"');

  expect((await ann.decide(approve(big))).data.outcome.done).toBe(
    "Approved 1 invoice; 1 still waits for others",
  );
  expect((await ann.decide(approve(big))).text).toContain("nobody approves twice");

  await cy.decide(approve(big));
  expect(await clerk.getInvoice(big.id)).toMatchObject({ status: "pending", waitingFor: ["ben"] });

  await ben.decide(approve(big));
  expect(await clerk.getInvoice(big.id)).toMatchObject({ status: "approved", waitingFor: [] });
  expect((await clerk.confirm("trust_accounts", { ids: [big.id] })).text).toContain(
    "someone else must confirm",
  );
});

test("an edit starts a new round that excludes the editor, and a new policy unblocks an invoice with no approver", async () => {
  const clerk = await startAppWithPolicy(POLICY);
  const [ann, dee] = [await clerk.startAs("ann"), await clerk.startAs("dee")];
  const invoice = await clerk.addInvoice(createBill("BIG", "5000"));

  expect((await dee.decide(reject(invoice, "No"))).text).toContain("Only an approver on its route");

  await ann.decide(approve(invoice));
  await ann.edit(invoice, { dueDate: "2027-06-01" });
  expect(getExceptions(await clerk.getInvoice(invoice.id))).toEqual(["warning no_approver"]);

  clerk.setPolicy({ steps: [{ name: "Anyone", approvers: ["dee"] }] });
  expect((await dee.decide(approve(await dee.getInvoice(invoice.id)))).text).toContain("Nobody is left");

  await clerk.change("resubmit", invoice);
  await dee.decide(approve(await dee.getInvoice(invoice.id)));
  expect((await clerk.getInvoice(invoice.id)).status).toBe("approved");
});

test("a server started without --policy uses the last policy file", async () => {
  const clerk = await startAppWithPolicy(POLICY);
  await clerk.call("review_invoices");
  const appWithoutFlag = await clerk.startAs("dee", []);

  expect((await appWithoutFlag.decide(approve(await appWithoutFlag.addInvoice(createUbl())))).text).toContain(
    "You submitted",
  );
});

test("an invalid policy blocks decisions and reports its error, and invoices get a route once it is fixed", async () => {
  const clerk = await startAppWithPolicy("{");
  const invoice = await clerk.addInvoice(createUbl());

  const invalidPolicies = [
    ["{", "It is not JSON"],
    [{ step: [] }, 'Unrecognized key: "step"'],
    [{ steps: [FINANCE] }, "small invoices would have no approver"],
    [{ steps: [{ ...MANAGER, approvers: ["ben"] }, FINANCE] }, "too few approvers"],
    [{ steps: [MANAGER, { ...FINANCE, from: { EUR: "1,000" } }] }, "steps[1].from.EUR: Write an amount"],
  ];

  for (const [policy, message] of invalidPolicies) {
    clerk.setPolicy(policy);
    expect((await clerk.decide(approve(invoice))).text).toContain(message);
    expect((await clerk.call("review_invoices")).text).toContain(message);
  }

  clerk.setPolicy(`\ufeff${JSON.stringify(POLICY)}`);
  expect((await clerk.getInvoice(invoice.id)).waitingFor).toEqual(["ann", "ben"]);
});

test("without a policy one user approves, and the audit trail records that", async () => {
  const app = await startApp();
  await app.decide(approve(await app.addInvoice(createUbl())));

  const [{ detail }] = app.query("select detail from oriel_audit where action = 'approved'");
  expect(JSON.parse(detail)).toMatchObject({
    route: "single_approver",
    actor: "person",
    after: { status: "approved" },
  });
});
