import { expect, test } from "vitest";
import { FIXTURE_SERVER, useFixture } from "../../test/fixture.ts";
import { useWorkbench } from "../../test/workbench.ts";
import { getAxeViolations } from "../testing/index.ts";

const { getServer } = useFixture();
const openWorkbench = useWorkbench();
const COMMAND = { command: process.execPath, args: [FIXTURE_SERVER, "--stdio"] };

async function openDemo(target) {
  const fixture = await openWorkbench({ servers: [target], onReset: undefined });

  await fixture.getButton("Try Fixture app").click();
  return { ...fixture, frame: await fixture.waitForView("Hello, Ada") };
}

test("a server on stdio shows its view, and its calls report progress and can be canceled", async () => {
  const { page, getButton, callTool, waitForView, frame } = await openDemo(COMMAND);

  expect(await frame.evaluate(() => app.callServerTool({ name: "app_only" }))).toMatchObject({
    content: [{ text: "For the view" }],
  });
  expect(await getButton("Reset demo data").count()).toBe(0);

  await callTool("wait");
  await waitForView("Waiting");
  expect(await page.getByRole("progressbar").evaluate((bar) => bar.position)).toBe(0.25);

  await getButton("Cancel call").click();
  await page.getByText("Cancelled", { exact: true }).waitFor();
});

test.for(["relayed", "direct"])("an elicitation request is shown as a form (%s)", async (route) => {
  const apps = [{ name: "fixture", state: "ready", url: getServer().url }];
  const { page, getButton, callTool } = await openWorkbench(
    route === "direct" ? { apps } : { servers: [COMMAND] },
  );
  const getResultText = () => page.getByRole("article").last().locator("pre").innerText();

  await page.getByRole("link", { name: "Fixture app" }).click();
  await callTool("book");
  await getButton("Accept").click();

  const form = page.getByRole("form", { name: "Fixture app asks" });
  expect(await form.innerText()).toMatch(/Which seats\?[^]*This is required\./);
  expect(await getAxeViolations(page.mainFrame())).toEqual([]);

  await form.getByLabel("Deck").selectOption("Upper");
  await form.getByLabel("Meals").selectOption(["lunch", "dinner"]);
  await getButton("Accept").click();
  expect(await getResultText()).toContain('"content":{"seats":2,"deck":"u","meals":["lunch","dinner"]}');

  await callTool("book");
  await getButton("Decline").click();
  expect(await getResultText()).toContain('{"action":"decline"}');

  await callTool("book");
  await form.waitFor();
  await getButton("Cancel call").click();
  await form.waitFor({ state: "detached" });
});

test("each behavior applies to the open view", async () => {
  const { page, getButton } = await openDemo({ url: getServer().url });
  const toggle = (name) => page.getByRole("switch", { name }).click();
  const evaluateInView = (callback) => () =>
    page
      .frames()
      .findLast((frame) => frame.parentFrame()?.parentFrame())
      ?.evaluate(callback)
      .catch(() => "loading");

  await getButton("Behaviours").click();
  expect(await getAxeViolations(page.mainFrame())).toEqual([]);

  for (const name of ["Drops result data", "Opaque origin", "No downloads", "No context updates"])
    await toggle(name);
  await expect
    .poll(
      evaluateInView(() => {
        const { downloadFile, updateModelContext } = app.getHostCapabilities();
        return [origin, downloadFile, updateModelContext, Object.keys(notifications[1][1])];
      }),
    )
    .toEqual(["null", undefined, undefined, ["content"]]);

  // A connected view with no notifications must have been reloaded without a replay.
  await toggle("Replays nothing");
  await expect.poll(evaluateInView(() => notifications.length)).toBe(2);
  await toggle("Remounts");
  await expect
    .poll(evaluateInView(() => app.callServerTool({ name: "app_only" }).then(() => notifications.length)))
    .toBe(0);

  await toggle("Text only");
  expect(await page.getByRole("article").locator("pre").innerText()).toBe("Hello, Ada");
  await expect.poll(() => page.locator("iframe").count()).toBe(0);
});

test("a link from a view, or in a result's text, opens in a tab that cannot reach the workbench", async () => {
  const { page, getButton, callTool, frame } = await openDemo({ url: getServer().url });
  const url = new URL("/ping", getServer().url).href;

  async function expectIsolatedTab(control) {
    const [tab] = await Promise.all([page.context().waitForEvent("page"), control.click()]);
    await tab.waitForURL(url);
    expect(await tab.evaluate(() => opener)).toBeNull();
    await tab.close();
  }

  await frame.evaluate((url) => app.openLink({ url }), url);
  await expectIsolatedTab(getButton("Open link"));

  await callTool("book");
  await getButton("Decline").click();
  await expectIsolatedTab(page.getByRole("link", { name: url, exact: true }));
});

test("two servers' views have different origins", async () => {
  const apps = ["one", "two"].map((name) => ({ name, state: "ready", url: getServer().url }));
  const { page, getButton, waitForView } = await openWorkbench({ apps });
  const origins = [];

  for (const index of [0, 1]) {
    await page.getByRole("link", { name: "Oriel workbench" }).click();
    await getButton("Try Fixture app").nth(index).click();
    await expect.poll(() => page.locator("iframe").count()).toBe(index + 1);
    origins.push(await (await waitForView("Hello, Ada")).evaluate(() => origin));
  }

  expect(new Set(origins).size).toBe(2);
});
