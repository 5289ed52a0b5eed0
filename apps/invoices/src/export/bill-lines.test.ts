import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_FIELDS } from "../domain/document.ts";
import { getBillLines } from "./bill-lines.ts";

const getLines = (fields) => getBillLines({ ...DEFAULT_FIELDS, number: "A-1", currency: "EUR", ...fields });
const createTaxGroup = (rate, base, tax) => ({ rate, base, tax });

const TWO_RATES = [createTaxGroup("19.00", "100.00", "19.00"), createTaxGroup("7", "10.00", "0.70")];

test.each([
  ["a line for each rate", { taxes: TWO_RATES, net: "110.00", tax: "19.70" }, ["100 19 19%", "10 0.7 7%"]],
  ["corrected totals over the old rates", { taxes: TWO_RATES, net: "200", tax: "38" }, ["200 38 19%"]],
  ["the rate that the totals imply", { net: "33.33", tax: "6.33" }, ["33.33 6.33 19%"]],
  ["a rate in tenths", { gross: "1081.00", tax: "81.00" }, ["1000 81 8.1%"]],
  ["no rate for a mix of rates", { net: "1100.00", tax: "197.00" }, ["1100 197 null%"]],
  ["no rate where only a total is known", { payable: "50.00" }, ["50 0 null%"]],
  ["the tax between net and gross", { net: "100.00", gross: "119.00" }, ["100 19 19%"]],
  ["withholding apart", { net: "100", tax: "21", withheld: "15", gross: "106" }, ["100 21 21%", "-15 0 0%"]],
])("a bill gets %s", (_, fields, expected) => {
  expect(getLines(fields).map(({ net, tax, rate }) => `${Number(net)} ${Number(tax)} ${rate}%`)).toEqual(
    expected,
  );
});

test("for any fields, the bill lines add up to gross plus rounding", async () => {
  const amount = fc.integer({ min: -1e6, max: 1e6 }).map((cents) => (cents / 100).toFixed(2));
  const optionalAmount = fc.option(amount, { freq: 2 });
  const taxes = fc.array(
    fc.record({ rate: fc.constantFrom(null, "19"), base: optionalAmount, tax: optionalAmount }),
    {
      maxLength: 3,
    },
  );
  const fieldsArbitrary = fc.record({
    gross: amount,
    net: optionalAmount,
    tax: optionalAmount,
    rounding: optionalAmount,
    withheld: optionalAmount,
    taxes,
  });

  const sumCents = (...amounts) =>
    amounts.reduce((total, value) => total + Math.round(Number(value) * 100), 0);

  const property = fc.property(fieldsArbitrary, (fields) => {
    const amounts = getLines(fields).flatMap(({ net, tax }) => [net, tax]);
    expect(sumCents(...amounts)).toBe(sumCents(fields.gross, fields.rounding));
  });

  await fc.assert(property, { seed: 5, numRuns: 300 });
});
