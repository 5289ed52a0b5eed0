import { readFile } from "node:fs/promises";
import { expect, onTestFinished, test } from "vitest";
import { FIXTURE_SERVER, useFixture } from "../../test/fixture.ts";
import { useWorkbench } from "../../test/workbench.ts";
import { getAxeViolations, startServer } from "../testing/index.ts";

const { getServer } = useFixture();
const openWorkbench = useWorkbench();

const openFixtureApp = (hash = "#fixture", colorScheme = "light") =>
  openWorkbench({ apps: [{ name: "fixture", state: "ready", url: getServer().url }] }, hash, colorScheme);

test.for(["light", "dark"])(
  "one click shows a working view, and both screens pass axe (%s)",
  async (theme) => {
    const { page, getButton, waitForView, readPanel } = await openFixtureApp("", theme);

    await getButton("Try Fixture app").waitFor();
    expect(await getAxeViolations(page.mainFrame())).toEqual([]);

    await getButton("Try Fixture app").press("Enter");
    const frame = await waitForView("Hello, Ada");

    expect(await frame.evaluate(() => app.getHostContext().theme)).toBe(theme);
    expect(await readPanel("Model")).toMatch(/10 characters\s+Hello, Ada[^]*14 characters[^]*"name": "Ada"/);
    expect(await getAxeViolations(page.mainFrame())).toEqual([]);

    await page.getByRole("tab", { name: "Model" }).press("ArrowLeft");
    expect(await page.getByRole("tab", { selected: true }).innerText()).toBe("Log");

    await readPanel("JSON-RPC");
    expect(await getAxeViolations(page.mainFrame())).toEqual([]);
  },
);

test("a result's image is shown in the conversation and in the Model tab", async () => {
  const { page, callTool } = await openFixtureApp();
  const getImageWidths = () =>
    page.getByAltText("From draw").evaluateAll((images) => images.map((img) => img.naturalWidth));

  await callTool("draw");
  await expect.poll(getImageWidths).toEqual([7, 7]);
});

test("the form offers model tools only, shows errors at the field and sends typed values", async () => {
  const { page, getButton, callTool } = await openFixtureApp();
  const getField = (name) => page.getByLabel(name, { exact: true });

  await callTool("order");
  expect(await getField("Tool").innerText()).not.toContain("app_only");

  await getField("count").fill("12");
  await getField("address").fill("{ city");
  await getButton("Call tool").click();

  const invalid = page.locator('[aria-invalid="true"] + p');
  expect(await invalid.allInnerTexts()).toEqual([
    "This is required.",
    expect.stringContaining("9"),
    expect.stringContaining("This is not JSON."),
  ]);
  expect(await getField("item").evaluate((input) => input === document.activeElement)).toBe(true);
  expect(await page.getByRole("article").count()).toBe(0);
  expect(await getAxeViolations(page.mainFrame())).toEqual([]);

  await getField("item").fill("Tea");
  await getField("gift").selectOption("false");
  await getField("size").selectOption("large");
  await getField("notes").fill("Loose\nGreen");
  await getField("address").fill('{ "city": "Leeds" }');
  await getField("count").fill("2");
  await getField("count").press("Enter");

  expect(JSON.parse(await page.getByRole("tabpanel").locator("pre").nth(1).innerText())).toEqual({
    item: "Tea",
    count: 2,
    gift: false,
    size: "large",
    notes: ["Loose", "Green"],
    address: { city: "Leeds" },
  });
});

test("the theme, width and display mode controls update the host context", async () => {
  const { page, getButton, waitForView } = await openFixtureApp();
  const getRadio = (name) => page.getByRole("radio", { name });

  await getButton("Run example: name: Grace").click();
  const frame = await waitForView("Hello, Grace");
  const getHostContext = () => frame.evaluate(() => app.getHostContext());

  for (const name of ["Dark", "360", "Fullscreen"]) await getRadio(name).check();
  await expect.poll(getHostContext).toMatchObject({
    theme: "dark",
    displayMode: "fullscreen",
    containerDimensions: { width: 360, height: expect.any(Number) },
  });
  expect(await getRadio("Floating").isDisabled()).toBe(true);

  await getButton("Back to the conversation").click();
  await expect
    .poll(getHostContext)
    .toMatchObject({ displayMode: "inline", containerDimensions: { width: 360 } });
  expect(await getRadio("Inline").isChecked()).toBe(true);
});

test("a running call shows its view and its progress, and can be canceled", async () => {
  const { page, getButton, callTool, waitForView } = await openFixtureApp();

  await callTool("wait");
  const frame = await waitForView("Waiting");
  expect(await page.getByRole("progressbar").evaluate((bar) => bar.position)).toBe(0.25);

  await getButton("Cancel call").click();
  await expect
    .poll(() => frame.evaluate(() => notifications.at(-1)))
    .toEqual(["cancelled", "The user cancelled the call."]);
  await expect.poll(() => getServer().stderr()).toContain("wait was cancelled");
});

test("the inspector shows a view's events, with its ticket redacted", async () => {
  const { page, getButton, callTool, waitForView, readPanel } = await openFixtureApp();

  await callTool("eager");
  const frame = await waitForView("eager");

  await frame.addScriptTag({ content: `throw new Error("Broken view")` });
  await frame.evaluate(async () => {
    const resource = { uri: "file:///rows.csv", mimeType: "text/csv", text: "a,b" };

    await app.sendMessage({ role: "user", content: [{ type: "text", text: "<b>Why?</b>" }] });
    await app.updateModelContext({ content: [{ type: "text", text: "Row 3" }] });
    await app.callServerTool({ name: "app_only", arguments: { ticket: "secret-ticket" } });
    await app.downloadFile({ contents: [{ type: "resource", resource }] });
  });

  expect(await readPanel("Messages")).toContain("<b>Why?</b>");
  expect(await readPanel("Context")).toContain("Row 3");
  expect(await readPanel("CSP")).toContain("script-src blocked eval");
  expect(await readPanel(/^Log/)).toContain("Broken view");

  await readPanel("JSON-RPC");
  for (const row of (await page.getByRole("tabpanel").locator("summary").all()).slice(0, 10))
    await row.click();
  await expect.poll(async () => (await readPanel("JSON-RPC")).match(/\[redacted\]/g)).toHaveLength(4);
  expect(await page.content()).not.toContain("secret-ticket");

  const [download] = await Promise.all([page.waitForEvent("download"), getButton("Save file").click()]);
  expect([download.suggestedFilename(), await readFile(await download.path(), "utf8")]).toEqual([
    "rows.csv",
    "a,b",
  ]);
});

test("a crash is reported, and after a restart existing views and new tools work", async () => {
  const { page, workbench, getButton, callTool, waitForView } = await openFixtureApp();

  await getButton("Run example: name: Ada").click();
  const frame = await waitForView("Hello, Ada");

  workbench.update([{ name: "fixture", state: "failed", errorMessage: "SyntaxError in app.ts" }]);
  expect(await page.getByRole("alert").innerText()).toMatch(
    /Fixture app is not running\.\s+SyntaxError in app.ts/,
  );
  expect(await getButton("Call tool").isDisabled()).toBe(true);

  workbench.update([{ name: "fixture", state: "starting" }]);
  await page.getByText("Fixture app is starting…").waitFor();

  const restarted = await startServer(FIXTURE_SERVER, ["--extra", "added"]);
  onTestFinished(() => restarted.stop());
  workbench.update([{ name: "fixture", state: "ready", url: restarted.url }]);

  await callTool("added");
  await page.getByRole("article", { name: "Call of added" }).getByText("Extra").waitFor();
  expect(await frame.evaluate(() => app.callServerTool({ name: "added" }))).toMatchObject({
    content: [{ text: "Extra" }],
  });
});

test("a reset requires confirmation, reports a failure, and clears the conversation", async () => {
  const { page, onReset, getButton, waitForView } = await openFixtureApp();

  await getButton("Run example: name: Ada").click();
  await waitForView("Hello, Ada");

  await getButton("Reset demo data").click();
  await getButton("Keep it").click();
  expect(onReset).not.toHaveBeenCalled();

  onReset.mockRejectedValueOnce(new Error("The directory is locked."));
  await getButton("Reset demo data").click();
  await getButton("Delete demo data").click();
  expect(await page.getByRole("alert").innerText()).toBe("The reset failed: The directory is locked.");

  await getButton("Delete demo data").click();
  await expect.poll(() => page.locator("article").count()).toBe(0);
  expect(onReset).toHaveBeenCalledTimes(2);
});

test("an app's URL can be copied", async () => {
  const { page, getButton } = await openFixtureApp("");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);

  await getButton("Copy the address of Fixture app").click();
  await page.getByText("Copied", { exact: true }).waitFor();

  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(getServer().url);
});
