import { statSync } from "node:fs";
import path from "node:path";
import { OrielError } from "../lib/errors.ts";
import { quoted } from "../lib/quoted.ts";

/** For each path, a string that differs after the file is written, replaced or deleted. */
export type FileVersions = Record<string, string>;

/** The table stores a hash of this string for very large files, so its format is fixed. */
function getFileVersion(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });

  return JSON.stringify([file, stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs]);
}

/**
 * Captures the current version of each of `files`. Call it before the first read.
 *
 * @example
 * const versions = getFileVersions([file]);
 * const table = await parse(file).finally(() => assertFilesUnchanged(versions));
 */
export function getFileVersions(files: string[]): FileVersions {
  return Object.fromEntries(files.map((file) => [file, getFileVersion(file)]));
}

/** Throws a `conflict` error that names the first file that differs from its entry in `versions`. */
export function assertFilesUnchanged(versions: FileVersions): void {
  for (const [file, version] of Object.entries(versions)) {
    if (getFileVersion(file) === version) continue;

    throw new OrielError(
      "conflict",
      `${quoted(path.basename(file))} changed while it was being read. Try again once it is saved.`,
    );
  }
}
