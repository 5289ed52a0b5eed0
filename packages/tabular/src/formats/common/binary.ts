import { ReadError } from "../../errors.ts";
import { resolveEncoding } from "../../text/decode.ts";
import { type Input, readFirstBytes } from "./input.ts";

const SAMPLE_BYTES = 64 * 1024;

/** The control characters that are rare in text. The others are white space, delimiters and escapes. */
// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTER = /[\x00\x02-\x08\x0e-\x1a]/;

/** Keyed by the extension or top-level MIME type that `file-type` reports. */
const BINARY_DESCRIPTIONS: Record<string, string> = {
  cfb: "an XLS workbook, or one with a password. Save it as XLSX without a password, or as CSV.",
  sqlite: "an SQLite database. Export a table as CSV.",
  gz: "compressed with gzip. Unpack it first.",
  image: "a picture, whatever its name says. Use the file that the table came from.",
};

/** Throws a `ReadError` that names the file type if `input` is binary. */
export async function assertTextFile(input: Input, encoding?: string): Promise<void> {
  const sample = await readFirstBytes(input, SAMPLE_BYTES);
  const controlCount = Buffer.from(sample).toString("latin1").split(CONTROL_CHARACTER).length - 1;
  if (controlCount <= 2 + sample.length / 20 || resolveEncoding(sample, encoding).startsWith("utf-16"))
    return;

  // Signatures are checked last, because text can start with one: "BMW" matches that of a bitmap.
  const { fileTypeFromBuffer } = await import("file-type");
  const type = await fileTypeFromBuffer(sample).catch(() => undefined);

  if (!type) {
    throw new ReadError(
      'The file is not plain text. If it is UTF-16 without a byte order mark, set `encoding` to "utf-16le".',
    );
  }

  const description = BINARY_DESCRIPTIONS[type.ext] ?? BINARY_DESCRIPTIONS[type.mime.replace(/\/.*/, "")];
  throw new ReadError(`The file is ${description ?? `no table, but a .${type.ext} file (${type.mime}).`}`);
}
