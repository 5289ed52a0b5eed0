import { openResolvedFile, OrielError } from "@oriel/core/worker";
import { createReadStream, statSync } from "node:fs";
import path from "node:path";
import { MAX_FILE_BYTES } from "../limits.ts";

/** A larger chunk, once decoded, would be allocated outside V8's young generation, where collection is cheap. */
const CHUNK_BYTES = 120 * 1024;
const HEAD_BYTES = 64 * 1024;

/** A file on disk or in an archive. */
export interface FileEntry {
  /** The name, including directories. */
  name: string;
  size: number;
  /** The path on disk. Undefined for an archive member. */
  file?: string;
  chunks(): AsyncIterable<Uint8Array>;
}

export function createFileEntry(name: string, file: string): FileEntry {
  return {
    name,
    file,
    size: statSync(file).size,
    chunks: () => createReadStream("", { fd: openResolvedFile(file), highWaterMark: CHUNK_BYTES }),
  };
}

export const getExtension = (name: string): string => path.extname(name).toLowerCase();
export const getBaseName = ({ name }: FileEntry): string => path.parse(name).name;
export const formatMegabytes = (bytes: number): string => `${bytes / 1024 / 1024} MB`;

/** Throws if a file on disk exceeds `MAX_FILE_BYTES`. Archive members count against `MAX_UNZIPPED_BYTES` instead. */
export function assertFileSize({ size, file }: FileEntry): void {
  if (size <= MAX_FILE_BYTES || file === undefined) return;

  throw new OrielError(
    "too_large",
    `The file is larger than ${formatMegabytes(MAX_FILE_BYTES)}, which is the limit. Split or simplify it.`,
  );
}

/** Reads `entry` to its end, or until at least `minLength` bytes have been read. */
export async function readBytes(entry: FileEntry, minLength = Infinity): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;

  for await (const chunk of entry.chunks()) {
    chunks.push(chunk);
    if ((length += chunk.length) >= minLength) break;
  }

  return Buffer.concat(chunks);
}

/** Reads the start of `entry` without a BOM or UTF-16 zero bytes, so that ASCII patterns match in any encoding. */
export async function readHead(entry: FileEntry): Promise<string> {
  const head = (await readBytes(entry, HEAD_BYTES)).toString("latin1");

  return head.replace(/^(ï»¿|ÿþ|þÿ)/, "").replaceAll("\0", "");
}

/** Wraps `entry` so that reading it calls `onProgress` with the fraction read. */
export function trackProgress(entry: FileEntry, onProgress: (fraction: number) => void): FileEntry {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let bytesRead = 0;

    for await (const chunk of entry.chunks()) {
      yield chunk;
      onProgress((bytesRead += chunk.length) / entry.size);
    }
  }

  return { ...entry, chunks };
}
