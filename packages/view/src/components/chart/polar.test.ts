import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRadialScale, toOutlinePath } from "./polar.ts";

test("a scale with `max` has ascending ticks from zero to exactly `max`", async () => {
  await fc.assert(
    fc.property(fc.double({ min: 1e-6, max: 1e12, noNaN: true }), (max) => {
      const { ticks, normalize } = createRadialScale([], max);

      expect([normalize(ticks[0]), normalize(ticks.at(-1))]).toEqual([0, 1]);
      expect(ticks).toEqual([...new Set(ticks)].sort((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test("an outline is closed, but has no line to or from a missing vertex", () => {
  const [a, b, c, d] = [1, 2, 3, 4].map((x) => [x, 0]);

  expect(toOutlinePath([a, b, c])).toBe("M1,0L2,0L3,0L1,0");
  expect(toOutlinePath([a, undefined, c, d])).toBe("M1,0ZM3,0L4,0L1,0");
  expect(toOutlinePath([undefined, b, c, d])).toBe("M2,0L3,0L4,0");
  expect(toOutlinePath([a, b, c, undefined])).toBe("M1,0L2,0L3,0M1,0Z");
});
