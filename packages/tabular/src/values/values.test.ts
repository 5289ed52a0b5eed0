import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readCsv, readSource } from "../../test/read.ts";

/** Reads `columns` of cells from a source that has no default decimal separator. */
async function readColumns(columns, options = {}) {
  const records = [
    columns.map((_, index) => `c${index}`),
    ...columns[0].map((_, row) => columns.map((cells) => cells[row])),
  ];
  const table = await readSource(
    { batches: () => [records] },
    { headerRow: 1, headerLines: 1, footerRows: 0, ...options },
  );

  return { ...table, type: table.types[0], values: table.rows.map(([value]) => value) };
}

test.each([
  [["1", "-20", "0"], "integer", [1, -20, 0]],
  [["2025.0", "2026.0"], "integer", [2025, 2026]],
  [["1,234.5", "12"], "number", [1234.5, 12]],
  [["1.234,5", "1.234"], "number", [1234.5, 1234]],
  [["0,125", "1,250"], "number", [0.125, 1.25]],
  [["1\u202f234,5", "1'000"], "number", [1234.5, 1000]],
  [["12,34,567", "1,000"], "integer", [1234567, 1000]],
  [["$1,200.50", "($3.25)", "-$4", "5"], "number", [1200.5, -3.25, -4, 5]],
  [["12,50 EUR", "3,10- EUR", "−1 EUR"], "number", [12.5, -3.1, -1]],
  [["12.5%", "0", "n/a"], "number", [12.5, 0, null]],
  [["１２", "3"], "integer", [12, 3]],
  [["3 kg", "１２ kg"], "integer", [3, 12]],
  [["1.5e3", "2E-2", ".5"], "number", [1500, 0.02, 0.5]],
  [["TRUE", "false", "-"], "boolean", [true, false, null]],
  [["31/01/2026", "03/04/2026"], "date", ["2026-01-31", "2026-04-03"]],
  [["1/31/26", "3/4/99"], "date", ["2026-01-31", "1999-03-04"]],
  [["03.04.2026", "2024/2/29"], "date", ["2026-04-03", "2024-02-29"]],
  [
    ["3 March 2026", "Mar 4, 2026", "5. März 2026", "06-MAR-26"],
    "date",
    ["03", "04", "05", "06"].map((day) => `2026-03-${day}`),
  ],
  [["1/31/2026 12:05 AM", "2026-02-01"], "datetime", ["2026-01-31T00:05:00", "2026-02-01T00:00:00"]],
  [
    ["2026-01-01T00:30:00+01:00", "2026-01-01 08:00:00.25Z"],
    "datetime",
    ["2025-12-31T23:30:00.00Z", "2026-01-01T08:00:00.25Z"],
  ],
])("%j is read as %s", async (cells, type, values) => {
  expect(await readColumns([cells])).toMatchObject({ type, values });
});

test.each([
  [["12", "007"], "leading zeros"],
  [["1", "9007199254740993"], "long ids"],
  [["+4915112345678", "+15550100"], "long ids"],
  [["1,234", "2,500"], "`decimalMark`"],
  [["03/04/2026", "05/06/2026"], "`dateOrder`"],
  [["31/01/2026", "01/31/2026"], "one order"],
  [["1.5", "2,5"], "different decimal marks"],
  [["$5", "€5"], "mixes the units"],
  [["50%", "0.5"], "only some"],
  [["2026-01-01T10:00Z", "2026-01-01T10:00"], "time zone"],
  [["1", "2", "tbd"], '"tbd"'],
  [["1", "2", "2026-01-01"], '"2026-01-01"'],
  [["2026-01-01", "2026-01-02", "2026-02-30"], '"2026-02-30"'],
  [["NA", "DE", " padded "], ""],
  [["12E3", "1.2.10", "1e-999", "1980s"], ""],
])("%j is kept as text", async (cells, expectedNote) => {
  expect(await readColumns([cells])).toMatchObject({
    type: "text",
    values: cells,
    notesText: expect.stringContaining(expectedNote),
  });
});

test.each([
  [["1,234"], { decimalMark: "," }, [1.234]],
  [["1,234"], { decimalMark: "." }, [1234]],
  [["03/04/05"], { dateOrder: "mdy" }, ["2005-03-04"]],
  [["03/04/05"], { dateOrder: "ymd" }, ["2003-04-05"]],
  [["1", "TBD"], { missingValues: ["tbd"] }, [1, null]],
  [["1", "9999"], { missingValues: ["9999"] }, [1, null]],
  [["1.10"], { readAs: [{ column: "c0", as: "text" }] }, ["1.10"]],
])("%j is disambiguated by %j", async (cells, options, values) => {
  expect((await readColumns([cells], options)).values).toEqual(values);
});

test("other columns resolve an ambiguity, unless they disagree", async () => {
  expect((await readColumns([["1.234"], ["2,5"]])).values).toEqual([1234]);
  expect((await readColumns([["1.234"], ["2,5"], ["2.5"]])).values).toEqual(["1.234"]);
  expect((await readColumns([["03/04/2026"], ["12/31/2026"]])).values).toEqual(["2026-03-04"]);
});

test("the last of many values still decides the type", async () => {
  const numbers = Array.from({ length: 20_000 }, (_, index) => String(index));

  expect((await readColumns([[...numbers, "0042"]])).type).toBe("text");
  expect((await readColumns([[...numbers, "0.5"]])).type).toBe("number");
});

test("a loss of precision is reported in a note", async () => {
  expect((await readColumns([["0.30000000000000004"]])).notes).toEqual([]);
  expect((await readColumns([["0.12345678901234567891"]])).notesText).toContain("rounded");
});

test("amounts round-trip through the number format of each locale", async () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "sv-SE", "pt-BR", "nl-NL");
  const cents = fc.array(fc.integer({ min: -1e13, max: 1e13 }), { minLength: 1 });

  await fc.assert(
    fc.property(locales, cents, fc.boolean(), async (locale, centAmounts, isMoney) => {
      const amounts = centAmounts.map((cent) => cent / 100);
      const style = isMoney ? { style: "currency", currency: "EUR" } : { minimumFractionDigits: 2 };

      expect(
        (await readColumns([amounts.map((amount) => amount.toLocaleString(locale, style))])).values,
      ).toEqual(amounts);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a plain decimal parses to the same double as with `Number`", async () => {
  const decimals = fc.stringMatching(/^-?[1-9]\d{0,7}\.\d{1,9}$/);

  await fc.assert(
    fc.property(fc.array(decimals, { minLength: 10 }), async (cells) => {
      expect((await readColumns([cells], { decimalMark: "." })).values).toEqual(cells.map(Number));
    }),
    { seed: 1 },
  );
});

test.each([
  [["2026-01-01T10:00:00.25Z", "2024-02-29T10:00:00.125Z", "2026-01-01T10:00:00Z"], ".250Z .125Z .000Z"],
  [["2026-01-01T10:00:00.5", "2026-01-01 10:00:00.5", "2026-01-01"], ".5 .5 .0"],
  [["2026-01-01 10:00:00Z", "2026-01-01T10:00:00Z"], "Z Z"],
])("the ISO datetimes %j are normalized to one format", async (times, suffixes) => {
  const { rows } = await readCsv(`at,n\n${times.map((time) => `${time},1`).join("\n")}`);

  expect(rows.map(([time]) => time.replace(/^.{10}T.{8}/, "")).join(" ")).toBe(suffixes);
});

test("a decimal comma is read the same with and without a unit beside it", async () => {
  const amounts = fc.array(fc.tuple(fc.integer(), fc.constantFrom("5", "00", "25", "0625")), {
    minLength: 1,
  });

  const property = fc.property(amounts, fc.boolean(), async (parts, exactNumbers) => {
    const readWithUnit = async (unit) => {
      const records = [["n"], ...parts.map((part) => [part.join(",") + unit])];
      return (await readSource({ batches: () => [records] }, { exactNumbers, headerRow: 1, footerRows: 0 }))
        .rows;
    };

    expect(await readWithUnit("")).toEqual(await readWithUnit(" €"));
  });

  await fc.assert(property, { seed: 1 });
});
