import { expect, test } from "vitest";
import { useTableView } from "../../test/view.ts";

const harness = useTableView();

const SALES = [
  { day: "2026-01-05", cargo: "Tea", charge: 0.1 },
  { day: "2026-01-20", cargo: "Tea", charge: 0.2 },
  { day: "2026-03-01", cargo: "Silk", charge: 1200 },
  { day: null, cargo: "Tea", charge: null },
];

test("the summary describes each column of the matching rows, and clicking a value filters by it", async () => {
  const view = await harness.show({ title: "Summarized", rows: SALES });
  const readStatistics = async (name) =>
    (await view.frame.getByRole("article", { name }).innerText()).replace(/\s+/g, " ");

  await view.button("Summary").click();
  await expect
    .poll(() => readStatistics("charge"))
    .toContain("Min 0.1 Max 1,200.0 Mean 400.1 Median 0.2 Sum 1,200.3 Distinct 3 Empty 1");
  await expect.poll(() => readStatistics("cargo")).toContain("Tea 3 Silk 1");
  expect(await view.axe()).toEqual([]);

  await view.frame.getByLabel("Search").fill("tea");
  await expect.poll(() => readStatistics("charge")).toContain("Sum 0.3");

  await view.button("Tea 3").click();
  await view.button("cargo is Tea").waitFor();
  await view.expectCell(2, 1, "Tea");
});

test("a chart is grouped, navigated by keyboard, reported to the model and restored, and filters on selection", async () => {
  const view = await harness.show({ title: "Charted", rows: SALES });
  const plot = view.frame.getByRole("slider", { name: "Sum of charge by month of day" });

  await view.button("Chart").click();
  await view.select("Group by", "day");
  await view.select("Per", "month");
  await view.select("Measure", "Sum");
  await plot.press("Home");
  expect(await plot.getAttribute("aria-valuetext")).toBe("Jan 2026: 0.3");
  await plot.press("ArrowRight");
  expect(await plot.getAttribute("aria-valuetext")).toBe("Feb 2026: 0.0");
  await view.frame.getByText("Not drawn: 1 row with no day.").waitFor();
  expect(await view.axe()).toEqual([]);
  expect(await view.height()).toBeLessThanOrEqual(500);

  await view.expectModelContext('a line chart: Sum of "charge" by month of "day"');
  expect((await harness.app.call("get_table_view")).chart.groups[1]).toEqual(["2026-03", 1200, 1]);

  await view.reload();
  await view.select("Show as", "Table");
  await view.expectCell(1, 1, "1,200.0");
  await view.expectCell(2, 0, "(empty)");

  await view.select("Show as", "Bars");
  await plot.press("Home");
  await view.press("Enter");
  await view.expectSizeText("2 of 4 rows");
  await view.expectCell(1, 0, "Jan 20, 2026");

  // The first tap only shows the tooltip.
  await view.button("Chart").click();
  await plot.dispatchEvent("click");
  await view.frame.getByText("Jan 2026: 0.3").waitFor();
  await plot.dispatchEvent("click");
  await view.expectCell(1, 0, "Jan 20, 2026");
});
