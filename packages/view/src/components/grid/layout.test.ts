import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findColumnAt, getRenderedColumns, computeLayout, getScrollLeftToReveal } from "./layout.ts";

test("any column can be scrolled into view, for any number of pinned columns", async () => {
  const widths = fc.array(fc.integer({ min: 48, max: 320 }), { minLength: 1, maxLength: 40 });

  const property = fc.property(
    widths,
    fc.nat(40),
    fc.integer({ min: 250, max: 1500 }),
    fc.nat(),
    (columnWidths, pinnedCount, viewportWidth, columnSeed) => {
      const layout = computeLayout(columnWidths, [], pinnedCount, viewportWidth);
      const column = columnSeed % columnWidths.length;
      const scrollLeft = getScrollLeftToReveal(layout, Math.max(0, layout.width - viewportWidth), column);
      const x = layout.edges[column] - (column < layout.pinnedCount ? 0 : scrollLeft);

      expect(x).toBeLessThan(viewportWidth);
      expect(findColumnAt(layout, scrollLeft, x)).toBe(column);
      expect(getRenderedColumns(layout, scrollLeft)).toContain(column);
    },
  );

  await fc.assert(property, { seed: 1 });
});

test("spare width is distributed, and resizing one column does not change the others", () => {
  expect(computeLayout([100, 100], [], 0, 400).edges).toEqual([0, 200, 400]);
  expect(computeLayout([100, 100], [undefined, 120], 0, 400).edges).toEqual([0, 200, 320]);
});
