import * as fc from "fast-check";
import { expect, test } from "vitest";
import { negate, parseDecimal, sum, toCurrencyScale } from "./decimal.ts";

const formatCents = (cents) => {
  const digits = String(cents < 0n ? -cents : cents).padStart(3, "0");
  return `${cents < 0n ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
};

test.each([
  ["+0.10", "0.10"],
  ["-0.00", "0.00"],
  ["007.5", "7.5"],
  [".5", "0.5"],
  ["-12.", "-12"],
  ["1,50", null],
  ["1 000", null],
  ["1e3", null],
  ["-", null],
  ["", null],
])("parses %j as %j", (text, value) => {
  expect(parseDecimal(text)).toBe(value);
});

test("toCurrencyScale pads to the currency's decimal places and keeps further digits", () => {
  const scaled = ["JPY", "EUR", "HUF", "KWD"].map((currency) => toCurrencyScale("12", currency));

  expect(scaled).toEqual(["12", "12.00", "12.00", "12.000"]);
  expect(toCurrencyScale("0.12500", "EUR")).toBe("0.125");
  expect(toCurrencyScale(negate("0"), "EUR")).toBe("0.00");
});

test("sums agree with integer arithmetic beyond float precision", async () => {
  const amounts = fc.array(fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n }));

  await fc.assert(
    fc.property(amounts, (cents) => {
      expect(toCurrencyScale(sum(cents.map(formatCents)), "EUR")).toBe(
        formatCents(cents.reduce((a, b) => a + b, 0n)),
      );
    }),
    { seed: 1 },
  );
});
