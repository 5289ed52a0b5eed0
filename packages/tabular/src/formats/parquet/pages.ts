// hyparquet reads a row group's column in one piece, so its memory would grow with the group. This walks the pages.
import type { AsyncBuffer, ColumnMetaData, DecodedArray } from "hyparquet";
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { convert } from "hyparquet/src/convert.js";

export type Decoder = Parameters<typeof readPage>[2];

type Header = ReturnType<typeof parquetHeader>;

/** Enough for a header, unless its statistics quote long texts. */
const HEADER_BYTES = 16 * 1024;

/** A page that is too long to hold is decoded once for each of its parts, so their number is bounded. */
const MOST_PARTS = 8;

async function headerAt(file: AsyncBuffer, start: number, end: number): Promise<[Header, dataStart: number]> {
  for (let length = HEADER_BYTES; ; length *= 16) {
    const isAll = start + length >= end;
    const reader = { view: new DataView(await file.slice(start, isAll ? end : start + length)), offset: 0 };

    try {
      const header = parquetHeader(reader);
      if (isAll || reader.offset < length) return [header, start + reader.offset];
    } catch (error) {
      if (isAll) throw error;
    }
  }
}

export function partLength(rows: number, wanted: number): number {
  return Math.ceil(Math.max(wanted, rows / MOST_PARTS));
}

/** The values of one flat column in one row group, in parts of about `wanted` rows at most. */
export async function* partsOfChunk(
  file: AsyncBuffer,
  chunk: ColumnMetaData,
  decoder: Decoder,
  wanted: number,
): AsyncGenerator<DecodedArray> {
  // Some writers give 0 for a page that is not there.
  const starts = [chunk.dictionary_page_offset, chunk.data_page_offset]
    .map(Number)
    .filter((start) => start > 0);
  let at = Math.min(...starts);
  const end = at + Number(chunk.total_compressed_size);
  let dictionary: DecodedArray | undefined;

  while (at < end) {
    const [header, dataStart] = await headerAt(file, at, end);
    at = dataStart + header.compressed_page_size;

    const view = new DataView(await file.slice(dataStart, at));
    const decode = (): DecodedArray =>
      readPage({ view, offset: 0 }, header, decoder, dictionary, 0).data ?? [];

    if (header.type === "DICTIONARY_PAGE") {
      dictionary = convert(decode(), decoder);
      continue;
    }

    const rows = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
    const length = partLength(rows, wanted);

    if (rows <= length) yield decode();
    else for (let from = 0; from < rows; from += length) yield decode().slice(from, from + length);
  }
}
