import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { SavedFile } from "@oriel/core";
import type { Case, Session, Size } from "./case.ts";

const LISTED_FILE_COUNTS = { small: 20, large: 2000 };
const UPLOADED_BYTES = { small: 10_000, large: 5_000_000 };

/** The chunk size that views use. */
const CHUNK_BYTES = 1024 * 1024;

const getListedDirectory = (inputDirectory: string): string => path.join(inputDirectory, "listed");

export function writeListedFiles(inputDirectory: string, size: Size): void {
  for (let n = 0; n < LISTED_FILE_COUNTS[size]; n++) {
    const month = path.join(getListedDirectory(inputDirectory), `month-${n % 12}`);

    mkdirSync(month, { recursive: true });
    writeFileSync(path.join(month, `report-${n}.csv`), "a\n1\n");
  }
}

function createListCase({ inputDirectory, size }: Session): Case {
  return {
    tool: "list_files",
    iterations: 3,
    async run(timedCall) {
      assert.equal(
        (await timedCall<{ total: number }>({ folder: getListedDirectory(inputDirectory) })).total,
        LISTED_FILE_COUNTS[size],
      );
    },
  };
}

function createUploadCase({ size }: Session): Case {
  const bytes = Buffer.alloc(UPLOADED_BYTES[size], "a,b\n1,2\n");

  return {
    tool: "oriel_upload",
    iterations: 3,
    async run(timedCall) {
      let receipt: { uploadId?: string; path?: string } = {};

      for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
        const data = bytes.toString("base64", offset, offset + CHUNK_BYTES);
        const { uploadId } = receipt;

        receipt = await timedCall({ uploadId, name: "dropped.csv", size: bytes.length, offset, data });
      }

      assert.equal(receipt.path, `${receipt.uploadId}/dropped.csv`);
    },
  };
}

function createDownloadCase(exportFile: () => Promise<SavedFile>): Case {
  let saved: SavedFile | undefined;

  return {
    tool: "oriel_download",
    note: "one chunk",
    async run(timedCall, iteration) {
      const { fileId, name, path: file, bytes } = (saved ??= await exportFile());
      const offset = Math.floor(bytes / (iteration + 2));
      const chunk = Buffer.from((await timedCall<{ data: string }>({ fileId, name, offset })).data, "base64");

      assert(chunk.length > 0 && chunk.equals(readFileSync(file).subarray(offset, offset + chunk.length)));
    },
  };
}

function createRecallCase({ call }: Session, tool: string, args: object): Case {
  let originalResult: object | undefined;

  return {
    tool: "oriel_recall",
    async run(timedCall) {
      originalResult ??= await call<object>(tool, args);

      assert.deepEqual(
        (await timedCall<{ data: object }>({ tool, arguments: args, within: 60_000 })).data,
        originalResult,
      );
    },
  };
}

/**
 * Cases for the library's built-in tools. `viewCall` is a fast call of a tool with a view, whose cached result
 * `oriel_recall` returns. `exportFile` creates a file to download.
 */
export function createLibraryCases(
  session: Session,
  { viewCall, exportFile }: { viewCall: [tool: string, args: object]; exportFile: () => Promise<SavedFile> },
): Case[] {
  return [
    createListCase(session),
    createUploadCase(session),
    createDownloadCase(exportFile),
    createRecallCase(session, ...viewCall),
  ];
}
