import { ReadError } from "../../errors.ts";
import { assertColumnLimit } from "../../values/cells.ts";
import { type Cells, type RecordSource, type SourceOptions, TABLE_LIMITS } from "../../model.ts";
import { decodeTextStream, resolveEncoding } from "../../text/decode.ts";
import { assertTextFile } from "../common/binary.ts";
import { validateInputSize, readChunks, type Input, readFirstBytes } from "../common/input.ts";
import { type DocumentTable, parseDocument } from "./document.ts";
import { JsonFlattener } from "./flattener.ts";
import { getJsonError, createJsonError, streamItems } from "./items.ts";
import { findValueEnd, splitContainer, skipSpace, INCOMPLETE } from "./scanner.ts";

type ReadItemBatches = () => AsyncIterable<string[]> | Iterable<string[]>;

const BATCH_SIZE = 1000;

async function readText(input: Input, encoding: string | undefined, maxLength = Infinity): Promise<string> {
  let text = "";

  for await (const chunk of decodeTextStream(readChunks(input), encoding)) {
    text += chunk;
    if (text.length > maxLength) break;
  }

  return text.trimStart();
}

/** JSON Lines has a second value after the first. With only one row, just the file `name` distinguishes it from a document. */
async function detectJsonLayout(
  input: Input,
  { encoding, name = "" }: SourceOptions,
): Promise<"lines" | "array" | "object"> {
  const hasJsonLinesExtension = /\.(?:jsonl|ndjson)$/i.test(name);
  let prefix = await readText(input, encoding, 100_000);
  if (prefix.startsWith("{") && findValueEnd(prefix, 0) === INCOMPLETE) {
    prefix = await readText(input, encoding, TABLE_LIMITS.rowCharacters);
  }

  const end = findValueEnd(prefix, 0);
  if (end !== INCOMPLETE && skipSpace(prefix, end) < prefix.length) return "lines";
  if (prefix.startsWith("[")) return "array";

  return prefix.startsWith("{") && !hasJsonLinesExtension ? "object" : "lines";
}

async function readDocument(input: Input, { encoding, sheet }: SourceOptions): Promise<DocumentTable> {
  validateInputSize(input, TABLE_LIMITS.wholeFileBytes, "Save its rows as JSON Lines, or as one JSON array.");

  const json = (await readText(input, encoding)).trimEnd();
  const error =
    findValueEnd(json, 0) === INCOMPLETE ? "the file ends before its object does." : getJsonError(json);
  if (error) throw createJsonError("", error);

  return parseDocument(json, sheet);
}

function* splitIntoBatches(items: string[], onProgress: SourceOptions["onProgress"]): Generator<string[]> {
  for (let index = 0; index < items.length; index += BATCH_SIZE) {
    onProgress?.(index / items.length);
    yield items.slice(index, index + BATCH_SIZE);
  }
}

/** Object rows name their columns. Array rows are like CSV records: without `header`, the header must be detected. */
async function createSource(readItems: ReadItemBatches, header?: string): Promise<RecordSource> {
  const flattener = new JsonFlattener();
  let firstItem: string | undefined;

  for await (const batch of readItems()) if ((firstItem = batch[0])) break;
  if (firstItem === undefined) throw new ReadError("There is no table to read: the JSON has no rows.");

  const areArrays = firstItem.startsWith("[");

  function toCells(json: string): Cells {
    const parts = json.startsWith("[") ? splitContainer(json) : [json];
    assertColumnLimit(parts.length);

    return parts.map((part, index) => flattener.toCell(part, index));
  }

  return {
    async *batches() {
      for await (const batch of readItems())
        yield batch.map((json) => (areArrays ? toCells(json) : flattener.toRecord(json)));
    },
    names: areArrays ? (header === undefined ? undefined : () => toCells(header)) : () => flattener.names,
    storedAs: (column) => ({ fractions: flattener.fractionalColumns.has(column) }),
    usualDecimalMark: ".",
  };
}

/** Opens `input` as JSON Lines, one JSON array, or an array inside one JSON object. */
export async function openJsonSource(input: Input, options: SourceOptions = {}): Promise<RecordSource> {
  const { encoding, onProgress } = options;
  await assertTextFile(input, encoding);

  const layout = await detectJsonLayout(input, options);
  const found = { encoding: resolveEncoding(await readFirstBytes(input), encoding) };

  if (layout !== "object") {
    const readItems: ReadItemBatches = () =>
      streamItems(decodeTextStream(readChunks(input, onProgress), encoding), layout === "array");

    return { ...(await createSource(readItems)), found };
  }

  const { items, header, sheet, sheets, notes } = await readDocument(input, options);
  const source = await createSource(() => splitIntoBatches(items, onProgress), header);

  return { ...source, found: { ...found, sheet }, sheets, notes: () => notes };
}
