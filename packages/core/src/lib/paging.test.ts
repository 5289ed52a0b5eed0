import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS, takePage, takeWithin } from "../index.ts";

test("takeWithin takes as many items as fit, and no more", async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.jsonValue({ maxDepth: 2 })),
      fc.integer({ min: 2, max: 300 }),
      (items, maxLength) => {
        const { length } = takeWithin(items, maxLength);
        const fits = (count) => JSON.stringify(items.slice(0, count)).length <= maxLength;

        expect(fits(length)).toBe(true);
        expect(length === items.length || !fits(length + 1)).toBe(true);
      },
    ),
    { seed: 1 },
  );
});

test("pages of rows of any size stay under the limit, and hold each row once", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(40_000), { maxLength: 20 }), (sizes) => {
      const rows = sizes.map((size, index) => [index, '"'.repeat(size)]);
      const pagedRows = [];

      while (pagedRows.length < rows.length) {
        const page = takePage(rows.slice(pagedRows.length), rows.length);
        expect(JSON.stringify(page).length).toBeLessThan(LIMITS.appResult);
        pagedRows.push(...page.rows);
      }

      expect(pagedRows).toEqual(rows);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a row that exceeds the page size throws instead of returning an empty page", () => {
  expect(() => takePage(["x".repeat(LIMITS.appResult)], 1)).toThrow("One row is over the limit");
});
