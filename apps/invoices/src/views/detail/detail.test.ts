import { expect, test } from "vitest";
import { startApp, startAppWithPolicy, SAMPLE_IMPORT } from "../../../test/harness.ts";

async function openInbox(app, args = {}) {
  const host = await app.openHost();
  const view = await host.call("review_invoices", args);
  const { frame } = view;

  return {
    host,
    view,
    frame,
    keyboard: host.page.keyboard,
    button: (name) => frame.getByRole("button", { name, exact: typeof name === "string" }),
    tab: (name) => frame.getByRole("tab", { name, exact: true }),
    text: () => frame.locator("body").innerText(),
  };
}

test("by keyboard, a person searches, edits, comments on, holds and voids an invoice", async () => {
  const app = await startApp();
  await app.call("import_invoices", SAMPLE_IMPORT);
  const { host, frame, keyboard, button, tab, text } = await openInbox(app);

  await tab("Pending 20").focus();
  await keyboard.type("/moonbeam");
  await tab("Pending 1").waitFor();
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await button("Edit").waitFor();

  await keyboard.press("e");
  await frame.getByLabel("Payable").fill("1.5x");
  expect(await button("Continue").isDisabled()).toBe(true);
  await frame.getByLabel("Payable").fill("1.463,20");
  await keyboard.press("Enter");
  await expect.poll(text).toContain("Payable: 1643.20 → 1463.20");
  await button("Save the edit").click();
  await expect.poll(text).toMatch(/Payable\s+€1,463.20\s+Imported as €1,643.20/);

  await keyboard.type("cAsked for a new invoice\n");
  await expect
    .poll(text)
    .toMatch(/Comment via the app, for tester.*Asked for a new invoice.*Edited by tester/s);

  await keyboard.press("Escape");
  await keyboard.press("h");
  await frame.getByLabel("Reason").waitFor();
  await keyboard.type("Until they answer\n");
  await button("Lift hold").waitFor();
  expect(await button(/^Approve/).count()).toBe(0);

  await button("More for this invoice").press("Enter");
  await keyboard.press("End");
  await keyboard.press("Enter");
  await frame.getByLabel("Reason").waitFor();
  await keyboard.type("Replaced\n");
  await button("Void 1 invoice").click();
  await tab("Void 1").waitFor();

  await expect
    .poll(async () => (await host.modelContext()).at(-1))
    .toMatch(/voided 1 invoice.*"MB-6619".*"Replaced"/s);
  expect(await host.errors()).toEqual([]);
});

test("proposed edits show the old and new values, and are applied in one confirmation", async () => {
  const app = await startApp();
  const { invoices } = (await app.call("import_invoices", SAMPLE_IMPORT)).data;
  const edits = invoices
    .slice(0, 8)
    .map(({ id, revision }) => ({ id, revision, changes: { dueDate: "2027-06-30" } }));
  await app.call("propose_edits", { edits });

  const { frame, button, tab, text } = await openInbox(app, { status: "proposed" });
  await expect.poll(text).toMatch(/UT-5602 · Due: [\d-]+ → 2027-06-30/);

  await frame.getByRole("checkbox", { name: "All edits (8)" }).check();
  await button("Apply 8").click();
  await button("Apply the edits to 8 invoices").click();
  await tab("Edits 0").waitFor();

  expect((await app.getInvoice(edits[7].id)).dueDate).toBe("2027-06-30");
});

test("an approver sees their own queue and the route, and why they cannot approve twice", async () => {
  const steps = [
    { name: "Manager", approvers: ["ann"] },
    { name: "Finance", approvers: ["ben", "cy"], needs: "all", from: { EUR: "5000", GBP: "5000" } },
  ];
  const clerk = await startAppWithPolicy({ steps });
  await clerk.call("import_invoices", SAMPLE_IMPORT);
  const { view, frame, button, tab, text } = await openInbox(await clerk.startAs("ann"));

  await tab("For me 20").waitFor();
  await button(/UT-5602/).click();
  await button("Approve anyway").click();
  await frame.getByLabel("Reason").fill("Called them");
  await button("Continue").click();
  await expect.poll(text).toContain("it still waits at the step Finance");
  await button("Approve 1 invoice").click();
  await tab("For me 19").waitFor();

  await tab("Pending 20").click();
  await button(/UT-5602 · waits for ben, cy/).click();
  await expect.poll(text).toMatch(/Approved by ann.*Waiting for ben and cy.*nobody approves twice/s);
  expect(await view.axe()).toEqual([]);
});
