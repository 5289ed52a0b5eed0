import { ReadError } from "../errors.ts";
import type { Cells, ReadOptions, RecordSource } from "../model.ts";
import { counted } from "../text/messages.ts";
import { assertColumnLimit, isBlank, getUsedWidth } from "../values/cells.ts";
import { findHeader } from "./header.ts";
import { type TableShape, detectShape } from "./shape.ts";

/** The start of a table: the title rows above it, its header rows, and the index of its first data record. */
export interface TableLayout {
  shape: TableShape;
  titles: Cells[];
  header: Cells[];
  dataStart: number;
}

/** The layout of a source whose records are all data. */
export const EMPTY_LAYOUT: TableLayout = {
  shape: { left: 0, width: 0, recordLength: 0, typedColumns: new Map() },
  titles: [],
  header: [],
  dataStart: 0,
};

const SAMPLE_RECORD_COUNT = 200;

/** Includes blank rows, so that a mostly blank file is not loaded into memory. */
const MAX_SAMPLE_LENGTH = 100_000;

async function readSample(source: RecordSource, startIndex: number): Promise<Cells[]> {
  const sample: Cells[] = [];
  let nonBlankCount = 0;

  for await (const batch of source.batches()) {
    for (const cells of batch) {
      assertColumnLimit(getUsedWidth(cells));
      sample.push(cells);
      if (sample.length > startIndex && !isBlank(cells) && ++nonBlankCount === SAMPLE_RECORD_COUNT)
        return sample;
    }

    if (sample.length > MAX_SAMPLE_LENGTH) break;
  }

  if (sample.every(isBlank)) {
    const subject =
      sample.length > MAX_SAMPLE_LENGTH
        ? `the first ${counted(MAX_SAMPLE_LENGTH, "row")} are`
        : "every row is";
    throw new ReadError(`There is no table to read: ${subject} empty.`);
  }

  return sample;
}

export async function detectLayout(source: RecordSource, options: ReadOptions): Promise<TableLayout> {
  const startIndex = Math.max(0, (options.headerRow ?? 0) - 1);
  const sample = await readSample(source, startIndex);
  const shape = detectShape(sample.slice(startIndex));
  const { start, end } = findHeader(sample, shape, options);

  return {
    shape,
    titles: sample.slice(0, start).filter((cells) => !isBlank(cells)),
    header: sample.slice(start, end),
    dataStart: end,
  };
}

/** Yields the records of `source` below the header, in batches. */
export async function* readBodyBatches(source: RecordSource, layout: TableLayout): AsyncGenerator<Cells[]> {
  let skipCount = layout.dataStart;

  for await (const batch of source.batches()) {
    yield skipCount > 0 ? batch.slice(skipCount) : batch;
    skipCount -= batch.length;
  }
}

/** Paginated reports and concatenated files repeat their header. A match in a single column, or without letters, may be data. */
export function isRepeatedHeader(cells: Cells, { header, shape }: TableLayout): boolean {
  return (
    shape.width > 1 &&
    header.some(
      (line) => line.length === cells.length && line.every((name, index) => name === cells[index]),
    ) &&
    cells.some((cell) => /\p{L}/u.test(cell))
  );
}
