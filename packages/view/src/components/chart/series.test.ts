import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computeSlices } from "./pie-slices.ts";
import { getSeriesStyle } from "./series-styles.ts";
import { computeRanges, splitAtGaps } from "./series.ts";

test("stacked ranges have their values' lengths, and are contiguous from the negative sum to the positive sum", async () => {
  const property = fc.property(fc.array(fc.option(fc.integer()), { maxLength: 8 }), (values) => {
    const ranges = computeRanges([{ label: "", values }], values.length, true).map(([range]) => range);
    expect(ranges.map((range) => (range ? range.to - range.from : null))).toEqual(values);

    const intervals = ranges
      .flatMap((range) => (range ? [[range.from, range.to].sort((a, b) => a - b)] : []))
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);

    let previousEnd = values.reduce((sum, value) => sum + Math.min(0, value ?? 0), 0);
    for (const [start, end] of intervals) {
      expect(start).toBe(previousEnd);
      previousEnd = end;
    }
  });

  await fc.assert(property, { seed: 1 });
});

test("unstacked ranges start at zero, and a missing value has no range", () => {
  expect(computeRanges([{ label: "", values: [2, -3] }], 3, false)).toEqual([
    [{ from: 0, to: 2 }],
    [{ from: 0, to: -3 }],
    [undefined],
  ]);
});

test("a line breaks at a missing value", () => {
  expect(splitAtGaps([undefined, 0, 2, undefined, undefined, 3])).toEqual([[0, 2], [3]]);
});

test.each(["color", "hatchPath", "dashArray", "markerPath"])("eight series all differ in %s", (key) => {
  expect(new Set(Array.from({ length: 8 }, (_, index) => getSeriesStyle(index)[key])).size).toBe(8);
});

test("a pie merges its smallest slices", () => {
  const slices = computeSlices(
    [1, 9, 0, 8, 7, 6, 5, 4, 2, 8].map((value, index) => ({ label: `p${index}`, value })),
  );

  expect(slices.map(({ label }) => label).join()).toBe("p1,p3,p4,p5,p6,p7,p9,2 others");
  expect(slices.at(-1)).toEqual({ label: "2 others", value: 3, fraction: 0.06 });
});
