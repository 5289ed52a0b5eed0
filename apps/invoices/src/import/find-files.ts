import path from "node:path";
import { OrielError, type Context } from "@oriel/core";
import { MAX_FILES } from "../domain/limits.ts";
import type { FileError } from "../store/batches.ts";
import { IMPORT_EXTENSIONS } from "./extensions.ts";

/**
 * Expands `paths` to files. `explicitPaths` maps each individually named file to its path as the caller wrote it.
 * Invalid paths are returned in `fileErrors`; if no file is found, the first error is thrown.
 */
export async function findFiles(
  { files, signal }: Context,
  paths: string[],
): Promise<{ filePaths: string[]; explicitPaths: Map<string, string>; fileErrors: FileError[] }> {
  const filePaths = new Set<string>();
  const explicitPaths = new Map<string, string>();
  const failures = new Map<string, OrielError>();

  for (const inputPath of new Set(paths)) {
    signal.throwIfAborted();

    try {
      const expanded = await files.expand([inputPath], { extensions: IMPORT_EXTENSIONS, limit: MAX_FILES });
      if (expanded.length === 0)
        throw new OrielError(
          "not_found",
          "The directory contains no invoice files (XML, PDF, CSV, XLSX or scans).",
        );

      for (const file of expanded) filePaths.add(file);
      if (expanded[0] && path.basename(expanded[0]) === path.basename(inputPath))
        explicitPaths.set(expanded[0], inputPath);
    } catch (error) {
      if (!(error instanceof OrielError) || error.code === "too_large") throw error;
      failures.set(inputPath, error);
    }

    if (filePaths.size > MAX_FILES) {
      const limit = MAX_FILES.toLocaleString("en");
      throw new OrielError("too_large", `The limit is ${limit} files in one import. Import them in parts.`);
    }
  }

  const [firstFailure] = failures.values();
  if (filePaths.size === 0 && firstFailure) throw firstFailure;

  return {
    filePaths: [...filePaths],
    explicitPaths,
    fileErrors: [...failures].map(([file, { message }]) => ({ file, reason: message })),
  };
}
