import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { startWorkbench } from "../src/index.ts";
import { launchChromium } from "../src/testing/index.ts";

/** Runs a browser for one test file. Returns a function that opens a workbench for the current test. */
export function useWorkbench() {
  let browser;

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (options, hash = "", colorScheme = "light") => {
    const onReset = vi.fn(async () => {});
    const workbench = await startWorkbench({ port: 0, apps: [], onReset, ...options });
    const page = await browser.newPage({ viewport: { width: 1500, height: 900 }, colorScheme });

    onTestFinished(async () => {
      await page.close();
      await workbench.close();
    });
    await page.goto(`${workbench.url}/${hash}`);

    const getButton = (name) => page.getByRole("button", { name });

    return {
      page,
      workbench,
      onReset,
      getButton,
      async callTool(tool) {
        await page.getByLabel("Tool", { exact: true }).selectOption(tool);
        await getButton("Call tool").click();
      },
      async waitForView(text) {
        await page.locator("iframe").last().contentFrame().frameLocator("iframe").getByText(text).waitFor();
        return page.frames().findLast((frame) => frame.parentFrame()?.parentFrame());
      },
      async readPanel(name) {
        await page.getByRole("tab", { name }).click();
        return page.getByRole("tabpanel").innerText();
      },
    };
  };
}
