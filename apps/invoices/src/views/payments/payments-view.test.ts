import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createIban } from "../../../test/documents.ts";
import { startApp } from "../../../test/harness.ts";
import { PAYER, getElementTexts } from "../../../test/orders.ts";
import { getControls, payBatchInView, INVOICE_BATCH } from "../../../test/pay-in-view.ts";
import { addApprovedInvoices, addPayableInvoices, releaseRun } from "../../../test/payables.ts";

async function openPayments(app, options?) {
  const host = await app.openHost(options);
  const view = await host.call("review_payments");

  return { host, view, frame: view.frame, ...getControls(view) };
}

test("twenty invoices from new suppliers go from dropped files to a SEPA file in three confirmations", async () => {
  const app = await startApp();
  const { host, view, xml } = await payBatchInView(app);

  const confirmed = (await host.toolCalls()).filter((call) => call.arguments.ticket);
  expect(confirmed.map(({ name }) => name)).toEqual(["decide_invoices", "trust_accounts", "release_run"]);

  const [payer, ...accounts] = getElementTexts(xml, "IBAN");
  const [amounts, references] = [getElementTexts(xml, "InstdAmt"), getElementTexts(xml, "Ustrd")];

  expect([payer, getElementTexts(xml, "CtrlSum")[0]]).toEqual([PAYER.account, "24990.00"]);
  expect(
    accounts.map((account, index) => `${references[index]} ${amounts[index]} ${account}`).sort(),
  ).toEqual(
    INVOICE_BATCH.map(
      ({ number, accounts }, index) => `${number} ${119 * (index + 1)}.00 ${accounts[0]}`,
    ).sort(),
  );

  const { button, text } = getControls(view);
  await button("Mark paid").click();
  await button("Mark 20 payments paid").click();

  await expect.poll(text).toContain("marked paid by tester");
  await expect
    .poll(async () => (await host.modelContext()).at(-1))
    .toMatch(/is paid: 20 payments, 24990.00 EUR/);
  expect([await host.cspViolations(), await host.requests(), await host.errors()]).toEqual([[], [], []]);
});

test("by keyboard, an invalid payer keeps the form and the selection, and only selected invoices are paid", async () => {
  const app = await startApp();
  await addPayableInvoices(app, { supplier: "Now" }, { supplier: "Later", number: "L-1" });

  const { host, view, frame, button, field, text } = await openPayments(app, { theme: "dark", width: 360 });
  const { keyboard } = host.page;

  await frame.getByRole("checkbox", { name: "Pay L-1 to Later" }).press("Space");
  expect(await view.axe()).toEqual([]);
  await button("Pay 1 of 2").press("Enter");

  await field("Payer’s name").waitFor();
  await keyboard.type(PAYER.name);
  await keyboard.press("Tab");
  await keyboard.type("DE00 1234");
  await keyboard.press("Enter");
  await frame.getByText("not a valid IBAN").waitFor();
  await keyboard.press("Escape");

  await expect.poll(() => frame.evaluate(() => document.activeElement.value)).toBe("DE00 1234");
  expect(await view.axe()).toEqual([]);
  await field("Payer’s IBAN").fill(PAYER.account);
  await keyboard.press("Enter");
  await button("Release 1 payment").press("Enter");

  await button("Download SEPA").waitFor();
  expect(await text()).toMatch(/Not downloaded.*Now/s);
  expect(await view.axe()).toEqual([]);
  expect((await app.call("review_payments")).data.payable.map(({ payee }) => payee)).toEqual(["Later"]);
});

test("a changed account is confirmed from the excluded list, which shows the previous account", async () => {
  const app = await startApp();
  await releaseRun(app, await addPayableInvoices(app, { supplier: "Mover" }));
  await addApprovedInvoices(
    app,
    { supplier: "Mover", number: "B-2", accounts: [createIban(2)] },
    { supplier: "Refund", credit: true },
  );

  const { view, button, text } = await openPayments(app);
  await button("Excluded 2").click();
  await expect
    .poll(text)
    .toMatch(/account has changed. Before.*Nobody has confirmed.*credit in your favour/s);
  expect(await view.axe()).toEqual([]);

  await button(/Review the account on B-2/).click();
  await expect.poll(text).toMatch(/0000 02.*Before, they used DE.*0000 01/s);
  await button("Confirm 1 account").click();
  await button("To pay 1").waitFor();
});

test("in a host with no download, an export for Xero states the full path of its file", async () => {
  const app = await startApp();
  await addApprovedInvoices(app, { supplier: "One" });

  const { view, frame, button, field } = await openPayments(app, { quirks: { noDownloads: true } });
  await button("Export").click();
  await button("Xero CSV").click();
  await field("Account code").fill("400");
  await field("name for 19% tax").fill("Input VAT");
  await button("Continue").click();
  await button("Export 1 bill").click();

  await frame.getByText("This host did not download").waitFor();
  expect(readFileSync(await frame.locator("code").innerText(), "utf8")).toContain(",400,Input VAT,19.00,");
  expect(await view.axe()).toEqual([]);
});

test("a run that has been stopped says why, and offers no download", async () => {
  const app = await startApp();
  const [invoice] = await addPayableInvoices(app, {});
  await releaseRun(app, [invoice]);
  await app.change("distrust_account", invoice);

  const { view, frame, button } = await openPayments(app);
  await frame.getByText(/^Runs/).click();
  await frame.getByText("Stopped", { exact: true }).waitFor();
  await button(/^Payment run for/).click();
  await frame.getByText("is no longer trusted. Cancel this run").waitFor();

  expect([await button(/^Download/).count(), await button("Cancel run").count()]).toEqual([0, 1]);
  expect(await view.axe()).toEqual([]);
});
