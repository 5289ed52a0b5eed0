import * as fc from "fast-check";
import { expect, test } from "vitest";
import { queryRows, toTypedTable } from "./rows.ts";

test("any sort keeps each row once, with its empty cells last", async () => {
  const cell = fc.oneof(fc.double(), fc.string(), fc.boolean(), fc.bigInt(), fc.constant(null), fc.date());

  const property = fc.property(fc.array(fc.record({ a: cell })), fc.boolean(), (records, descending) => {
    const table = toTypedTable(records);
    const rows = queryRows(table, { sort: { column: "a", descending } });

    expect(rows.toSorted((a, b) => a.number - b.number)).toEqual(table.rows);
    expect(rows.map(({ values }) => Number(values[0] === null)).join("")).toMatch(/^0*1*$/);
  });

  await fc.assert(property, { seed: 1 });
});

test("values that JSON cannot represent become text, and columns come from all rows", () => {
  const { columns, rows } = toTypedTable([
    { id: 2n ** 60n, day: "2027-02-30" },
    { id: NaN, tags: [1n] },
  ]);

  expect(columns.map(({ name, type }) => `${name} ${type}`)).toEqual(["id text", "day text", "tags text"]);
  expect(rows.map(({ values }) => values)).toEqual([
    ["1152921504606846976", "2027-02-30", null],
    ["NaN", null, '["1"]'],
  ]);
});
