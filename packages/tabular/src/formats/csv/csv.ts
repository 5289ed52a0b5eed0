import { ReadError } from "../../errors.ts";
import type { Cells, RecordSource, SourceOptions } from "../../model.ts";
import { decodeTextStream, resolveEncoding } from "../../text/decode.ts";
import { cite, counted } from "../../text/messages.ts";
import { assertTextFile } from "../common/binary.ts";
import { validateInputSize, readChunks, type Input, readFirstBytes } from "../common/input.ts";
import { detectDialect, NO_DELIMITER } from "./dialect.ts";
import { streamRecords } from "./records.ts";

const SAMPLE_CHARACTERS = 256 * 1024;

async function readSample(texts: AsyncIterable<string>): Promise<{ sample: string; isComplete: boolean }> {
  let sample = "";

  for await (const text of texts) {
    sample += text;
    if (sample.length > SAMPLE_CHARACTERS) return { sample, isComplete: false };
  }

  return { sample, isComplete: true };
}

/**
 * Opens `input` (a file or bytes) as CSV or TSV with any line ends. The delimiter is detected unless `options` set it.
 *
 * @example const table = await readTable(await csvSource("sales.csv"));
 */
export async function csvSource(input: Input, options: SourceOptions = {}): Promise<RecordSource> {
  if (options.delimiter !== undefined && !/^[^"\r\n\ufeff]$/.test(options.delimiter)) {
    throw new ReadError(
      `\`delimiter\` is ${cite(options.delimiter)}, but must be one character other than a quotation mark or a line end.`,
    );
  }

  validateInputSize(input);
  await assertTextFile(input, options.encoding);

  const { sample, isComplete } = await readSample(decodeTextStream(readChunks(input), options.encoding));

  const { delimiter, hasSpaceAfterDelimiter, hasSepLine } = detectDialect(
    sample,
    isComplete,
    options.delimiter,
  );
  const encoding = resolveEncoding(await readFirstBytes(input), options.encoding);
  let strayQuoteCount = 0;

  async function* batches(): AsyncGenerator<Cells[]> {
    const chunks = readChunks(input, options.onProgress);
    let shouldSkipSepLine = hasSepLine;
    strayQuoteCount = 0;

    for await (const parsed of streamRecords(decodeTextStream(chunks, options.encoding), delimiter)) {
      const { records } = parsed;
      if (shouldSkipSepLine && records.shift()) shouldSkipSepLine = false;

      strayQuoteCount += parsed.strayQuoteCount;

      yield hasSpaceAfterDelimiter
        ? records.map((cells) => cells.map((cell) => cell.replace(/^ /, "")))
        : records;
    }
  }

  function getNotes(): string[] {
    const notes = [];
    if (!options.delimiter && !hasSepLine && ![",", "\t", NO_DELIMITER].includes(delimiter)) {
      notes.push(`Split the cells at ${cite(delimiter)}. \`delimiter\` changes that.`);
    }

    if (hasSpaceAfterDelimiter) notes.push("The space after each delimiter is not part of the values.");
    if (strayQuoteCount)
      notes.push(`Kept stray quotation marks as text in ${counted(strayQuoteCount, "cell")}.`);

    return notes;
  }

  return {
    batches,
    notes: getNotes,
    found: { encoding, ...(delimiter !== NO_DELIMITER && { delimiter }) },
    // In locales with a decimal comma, spreadsheets use another delimiter.
    usualDecimalMark: delimiter === "," ? "." : undefined,
  };
}
