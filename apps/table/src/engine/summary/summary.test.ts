import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApp } from "../../../test/app.ts";

const orEmpty = (arbitrary) => fc.option(arbitrary, { freq: 8 });
const moment = fc
  .integer({ min: 0, max: 40_000_000 })
  .map((seconds) => new Date(Date.UTC(2025, 9, 1) + seconds * 1000).toISOString());

const ROWS = await fc.sample(
  fc.record({
    word: orEmpty(fc.constantFrom("Tea", "tea", "Silk")),
    whole: orEmpty(fc.integer({ min: -500, max: 500 })),
    tenths: orEmpty(fc.integer({ min: -11, max: 11 }).map((tenths) => tenths / 10)),
    day: orEmpty(moment.map((iso) => iso.slice(0, 10))),
    at: orEmpty(moment.map((iso) => iso.slice(0, 19))),
    flag: orEmpty(fc.boolean()),
  }),
  { seed: 3, numRuns: 80, unbiased: true },
);

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

let app;
let datasetId;

beforeAll(async () => {
  app = await startApp();
  ({ datasetId } = await app.open({ rows: ROWS }));
});

afterAll(() => app.dispose());

test.each([
  ["word"],
  ["flag"],
  ["whole"],
  ["whole", "value"],
  ["tenths"],
  ["day", "day"],
  ["day", "quarter"],
  ["at"],
  ["at", "hour"],
  ["at", "year"],
])(
  "groups by %s (%s) share out the matching rows, and each one's filter finds its own",
  async (by, interval?) => {
    const filters = [{ column: "whole", min: 400, exclude: true }];
    const grouping = { by, interval, measure: "sum", of: "whole" };
    const { groups } = await app.call("table_groups", { datasetId, grouping, filters });
    const numbers = [];

    for (const { key, end, filter, rows, value } of groups) {
      const page = await app.call("table_rows", {
        datasetId,
        filters: [...filters, { column: by, ...filter }],
      });
      const found = page.rowNumbers.map((number) => ROWS[number - 1]);

      expect([rows, value ?? 0]).toEqual([found.length, total(found.map(({ whole }) => whole))]);
      if (end !== undefined) expect(found.filter((row) => row[by] < key || row[by] >= end)).toEqual([]);
      numbers.push(...page.rowNumbers);
    }

    expect(numbers.sort((a, b) => a - b)).toEqual(
      ROWS.flatMap(({ whole }, at) => (whole >= 400 ? [] : at + 1)),
    );
  },
);

test.each(["whole", "tenths"])("the summary of %s has the figures of the matching rows", async (column) => {
  const cells = ROWS.filter(({ word }) => word?.toLowerCase() === "tea").map((row) => row[column]);
  const values = cells.filter((value) => value !== null).sort((a, b) => a - b);
  const summary = await app.call("table_summary", { datasetId, column, search: "TEA" });

  expect(summary).toMatchObject({
    rows: cells.length,
    empty: cells.length - values.length,
    distinct: new Set(values).size,
    min: values[0],
    max: values.at(-1),
    sum: expect.closeTo(total(values)),
    mean: expect.closeTo(total(values) / values.length),
    median: expect.closeTo((values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2),
  });

  const { groups } = await app.call("table_groups", { datasetId, grouping: { by: column }, search: "TEA" });
  expect(summary.groups).toEqual(groups.filter(({ key }) => key !== null));
});

test.each(Object.keys(ROWS[0]))("the summary of %s is empty when no row matches", async (column) => {
  expect(await app.call("table_summary", { datasetId, column, search: "absent" })).toMatchObject({
    rows: 0,
    empty: 0,
    groups: [],
  });
});

test.each([700, 12_000])("of %i groups the largest come back, with the count of all", async (length) => {
  const rows = Array.from({ length }, (_, at) => ({ id: `id ${at}`, size: at }));
  const table = await app.open({ rows });
  const grouping = { by: "id", measure: "max", of: "size" };
  const { groups, groupCount } = await app.call("table_groups", { datasetId: table.datasetId, grouping });

  expect([groups.length, groupCount, groups[0].key]).toEqual([500, length, `id ${length - 1}`]);
});

test("very long texts are counted, and told apart by their ends", async () => {
  const rows = ["a", "b", "a", "a"].map((end) => ({ text: "long ".repeat(300) + end }));
  const table = await app.open({ rows });
  const { groups } = await app.call("table_summary", { datasetId: table.datasetId, column: "text" });

  expect(groups.map((group) => group.rows)).toEqual([3, 1]);
});

test.each([
  [{ by: "word", interval: "month" }, "no months to group by"],
  [{ by: "word", measure: "sum" }, "Name the column"],
  [{ by: "word", measure: "mean", of: "day" }, "only numbers have a mean"],
])("%j is refused", async (grouping, message) => {
  await expect(app.call("table_groups", { datasetId, grouping })).rejects.toThrow(message);
});
