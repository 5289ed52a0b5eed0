import { openHost } from "@oriel/host/testing";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startApp } from "./app.ts";

/** Starts the app for one test file. `show` opens a table in a browser, which must report no error by the test's end. */
export function useTableView() {
  const harness = { app: undefined, host: undefined, show };

  beforeAll(async () => void (harness.app = await startApp()));
  afterAll(() => harness.app.dispose());

  afterEach(async () => {
    const { host } = harness;
    const errors = [await host.cspViolations(), await host.requests(), await host.errors()];
    await host.close();

    expect(errors).toEqual([[], [], []]);
  });

  async function show(args, options = {}) {
    const host = (harness.host = await openHost(harness.app.server.url, options));
    const view = await host.call("show_table", args);
    const { frame } = view;
    const grid = frame.getByRole("grid");
    const cell = (row, column) => frame.locator(`[data-row="${row}"][data-column="${column}"]`);
    await frame.getByLabel("Search").waitFor();

    return {
      ...view,
      grid,
      cell,
      datasetId: view.result.structuredContent.datasetId,
      button: (name) => frame.getByRole("button", { name, exact: true }),
      select: (name, option) => frame.getByRole("combobox", { name }).selectOption({ label: option }),
      expectCell: (row, column, text) => expect.poll(() => cell(row, column).allInnerTexts()).toEqual([text]),
      expectSizeText: (text) =>
        expect.poll(() => frame.locator("header [role=status]").innerText()).toBe(text),
      expectModelContext: (text) =>
        expect.poll(async () => (await host.modelContext()).at(-1)).toContain(text),
      getFirstRow: async () =>
        Number(await frame.locator("[role=row]").nth(1).getAttribute("aria-rowindex")) - 1,

      async press(...keys) {
        for (const key of keys) await host.page.keyboard.press(key);
      },
    };
  }

  return harness;
}
