import { expect, test } from "vitest";
import { EMPTY_FORM, toFieldInput } from "./transcription.ts";

test.each([
  ["1.234,50", "1234.50"],
  ["1,234.5", "1234.5"],
  ["-1\u202f234,50", "-1234.50"],
  ["1'234.50", "1234.50"],
  [" 12,5 ", "12.5"],
  ["1234", "1234"],
  ["1,234", "1,234"],
  ["1.234.50", "1.234.50"],
])("the typed amount %s is sent as %s", (gross, expected) => {
  expect(toFieldInput({ ...EMPTY_FORM, gross }).gross).toBe(expected);
});
