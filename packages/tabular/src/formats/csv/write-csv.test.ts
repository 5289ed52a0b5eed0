import { expect, test } from "vitest";
import { writeCsv } from "../../index.ts";

test("escapes formulas, but not negative numbers", () => {
  expect(writeCsv([["=1+1", " @x", "-12.50", -3, null, true, 'a "b"', "x;=1"]], { bom: false })).toBe(
    `'=1+1,' @x,-12.50,-3,,true,"a ""b""","x;=1"\r\n`,
  );
});

test("uses `delimiter` and `decimalMark`", () => {
  expect(writeCsv([["1.5", 1.5]], { delimiter: ";", decimalMark: "," })).toBe("\ufeff1.5;1,5\r\n");
});
