import { expect, test } from "vitest";
import { createParquet } from "../../../test/files.ts";
import { readFile } from "../../../test/read.ts";

const decimal = {
  type: "FIXED_LEN_BYTE_ARRAY",
  type_length: 16,
  converted_type: "DECIMAL",
  precision: 38,
  scale: 3,
};
const timestamp = (isAdjustedToUTC) => ({
  type: "INT64",
  logical_type: { type: "TIMESTAMP", unit: "MICROS", isAdjustedToUTC },
});

test.each([
  ["integers", { type: "INT64" }, [1n, null], [1, null]],
  ["long ids", { type: "INT64" }, [9007199254740993n, 1n], ["9007199254740993", "1"]],
  ["floats", { type: "FLOAT" }, [0.1, 1.234], [0.1, 1.234]],
  ["decimals", decimal, [-1234n, 5n], [-1.234, 0.005]],
  ["wide decimals", decimal, [12345678901234567890123n, 0n], ["12345678901234567890.123", "0.000"]],
  ["digits stored as text", { type: "BYTE_ARRAY", converted_type: "UTF8" }, ["1.10", "2"], ["1.10", "2"]],
  ["bytes", { type: "BYTE_ARRAY" }, [Uint8Array.of(104, 105), Uint8Array.of(255)], ["hi", "0xff"]],
  ["dates", { type: "INT32", converted_type: "DATE" }, [20484, -1], ["2026-01-31", "1969-12-31"]],
  ["local times", timestamp(false), [1n, -1n], ["1970-01-01T00:00:00.000001", "1969-12-31T23:59:59.999999"]],
  [
    "instants of older writers",
    { type: "INT64", converted_type: "TIMESTAMP_MILLIS" },
    [1500n],
    ["1970-01-01T00:00:01.5Z"],
  ],
  ["instants", timestamp(true), [0n, null], ["1970-01-01T00:00:00Z", null]],
  [
    "times of day",
    { type: "INT32", converted_type: "TIME_MILLIS" },
    [41_400_000, 1],
    ["11:30:00", "00:00:00.001"],
  ],
])("reads %s", async (_, element, stored, values) => {
  const { rows } = await readFile(createParquet([["value", stored, element]]));

  expect(rows.flat()).toEqual(values);
});

test("reads every row of columns whose pages end at different rows", async () => {
  const rows = Array.from({ length: 2500 }, (_, at) => [
    at,
    at % 7 ? `word ${at % 5}` : null,
    "x".repeat(at % 40) + "y",
  ]);
  const text = { type: "BYTE_ARRAY", converted_type: "UTF8" };
  const columns = [{ type: "INT32" }, text, text].map((type, at) => [
    `c${at}`,
    rows.map((row) => row[at]),
    type,
  ]);

  expect((await readFile(createParquet(columns, { rowGroupSize: 2300, pageSize: 2000 }))).rows).toEqual(rows);
});

test("reads every row of pages that are too long to hold", async () => {
  const numbers = Array.from({ length: 4100 }, (_, at) => at);
  const empty = numbers.map(() => null);
  const columns = Array.from({ length: 1000 }, (_, at) => [
    `c${at}`,
    at ? empty : numbers,
    { type: "INT32" },
  ]);
  const { rows } = await readFile(createParquet(columns, { rowGroupSize: 5000 }));

  expect(rows.map(([first]) => first)).toEqual(numbers);
});

test("names the cause when the file is cut off", async () => {
  const whole = createParquet([["n", [1, 2], { type: "INT32" }]]);

  await expect(readFile(whole.subarray(0, -9))).rejects.toThrow("The Parquet file is damaged");
});
