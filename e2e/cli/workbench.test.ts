import path from "node:path";
import { expect, test } from "vitest";
import { runDev } from "../support/dev.ts";
import { ROOT } from "../support/projects.ts";
import { createTempDirectory } from "../support/servers.ts";

test("the workbench opens each app with one click, and a sample invoice can be approved", async () => {
  const apps = ["invoices", "table", "map"].map((name) => path.join(ROOT, "apps", name));
  const dev = await runDev(createTempDirectory(), [...apps, "--port", "0"]);
  const goHome = () => dev.page.getByRole("link", { name: "Oriel workbench" }).click();
  const clickButton = (name) => dev.view.getByRole("button", { name, exact: true }).click();

  await dev.click("Try Invoice approval");
  await dev.view.getByRole("checkbox", { name: /^Select PM-2026-0412/ }).check();
  await clickButton("Approve 1");
  await clickButton("Approve 1 invoice");
  await dev.view.getByRole("tab", { name: "Approved 1" }).waitFor();

  await dev.page.getByRole("tab", { name: "Context" }).click();
  await expect.poll(() => dev.page.getByRole("tabpanel").first().textContent()).toContain("PM-2026-0412");

  await goHome();
  await dev.click("Try Data table");
  await dev.view.getByRole("gridcell").first().waitFor();

  await goHome();
  await dev.click("Try Map");
  await dev.view.locator("canvas").first().waitFor();

  expect(await dev.page.getByRole("tab", { name: "CSP" }).innerText()).toBe("CSP");
}, 180_000);
