import { expect, test } from "vitest";
import { createBinning } from "../../engine/summary/intervals.ts";
import { insertEmptyGroups } from "./empty-groups.ts";

/** The labels that the server gives to the groups of `values`, as groups of one row each. */
function createGroups(interval, values) {
  const { label, sharedBy } = createBinning({ sql: "c0", type: "number" }, interval, [0, 2]);

  return values.map((value) => ({ ...label(sharedBy(value), value), rows: 1, value: 5 }));
}

test.each([
  ["minute", ["2026-01-01T23:58:00", "2026-01-01T23:59:00", "2026-01-02T00:04:00", "2026-01-02T00:05:00"]],
  ["hour", ["1969-12-31T21:30:00", "1969-12-31T22:00:00", "1970-01-01T02:00:00", "1970-01-01T03:00:00"]],
  ["day", ["2024-02-28", "2024-02-29", "2024-03-31", "2024-04-01"]],
  ["month", ["2025-11-05", "2025-12-01", "2026-02-01", "2026-03-01"]],
  ["quarter", ["2025-08-01", "2025-10-01", "2026-04-01", "2026-07-01"]],
  ["year", ["2020-05-01", "2021-01-01", "2025-01-01", "2026-01-01"]],
  ["range", [0.25, 0.35, 0.65, 0.75]],
])("a gap by %s gets zero sums at both ends, labeled as the server would", (interval, values) => {
  const [first, gapStart, gapEnd, last] = createGroups(interval, values);
  const empty = { rows: 0, value: 0 };

  expect(insertEmptyGroups({ interval, groups: [first, last] }, "sum")).toEqual([
    first,
    { ...gapStart, ...empty },
    { ...gapEnd, ...empty },
    last,
  ]);
});

test("an empty period has no mean, and adjacent periods get nothing between them", () => {
  const groups = createGroups("month", ["2026-01-01", "2026-03-01", "2026-04-01"]);

  expect(insertEmptyGroups({ interval: "month", groups }, "mean").map(({ value }) => value)).toEqual([
    5,
    null,
    5,
    5,
  ]);
});
