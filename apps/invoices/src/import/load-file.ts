import { createHash } from "node:crypto";
import { closeSync, fstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { assertFilesUnchanged, getFileVersions, openResolvedFile, OrielError } from "@oriel/core";
import { MAX_FILE_BYTES } from "../domain/limits.ts";
import type { OriginalFile } from "../store/originals.ts";

export function loadFile(filePath: string, encoding: string | undefined): OriginalFile {
  const bytes = readWithinLimit(filePath);
  const sha256 = createHash("sha256").update(bytes).digest("hex");

  return { name: path.basename(filePath), sha256, encoding: encoding ?? null, text: null, bytes };
}

function readWithinLimit(filePath: string): Buffer {
  using cleanup = new DisposableStack();

  try {
    const versions = getFileVersions([filePath]);
    const descriptor = cleanup.adopt(openResolvedFile(filePath), closeSync);

    if (fstatSync(descriptor).size <= MAX_FILE_BYTES) {
      const bytes = readFileSync(descriptor);
      assertFilesUnchanged(versions);

      return bytes;
    }
  } catch (cause) {
    if (cause instanceof OrielError) throw cause;

    const message =
      "The file cannot be opened. Check that it is still there and that the server may read it.";
    throw new OrielError("unavailable", message, { cause });
  }

  throw new OrielError(
    "too_large",
    `The file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Split it, or ask for a smaller copy.`,
  );
}
