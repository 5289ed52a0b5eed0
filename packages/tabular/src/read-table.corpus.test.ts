import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readFile } from "../test/read.ts";

const corpusDirectory = path.join(process.env.ORIEL_CORPUS, "tables");
const entries = JSON.parse(readFileSync(path.join(corpusDirectory, "expected.json"), "utf8"));

/** Converts `raw`, which expected.json gives as spelled in the file, to the typed value. */
function toExpectedValue(raw, column, delimiter) {
  if (column.type === "text" || !delimiter) return raw;
  if (column.type === "date") return raw.split(".").reverse().join("-");

  return Number(raw.replaceAll(",", delimiter === "," ? "" : "."));
}

test.each(entries)("$file: $note", async (entry) => {
  const file = path.join(corpusDirectory, entry.file);
  const encoding = entry.encoding === "cp1252" ? entry.encoding : undefined;
  if (encoding) await expect(readFile(file)).rejects.toThrow("`encoding`");

  const { columns, names, rows, rowCount, found } = await readFile(file, { encoding });

  expect(names).toEqual(
    entry.columns.map((name) => (entry.headerRows || !name ? expect.stringContaining(name) : name)),
  );
  expect(found).toMatchObject({ headerRow: entry.headerRecord + 1 });
  expect([found.sheet, found.delimiter]).toEqual([entry.sheet, entry.delimiter]);
  expect([rowCount, rows.length]).toEqual([entry.rowCount, entry.rowCount]);

  for (const { row, col, value } of entry.cells) {
    expect(rows[row][col]).toBe(toExpectedValue(value, columns[col], entry.delimiter));
  }

  for (const { col, sum, count } of entry.sums) {
    const values = rows.map((row) => row[col]).filter((value) => value !== null);

    expect(values).toHaveLength(count);
    expect(values.reduce((total, value) => total + value, 0)).toBeCloseTo(sum, 4);
  }
});
