import { type AsyncBuffer, parquetMetadataAsync, parquetSchema } from "hyparquet";
import { ReadError } from "../../errors.ts";
import { assertColumnLimit } from "../../values/cells.ts";
import type { Cells, RecordSource, SourceOptions } from "../../model.ts";
import { cite } from "../../text/messages.ts";
import { type Input, readRange, getInputSize } from "../common/input.ts";
import { ColumnCursor, type ParquetFile } from "./columns.ts";
import { cellOf, type Leaf, leavesOf } from "./leaves.ts";

/** So many values are held at once, where the pages of all columns have more. */
const HELD_VALUES = 4_000_000;

const BATCH_VALUES = 10_000;

function unreadable(cause: unknown): ReadError {
  if (cause instanceof ReadError) return cause;

  const reason = cite(cause instanceof Error ? cause.message : String(cause), 120);
  return new ReadError(`The Parquet file is damaged, or uses what cannot be read here (${reason}).`, {
    cause,
  });
}

function bufferOf(input: Input): AsyncBuffer {
  const byteLength = getInputSize(input);

  function slice(start: number, end = byteLength): ArrayBuffer {
    if (!(start >= 0 && start <= end)) throw new Error("an offset is outside the file");

    return readRange(input, start, Math.min(end, byteLength)).buffer;
  }

  return { byteLength, slice };
}

/** Columns have their pages end at different rows, so a batch ends where the first of them does. */
async function* batchesOf(
  parquet: ParquetFile,
  leaves: Leaf[],
  { onProgress }: SourceOptions,
): AsyncGenerator<Cells[]> {
  const columns = parquet.schema.children
    .map((top) => ({ top, own: leaves.filter(({ path }) => path[0] === top.element.name) }))
    .filter(({ own }) => own.length > 0)
    .map(({ top, own }) => ({ own, cursor: new ColumnCursor(parquet, top, HELD_VALUES / leaves.length) }));

  for (let done = 0; ;) {
    let rows = Math.ceil(BATCH_VALUES / leaves.length);
    for (const { cursor } of columns) rows = Math.min(rows, await cursor.fill());
    if (rows === 0) return;

    const batch: Cells[] = [];

    for (let row = 0; row < rows; row++) {
      const cells: Cells = [];

      for (const { own, cursor } of columns) {
        const value = cursor.values[cursor.at++];
        for (const leaf of own) cells.push(cellOf(leaf, value));
      }

      batch.push(cells);
    }

    onProgress?.((done += rows) / Number(parquet.metadata.num_rows));
    yield batch;
  }
}

async function read(input: Input, options: SourceOptions): Promise<RecordSource> {
  const file = bufferOf(input);
  const metadata = await parquetMetadataAsync(file);
  const schema = parquetSchema(metadata);

  const leaves = leavesOf(schema);
  assertColumnLimit(leaves.length);

  const tops = schema.children.map(({ element }) => element.name);
  const repeated = tops.find((name, at) => tops.indexOf(name) < at);
  if (repeated !== undefined) throw new Error(`two columns are called ${repeated}`);

  return {
    async *batches() {
      try {
        if (leaves.length > 0) yield* batchesOf({ file, metadata, schema }, leaves, options);
      } catch (error) {
        throw unreadable(error);
      }
    },
    names: () => leaves.map(({ path }) => path.join(".")),
    storedAs: (column) => leaves[column]?.stored ?? {},
  };
}

/** The rows of a Parquet file. Decimals and times arrive with all their digits. */
export function parquetSource(input: Input, options: SourceOptions = {}): Promise<RecordSource> {
  return read(input, options).catch((error: unknown) => Promise.reject(unreadable(error)));
}
