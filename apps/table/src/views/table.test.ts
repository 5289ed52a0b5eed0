import { expect, test } from "vitest";
import { useTableView } from "../../test/view.ts";

const harness = useTableView();

const FREIGHT = { path: "airship-freight.csv" };

test("the user sorts, filters, searches and selects, and the model sees the result", async () => {
  const view = await harness.show(FREIGHT, { quirks: { noViewState: true } });
  await view.expectCell(0, 0, "00417");

  await view.button("Waybill").click();
  await view.button("Waybill").click();
  await view.expectCell(0, 0, "02816");

  await view.button("Filter Cargo").click();
  await view.frame.getByLabel("Tea").check();
  expect(await view.button("Cargo is Tea").count()).toBe(1);
  await view.expectSizeText("328 of 2,400 rows");

  await view.frame.getByRole("combobox", { name: "Column" }).selectOption("Charge");
  await view.frame.getByLabel("At least").pressSequentially("1000.5");
  await view.button("Charge ≥ 1,000.50").waitFor();
  await view.frame.getByLabel("Search").fill("elanport");

  const { datasetId } = view.result.structuredContent;
  const expected = await harness.app.call("table_rows", {
    datasetId,
    sort: [{ column: "Waybill", descending: true }],
    filters: [
      { column: "Cargo", oneOf: ["Tea"] },
      { column: "Charge", min: 1000.5 },
    ],
    search: "elanport",
  });

  await view.expectSizeText(`${expected.total} of 2,400 rows`);
  await view.cell(1, 0).click();
  await view.expectModelContext(`which is "${expected.rows[1][0]}"`);

  const currentView = await harness.app.call("get_table_view");
  expect(currentView.query).toBe(
    'Sorted by "Waybill" descending. Filters: "Cargo" is "Tea"; "Charge" ≥ 1000.5. Search: "elanport".',
  );
  expect(currentView).toMatchObject({
    datasetId,
    total: expected.total,
    selected: { row: expected.rows[1] },
  });
  expect(currentView.rows[0]).toEqual(expected.rows[0]);
  expect(await view.axe()).toEqual([]);
  expect(await view.height()).toBeLessThanOrEqual(500);

  await view.reload();
  await view.expectSizeText(`${expected.total} of 2,400 rows`);
  expect(await view.cell(1, 0).getAttribute("aria-selected")).toBe("true");

  await view.button("Charge ≥ 1,000.50").click();
  expect(await view.frame.getByLabel("At least").inputValue()).toBe("1000.5");
  await view.button("Cargo is Tea").click();
  expect(await view.frame.getByRole("checkbox", { name: "Tea" }).isChecked()).toBe(true);

  await view.frame.getByLabel("Search").fill("no such thing");
  await view.button("Show all rows").click();
  await view.expectSizeText("2,400 rows · 8 columns");
  expect(await view.frame.getByLabel("Search").inputValue()).toBe("");
});

test("the keyboard alone sorts, filters and reads a cell", async () => {
  const view = await harness.show({
    rows: [
      { name: "Bo", n: 2 },
      { name: "<b>Ada</b>", n: 1 },
      { name: `${"long ".repeat(200)}end`, n: 3 },
    ],
  });

  await view.expectCell(1, 0, "<b>Ada</b>");
  await view.grid.focus();
  await view.press("ArrowRight", "Enter", "Enter");
  await view.expectCell(0, 1, "3");
  expect(await view.cell(-1, 1).getAttribute("aria-sort")).toBe("descending");

  await view.press("Alt+ArrowDown", "2");
  await view.expectSizeText("2 of 3 rows");

  await view.press("Escape", "ArrowDown", "Home", "Enter");
  await expect.poll(() => view.frame.getByRole("region", { name: "Cell" }).innerText()).toMatch(/long end$/);
  expect(await view.axe()).toEqual([]);
});

test("the model opens it on two filters of one column, and each can be changed alone", async () => {
  const filters = [
    { column: "n", min: 2 },
    { column: "n", min: 4, max: 5, exclude: true },
  ];
  const rows = [1, 2, 3, 4, 5, 6].map((n) => ({ n }));
  const view = await harness.show({ rows, filters, sort: [{ column: "n", descending: true }] });

  await view.expectSizeText("3 of 6 rows");
  await view.expectCell(0, 0, "6");

  await view.button("Except where n from 4 to 5").click();
  await view.frame.getByLabel("At most").fill("6");
  await view.expectSizeText("2 of 6 rows");

  await view.select("Matching rows", "Keep");
  await view.button("n from 4 to 6").waitFor();
  await view.button("n ≥ 2").waitFor();
});

test("an export has the matching rows and the visible columns", async () => {
  const rows = [
    { name: "=1+1", note: "a", n: 1 },
    { name: "Bo", note: "b", n: 2 },
    { name: "Cy", note: "a", n: 3 },
  ];
  const view = await harness.show({ rows, filters: [{ column: "note", oneOf: ["a"] }] });

  await view.button("Columns").click();
  await view.frame.getByRole("checkbox", { name: "note" }).uncheck();
  await view.button("Sort by n").click();
  await view.button("Sort by n").click();
  await view.button("Export").click();
  await view.button("CSV").click();
  await view.frame.getByText("was offered as a download").waitFor();

  const [{ blob }] = await harness.host.downloads();
  expect(Buffer.from(blob, "base64").toString()).toBe("\ufeffname,n\r\nCy,3\r\n'=1+1,1\r\n");
  expect(await view.axe()).toEqual([]);
});

test("the view fits a phone in the dark theme and the host's locale, and fills fullscreen", async () => {
  const view = await harness.show(
    { path: "wolkenernte-export.csv" },
    { width: 360, theme: "dark", locale: "de-DE" },
  );

  await view.expectCell(0, 2, "10.01.2026");
  await view.button("Notes").click();
  await view.frame.getByText("Left out the total row").waitFor();

  expect(await view.axe()).toEqual([]);
  expect(await view.height()).toBeLessThanOrEqual(500);
  expect(await view.frame.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

  await view.button("Fullscreen").click();
  await expect.poll(() => view.frame.evaluate(() => innerHeight)).toBeGreaterThan(600);
  await expect
    .poll(() =>
      view.frame
        .locator("footer")
        .evaluate((footer) => Math.abs(innerHeight - footer.getBoundingClientRect().bottom)),
    )
    .toBeLessThan(16);
});

test("one call loads the view state, the columns and the first rows", async () => {
  const view = await harness.show({ rows: [{ word: "first" }] });
  await view.expectCell(0, 0, "first");

  const names = (await harness.host.toolCalls()).map(({ name }) => name);
  expect(names.filter((name) => /load_table_view|table_(?:columns|rows|reading)/.test(name))).toEqual([
    "load_table_view",
  ]);
});

test.each([
  ["rows", 300, "n"],
  ["columns", 900, "n".repeat(100)],
])("%s too large for that call are fetched after it", async (kind, count, prefix) => {
  const formatLine = (start) => Array.from({ length: count }, (_, index) => start + index).join() + "\n";
  const path = await harness.app.write(
    `large-${kind}.csv`,
    formatLine(prefix) + formatLine("some text ").repeat(40),
  );
  const view = await harness.show({ path });

  await view.expectCell(0, 0, "some text 0");
  await view.expectSizeText(`40 rows · ${count} columns`);
  expect((await harness.host.toolCalls()).map(({ name }) => name)).toContain(`table_${kind}`);
});

test("a table without rows shows the empty state", async () => {
  const view = await harness.show({ path: await harness.app.write("names.csv", "only,names\n") });

  await view.frame.getByText("This table has no rows.").waitFor();
  expect(await view.axe()).toEqual([]);
});

test("a rejected search shows its error, and the next search recovers", async () => {
  const view = await harness.show(FREIGHT);

  await view.frame.getByLabel("Search").fill("a b c d e f g h i");
  await expect
    .poll(() => view.frame.getByRole("alert").allInnerTexts())
    .toEqual([expect.stringContaining("at most 8 words")]);

  await view.frame.getByLabel("Search").fill("00417");
  await view.expectSizeText("1 of 2,400 rows");
});

test("a dropped result is recovered with its id, and nothing is created even if the file has changed", async () => {
  const view = await harness.show(
    { path: await harness.app.write("dropped.csv", "word\noriginal\n") },
    { quirks: { dropResult: true } },
  );
  await view.expectCell(0, 0, "original");

  const before = await harness.app.listStoredFiles();
  await harness.app.write("dropped.csv", "word\nchanged\n");
  await view.reload();
  await view.expectCell(0, 0, "original");

  const calls = await harness.host.toolCalls();
  const ids = calls.filter(({ name }) => name === "load_table_view").map((call) => call.arguments.datasetId);

  expect(new Set(ids)).toEqual(new Set([view.result.structuredContent.datasetId]));
  expect(calls.map(({ name }) => name)).not.toContain("show_table");
  expect(await harness.app.listStoredFiles()).toEqual(before);
});
