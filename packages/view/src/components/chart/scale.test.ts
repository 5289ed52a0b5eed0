import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computeBands, createScale } from "./scale.ts";

test("a scale covers all values with at most eight distinct ticks", async () => {
  const numbers = fc.tuple(fc.array(fc.integer(), { minLength: 1 }), fc.integer({ min: -12, max: 12 }));

  const property = fc.property(numbers, ([digits, exponent]) => {
    const values = digits.map((digit) => Number(`${digit}e${exponent}`));
    const { ticks, normalize } = createScale(values, 5);

    expect(new Set(ticks).size).toBe(ticks.length);
    expect(ticks.length).toBeLessThanOrEqual(8);
    for (const value of values) expect(Math.abs(normalize(value) - 0.5)).toBeLessThanOrEqual(0.5);
  });

  await fc.assert(property, { seed: 1 });
});

test.each([
  [
    [0, 0.3],
    [0, 0.1, 0.2, 0.3],
  ],
  [
    [0, 2],
    [0, 1, 2],
  ],
  [
    [-30, 45],
    [-40, -20, 0, 20, 40, 60],
  ],
  [[], [0, 1]],
])("%j has the ticks %j", (values, ticks) => {
  expect(createScale(values, 5).ticks).toEqual(ticks);
});

test("a gap between `place` values leaves an empty band", () => {
  const points = [10, 11, 13].map((place) => ({ label: "", values: [1], place }));

  expect(computeBands(points)).toEqual({ centers: [0.125, 0.375, 0.875], width: 0.25 });
});
