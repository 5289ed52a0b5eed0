import { closeSync, createReadStream, fstatSync, openSync, readSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LimitError } from "../../errors.ts";
import { TABLE_LIMITS } from "../../model.ts";

/** A file's path, or a function that opens it. The function is called for each read, which closes the descriptor. */
type FileInput = string | (() => number);

/** A file, or its bytes. */
export type Input = FileInput | Uint8Array;

/** Small enough that a batch of rows is garbage-collected in the young generation, which is cheap. */
const CHUNK_BYTES = 96 * 1024;

function openFile(input: FileInput): number {
  return typeof input === "string" ? openSync(input, "r") : input();
}

function withDescriptor<Result>(input: FileInput, read: (descriptor: number) => Result): Result {
  const descriptor = openFile(input);

  try {
    return read(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function getInputSize(input: Input): number {
  return input instanceof Uint8Array
    ? input.length
    : withDescriptor(input, (descriptor) => fstatSync(descriptor).size);
}

/** Copies the bytes from offset `start` up to `end` into a new buffer. `end` must not exceed the size of `input`. */
export function readRange(input: Input, start: number, end: number): Uint8Array<ArrayBuffer> {
  if (input instanceof Uint8Array) return new Uint8Array(input.subarray(start, end));

  const bytes = new Uint8Array(Math.max(0, end - start));
  withDescriptor(input, (descriptor) => readSync(descriptor, bytes, 0, bytes.length, start));

  return bytes;
}

export function formatBytes(bytes: number): string {
  return bytes >= 1024 ** 3 ? `${bytes / 1024 ** 3} GB` : `${bytes / 1024 ** 2} MB`;
}

/** Returns the size of `input` without reading it. Throws a `LimitError` that ends in `hint` if it exceeds `limit` bytes. */
export function validateInputSize(
  input: Input,
  limit: number = TABLE_LIMITS.fileBytes,
  hint = "Split it.",
): number {
  const size = getInputSize(input);
  if (size > limit) throw new LimitError(`The file is past the limit of ${formatBytes(limit)}. ${hint}`);

  return size;
}

export async function readFirstBytes(input: Input, byteCount = 1024): Promise<Uint8Array> {
  return input instanceof Uint8Array
    ? input.subarray(0, byteCount)
    : buffer(createReadStream("", { fd: openFile(input), end: byteCount - 1 }));
}

function* sliceChunks(bytes: Uint8Array): Generator<Uint8Array> {
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES)
    yield bytes.subarray(offset, offset + CHUNK_BYTES);
}

export async function* readChunks(
  input: Input,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Uint8Array> {
  const size = getInputSize(input);
  const chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array> =
    input instanceof Uint8Array
      ? sliceChunks(input)
      : createReadStream("", { fd: openFile(input), highWaterMark: CHUNK_BYTES });
  let bytesRead = 0;

  for await (const chunk of chunks) {
    bytesRead += chunk.length;
    onProgress?.(Math.min(1, bytesRead / size));
    yield chunk;
  }
}
