import { expect, test } from "vitest";
import { createUbl } from "../../test/documents.ts";
import { approve, startApp, reject, SAMPLE_IMPORT } from "../../test/harness.ts";

async function openSamples(options?) {
  const app = await startApp();
  const host = await app.openHost(options);
  const view = await host.call("import_invoices", SAMPLE_IMPORT);

  const button = (name) => view.frame.getByRole("button", { name, exact: typeof name === "string" });
  const tab = (name) => view.frame.getByRole("tab", { name, exact: true });
  const text = () => view.frame.locator("body").innerText();
  await button(/FCF 20977/).waitFor();

  return { app, host, view, frame: view.frame, button, tab, text, batch: view.result.structuredContent };
}

async function expectNoErrorsOrRequests(host) {
  expect([await host.cspViolations(), await host.requests(), await host.errors()]).toEqual([[], [], []]);
}

test("a person approves the clean ones and rejects one, the model reads it, and it survives a restart", async () => {
  const { app, host, frame, button, tab, text, batch } = await openSamples();

  await frame.getByRole("checkbox", { name: "All clean (17)" }).check();
  await button("Approve 17").click();
  await button("Approve 17 invoices").waitFor();
  expect(await text()).toMatch(
    /To pay\s+€[\d,.]+\s+To pay\s+£1,917.00.*Papermoon Office Supplies.*DE\d\d 0000 /s,
  );
  expect((await app.call("review_invoices")).data.counts.approved).toBe(0);

  await button("Approve 17 invoices").click();
  await tab("Approved 17").waitFor();

  await button(/FCF 20977/).click();
  await button("Reject").click();
  expect(await button("Continue").isDisabled()).toBe(true);
  await frame.getByRole("textbox", { name: "Reason" }).fill("Sent twice");
  await button("Continue").click();
  await button("Reject 1 invoice").click();
  await tab("Pending 2").waitFor();

  await expect
    .poll(async () => (await host.modelContext()).at(-1))
    .toMatch(/approved 17 invoices.*rejected "FCF 20977" from "Flying Carpet Freight".*"Sent twice"/s);
  expect(await host.messages()).toEqual([]);
  await expectNoErrorsOrRequests(host);

  await app.restart();
  const after = await app.call("review_invoices", { batchId: batch.batchId, status: "rejected" });
  expect(after.data.counts).toMatchObject({ pending: 2, approved: 17, rejected: 1 });
  expect(after.text).toContain('rejected with the reason "Sent twice"');
});

test("by keyboard alone, a changed account is compared and overridden with a reason", async () => {
  const { host, frame, button, tab, text } = await openSamples();
  const { keyboard } = host.page;
  const getFocusedText = () => frame.evaluate(() => document.activeElement.textContent);

  async function tabToAndPress(label) {
    await button(label).waitFor();
    const isFocused = () => button(label).evaluate((element) => element === document.activeElement);

    for (let tries = 0; tries < 30 && !(await isFocused()); tries++) await keyboard.press("Tab");
    await keyboard.press("Enter");
  }

  await tab("Pending 20").focus();
  await tabToAndPress(/UT-5602/);
  await expect
    .poll(text)
    .toMatch(
      /Used before\s+DE\d\d [\d ]+\s+On this invoice\s+DE\d\d .*Frame tube set.*Imported by the assistant, for tester/s,
    );

  await keyboard.press("Escape");
  await expect.poll(getFocusedText).toContain("UT-5602");

  await keyboard.press("Enter");
  await tabToAndPress("Approve anyway");
  await frame.getByRole("textbox", { name: "Reason" }).waitFor();
  await keyboard.type("Confirmed by phone\n");
  await tabToAndPress("Approve 1 invoice");
  await tab("Approved 1").waitFor();

  await expect.poll(getFocusedText).toContain("MB-6619");

  await tab("Pending 19").focus();
  await keyboard.press("ArrowRight");
  await expect.poll(text).toContain("UT-5602 · Confirmed by phone");
});

test("a stale selection changes nothing, shows the reason, and is replaced by the current state", async () => {
  const { app, frame, button, tab, text, batch } = await openSamples();

  await frame.getByRole("checkbox", { name: "All clean (17)" }).check();
  await button("Approve 17").click();
  await button("Approve 17 invoices").waitFor();

  await app.decide(reject(batch.invoices[3], "Someone was quicker"));
  await button("Approve 17 invoices").click();
  await expect.poll(text).toMatch(/Rejected by tester \("Someone was quicker"\). Nothing was changed./);

  await button("Cancel").click();
  await tab("Pending 19").waitFor();
  expect(await button("Approve").isDisabled()).toBe(true);
});

test("if the host drops the result, the view recovers the batch without a write, and shows the current state", async () => {
  const { app, host, view, tab, batch } = await openSamples({ quirks: { dropResult: true } });
  const listStoredIds = () => app.query("select id from oriel_ids order by id");
  const before = listStoredIds();

  const { data } = await app.call("oriel_recall", { tool: "import_invoices", arguments: SAMPLE_IMPORT });
  expect(data.data).toEqual(batch);

  await app.decide(approve(batch.invoices[3]));
  await view.reload();
  await tab("Pending 19").waitFor();

  const calls = await host.toolCalls();
  expect(new Set(calls.map(({ name }) => name))).toEqual(new Set(["oriel_recall", "invoice_rows"]));
  expect(calls.at(-1).arguments.batchId).toBe(batch.batchId);
  expect(before).toHaveLength(21);
  expect(listStoredIds()).toEqual(before);
  await expectNoErrorsOrRequests(host);
});

test.each([
  { theme: "light", width: 720 },
  { theme: "dark", width: 360, deviceCapabilities: { touch: true } },
])("every screen passes axe and fits a chat, with %j", async (options) => {
  const { view, frame, button } = await openSamples(options);

  async function checkScreen(landmark) {
    await landmark.waitFor();
    const { height, overflow } = await frame.evaluate(() => ({
      height: document.querySelector("main").offsetHeight,
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    }));

    expect(await view.axe()).toEqual([]);
    expect(height).toBeLessThanOrEqual(500);
    expect(overflow).toBe(0);
  }

  await frame.getByRole("checkbox", { name: "All clean (17)" }).check();
  await checkScreen(button("Approve 17"));

  await button("Approve 17").click();
  await checkScreen(button("Approve 17 invoices"));

  await button("Cancel").click();
  await button(/UT-5602/).click();
  await checkScreen(frame.getByRole("table"));

  await button("Reject").click();
  await checkScreen(button("Continue"));

  await button("Cancel").click();
  await button("More for this invoice").click();
  await checkScreen(frame.getByRole("menu"));

  await button("Edit").click();
  await checkScreen(button("Continue"));
});

test("at 360 px the tabs stay on one row: six fit, and with more the selected one is visible", async () => {
  const { app, host, frame, tab, batch } = await openSamples({ width: 360 });
  const [first, second] = batch.invoices;

  const getTabLayout = (frame) =>
    frame.getByRole("tablist").evaluate((tabList) => {
      const boxes = [...tabList.children].map((child) => child.getBoundingClientRect());
      const selected = tabList.querySelector("[aria-selected=true]").getBoundingClientRect();

      return {
        tabs: boxes.length,
        rows: new Set(boxes.map(({ top }) => top)).size,
        fits: tabList.scrollWidth === tabList.clientWidth,
        isSelectedVisible:
          selected.left >= 0 && Math.floor(selected.right) <= tabList.getBoundingClientRect().right,
      };
    });

  await app.change("void", first, "Sent twice");
  await app.call("hold_invoices", { ids: [second.id], reason: "Not delivered" });
  await tab("Approved 0").click();
  await expect
    .poll(() => getTabLayout(frame))
    .toEqual({ tabs: 6, rows: 1, fits: true, isSelectedVisible: true });

  await app.call("import_invoices", { paths: ["sample-plain-pdfs"] });
  const { id, revision } = await app.getInvoice(second.id);
  await app.call("propose_edits", { edits: [{ id, revision, changes: { number: "N-2" } }] });

  const payments = await host.call("review_payments");
  await expect
    .poll(() => getTabLayout(payments.frame))
    .toEqual({ tabs: 8, rows: 1, fits: false, isSelectedVisible: true });
  expect(await payments.axe()).toEqual([]);
});

test("fullscreen shows the whole batch, with an invoice beside it", async () => {
  const { host, view, frame, button, text } = await openSamples({ width: 1200 });

  for (const width of [360, 700, 1200]) await host.set({ width });

  await button("Fullscreen").click();
  await expect.poll(() => frame.getByRole("checkbox", { name: /^Select / }).count()).toBe(20);

  await button(/FCF 20977/).click();
  await button("Open the other invoice").click();
  await expect.poll(text).toMatch(/Moonbeam Paints.*Invoice FCF-20977/s);
  expect(await view.axe()).toEqual([]);
  await expectNoErrorsOrRequests(host);
});

test("an empty inbox, failed files, markup in a name and a lost connection are each shown as text", async () => {
  const app = await startApp();
  const host = await app.openHost();
  const createTextGetter = (view) => () => view.frame.locator("body").innerText();

  await expect.poll(createTextGetter(await host.call("review_invoices"))).toContain("No invoices yet");

  const empty = app.writeFile("empty.xml", "");
  await expect
    .poll(createTextGetter(await host.call("import_invoices", { paths: [empty] })))
    .toMatch(/Failed 1.*empty.xml/s);

  const view = await host.call("import_invoices", {
    paths: [app.writeFile("a.xml", createUbl({ supplier: "<b>Bold</b>" }))],
  });
  await expect.poll(createTextGetter(view)).toContain("<b>Bold</b>");

  await app.restart();
  await view.frame.getByRole("tab", { name: "Approved" }).click();
  await expect.poll(createTextGetter(view)).toMatch(/did not reply.*Try again/s);
});

test("a selection over the limit of one confirmation gets a plain message, and is kept", async () => {
  const app = await startApp();
  const rows = Array.from({ length: 200 }, (_, index) => `Supplier ${index},N-${index},2026-12-01,10.00,EUR`);
  const list = app.writeFile(
    "list.csv",
    ["Supplier,Invoice number,Issue date,Total,Currency", ...rows].join("\n"),
  );
  await app.call("import_invoices", { paths: [list] });
  await app.addInvoice(createUbl({ gross: "500" }));

  const { frame } = await (await app.openHost()).call("review_invoices");
  await frame.getByRole("checkbox", { name: "All clean (200)" }).check();
  await frame.getByRole("button", { name: "Approve 200" }).waitFor();
  await frame.getByRole("checkbox", { name: /^Select A-100/ }).check();
  await frame.getByRole("button", { name: "Approve 201" }).click();

  expect(await frame.getByRole("alert").innerText()).toContain("Select at most 200 invoices at a time.");
  expect(await frame.getByRole("button", { name: "Approve 201" }).isEnabled()).toBe(true);
});
