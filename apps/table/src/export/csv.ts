import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { type Column, type CsvWriting, type Value, writeCsv } from "@oriel/tabular";
import { formatHeader } from "./header.ts";

const BATCH_CELL_COUNT = 2000;

function* generateChunks(columns: Column[], rows: Iterable<Value[]>, dialect: CsvWriting): Generator<string> {
  yield writeCsv([columns.map(formatHeader)], dialect);

  const batchDialect = { ...dialect, bom: false };
  const batch: Value[][] = [];

  for (const row of rows) {
    if (batch.push(row) * columns.length >= BATCH_CELL_COUNT) yield writeCsv(batch.splice(0), batchDialect);
  }

  yield writeCsv(batch, batchDialect);
}

/** Streams `rows` to the CSV file `outputPath`. `withSemicolons` also selects decimal commas. */
export async function writeCsvFile(
  outputPath: string,
  columns: Column[],
  rows: Iterable<Value[]>,
  withSemicolons: boolean,
): Promise<void> {
  const dialect: CsvWriting = withSemicolons ? { delimiter: ";", decimalMark: "," } : {};

  await pipeline(generateChunks(columns, rows, dialect), createWriteStream(outputPath, { flush: true }));
}
