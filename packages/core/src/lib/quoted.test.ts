import * as fc from "fast-check";
import { expect, test } from "vitest";
import { quoted } from "../index.ts";

test("any text becomes one bounded literal on one line", async () => {
  const unit = fc.constantFrom('"', "\\", "\n", "\r", "\u0085", "\u2028", "\u202e", "\u{e0041}", "😀", "a");

  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      const literal = quoted(text, 10);

      expect(literal).toMatch(/^"[ -~😀…]*"$/u);
      expect(JSON.parse(literal).length).toBeLessThanOrEqual(11);
      expect(JSON.parse(literal).isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});

test("invisible characters are escaped, so the literal parses to the exact name, except for tags", () => {
  const name = "\u200ereport\u00ad\u202e\u200b.csv";

  expect(quoted(name)).toBe(String.raw`"\u200ereport\u00ad\u202e\u200b.csv"`);
  expect(JSON.parse(quoted(name))).toBe(name);
  expect(quoted("a\u{e0041}b")).toBe('"a b"');
});
