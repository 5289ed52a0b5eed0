import { expect, test } from "vitest";
import { createFormat } from "../../lib/format.ts";
import { formatChartValue, formatTicks } from "./labels.ts";

const format = createFormat("en-US", () => "UTC");

test.each([
  [[0, 1500, 3000], "0 1.5K 3K"],
  [[2020, 2021, 2022], "2,020 2,021 2,022"],
  [[0, 0.25, 0.5], "0 0.25 0.5"],
  [[1_000_000, 1_000_100], "1,000,000 1,000,100"],
  [[52.5201, 52.5202], "52.5201 52.5202"],
])("the ticks %j are formatted as %s", (ticks, expected) => {
  expect(formatTicks({ ticks }, format, (value) => formatChartValue(value, format)).join(" ")).toBe(expected);
});
