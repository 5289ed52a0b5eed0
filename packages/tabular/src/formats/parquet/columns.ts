import {
  type AsyncBuffer,
  type Compressors,
  type FileMetaData,
  parquetScan,
  type SchemaTree,
} from "hyparquet";
import { compressors, decompressLz4Raw } from "hyparquet-compressors";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { partLength, partsOfChunk } from "./pages.ts";
import { PARSERS } from "./times.ts";

export interface ParquetFile {
  file: AsyncBuffer;
  metadata: FileMetaData;
  schema: SchemaTree;
}

type Parts = AsyncGenerator<ArrayLike<unknown>>;

/** The library's LZ4 fails on the empty page of a column that has only nulls. */
const CODECS: Compressors = {
  ...compressors,
  LZ4_RAW: (input, length) => (length === 0 ? new Uint8Array() : decompressLz4Raw(input, length)),
};

const DECODING = { compressors: CODECS, parsers: { ...DEFAULT_PARSERS, ...PARSERS }, utf8: false };

async function* flatParts({ file, metadata, schema }: ParquetFile, top: SchemaTree, wanted: number): Parts {
  const { element, path } = top;
  const schemaPath = [schema, top];

  for (const { columns, num_rows: rows } of metadata.row_groups) {
    const chunk = columns.find(({ meta_data }) => meta_data?.path_in_schema[0] === element.name);
    if (!chunk?.meta_data || chunk.file_path) throw new Error(`${element.name} is not in this file`);

    const { type, codec } = chunk.meta_data;
    const decoder = { ...DECODING, pathInSchema: path, element, schemaPath, type, codec };
    let left = Number(rows);
    if (left === 0) continue;

    for await (const part of partsOfChunk(file, chunk.meta_data, decoder, wanted)) {
      yield part;
      if ((left -= part.length) <= 0) break;
    }

    if (left !== 0) throw new Error(`${element.name} has not as many values as rows`);
  }
}

/** A row of a list or a struct is put together from several columns, which the library does for a range of rows. */
async function* nestedParts({ file, metadata }: ParquetFile, column: string, wanted: number): Parts {
  const scan = await parquetScan({ ...DECODING, file, metadata, columns: [column] });

  for (const group of scan.ranges) {
    const length = partLength(group.rowEnd - group.rowStart, wanted);

    for (let rowStart = group.rowStart; rowStart < group.rowEnd; rowStart += length) {
      const rowEnd = Math.min(group.rowEnd, rowStart + length);
      const part = await scan.readColumn({ column, rowStart, rowEnd });
      if (part.length !== rowEnd - rowStart) throw new Error(`${column} lacks rows`);

      yield part;
    }
  }
}

/** Reads one column at the top of the schema, and holds about `wanted` of its rows at most. */
export class ColumnCursor {
  values: ArrayLike<unknown> = [];
  /** The place in `values` of the next row. */
  at = 0;
  readonly #parts: Parts;

  constructor(parquet: ParquetFile, top: SchemaTree, wanted: number) {
    const isFlat = top.children.length === 0 && top.element.repetition_type !== "REPEATED";

    this.#parts = isFlat ? flatParts(parquet, top, wanted) : nestedParts(parquet, top.element.name, wanted);
  }

  /** How many rows are at hand, after reading on if none are. It is 0 only at the end. */
  async fill(): Promise<number> {
    while (this.at === this.values.length) {
      const next = await this.#parts.next();
      if (next.done) break;

      [this.values, this.at] = [next.value, 0];
    }

    return this.values.length - this.at;
  }
}
