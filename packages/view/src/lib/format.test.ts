import { expect, test } from "vitest";
import { createFormat } from "./format.ts";

const format = createFormat("en-US", () => "Pacific/Honolulu");

test.each([
  ["12345678901234567.89", "USD", "$12,345,678,901,234,567.89"],
  ["-0.5", "EUR", "-€0.50"],
  ["1500.25", "JPY", "¥1,500.25"],
  ["12", "dollars", "12 dollars"],
])("%s %s is formatted without rounding", (amount, currency, expected) => {
  expect(format.money(amount, currency)).toBe(expected);
});

test("`date` ignores the time zone, `dateTime` applies it, and an invalid date is returned unchanged", () => {
  expect(format.date("2027-01-01")).toBe("Jan 1, 2027");
  expect(format.dateTime("2027-01-01T00:00:00Z")).toMatch(/^Dec 31, 2026, 2:00\sPM$/);
  expect(format.date("soon")).toBe("soon");
});
