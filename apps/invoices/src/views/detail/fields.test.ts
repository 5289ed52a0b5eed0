import { expect, test } from "vitest";
import { getFieldError } from "./fields.ts";

test.each([
  ["supplierName", " ", "This cannot be empty."],
  ["payeeName", " ", null],
  ["payeeName", "\u200b", "This has no visible characters."],
  ["gross", "1.234,50", null],
  ["gross", "1.234", "Write it as 1234.50. For three decimals, add a zero."],
  ["gross", "1".repeat(41), "This amount is too long."],
])("the edit form validates %s %j", (field, value, expected) => {
  expect(getFieldError(field, value)).toBe(expected);
});
