import { lstat } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import type { Context } from "../app/context.ts";
import { tool, type Tool } from "../app/tool.ts";
import { takeWithin } from "../lib/paging.ts";
import { quoted } from "../lib/quoted.ts";
import { MAX_PATH_LENGTH } from "./allowed-directories.ts";
import { hasExtension } from "./files.ts";

/** Bounds the duration of a call when a whole home directory is allowed. */
const MAX_SCANNED_FILE_COUNT = 100_000;
const MAX_LISTING_LENGTH = 8000;

const Query = z.object({
  name: z.string().optional().describe("Words that the file's name must contain, in any letter case"),
  folder: z.string().optional().describe("Look only in this directory"),
  since: z.iso.date().optional().describe("Only files changed on or after this day (UTC)"),
  sort: z.enum(["date", "name"]).default("date").describe("Newest first, or by name"),
  offset: z.int().min(0).default(0).describe("How many files to skip"),
});

const Listing = z.object({
  files: z.array(z.object({ path: z.string(), bytes: z.number(), modified: z.string() })),
  total: z.number(),
  nextOffset: z.number().optional(),
  complete: z.boolean().describe("False if the directories hold too many files to search them all"),
});

type Listing = z.infer<typeof Listing>;

/**
 * Defines a model tool that lists the files with one of `extensions` in the allowed directories, by name or date.
 *
 * @example tools: { list_files: listFiles({ extensions: [".csv"] }) }
 */
export function listFiles({
  extensions,
}: {
  extensions: readonly string[];
}): Tool<z.input<typeof Query>, Listing, "both"> {
  return tool({
    description: `Find ${extensions.join(", ")} files in the directories that this server may read, by name or date.`,
    input: Query,
    output: Listing,
    readOnly: true,
    examples: [{}],
    run: (query, context) => searchFiles(query, extensions, context),
    text: formatListing,
  });
}

async function searchFiles(
  { name = "", folder, since = "", sort, offset }: z.output<typeof Query>,
  extensions: readonly string[],
  { files, signal }: Context,
): Promise<Listing> {
  const searchTerms = normalizeName(name).split(/[\s*]+/);
  const matchingPaths = new Set<string>();
  let scannedCount = 0;

  for await (const file of files.walk(folder)) {
    signal.throwIfAborted();
    if (++scannedCount > MAX_SCANNED_FILE_COUNT) break;
    if (!hasExtension(file, extensions)) continue;

    const fileName = normalizeName(path.basename(file));
    if (searchTerms.every((term) => fileName.includes(term))) matchingPaths.add(file);
  }

  const matches = (await Promise.all([...matchingPaths].map(getFileMetadata)))
    .flat()
    .filter((file) => file.modified >= since);

  const { compare } = new Intl.Collator("en", { numeric: true });
  matches.sort((a, b) => compare(path.basename(a.path), path.basename(b.path)));
  if (sort === "date") matches.sort((a, b) => Date.parse(b.modified) - Date.parse(a.modified));

  const page = takeWithin(matches.slice(offset), MAX_LISTING_LENGTH);
  const end = offset + page.length;

  return {
    files: page,
    total: matches.length,
    nextOffset: end < matches.length ? end : undefined,
    complete: scannedCount <= MAX_SCANNED_FILE_COUNT,
  };
}

/** macOS stores file names in NFD, and typed text is NFC. */
function normalizeName(text: string): string {
  return text.normalize().toLowerCase();
}

/** Empty for a file that has just been removed, or replaced by a link. */
async function getFileMetadata(file: string): Promise<Listing["files"]> {
  const stats = await lstat(file).catch(() => undefined);

  return stats?.isFile() ? [{ path: file, bytes: stats.size, modified: stats.mtime.toISOString() }] : [];
}

function formatListing({ files, total, nextOffset, complete }: Listing): string {
  return [
    `Matching files: ${total}.`,
    ...files.map(
      (file) => `${quoted(file.path, MAX_PATH_LENGTH)}, ${file.bytes} bytes, changed ${file.modified}`,
    ),
    ...(nextOffset === undefined ? [] : [`For more, call again with offset ${nextOffset}.`]),
    ...(complete
      ? []
      : [
          `Only the nearest ${MAX_SCANNED_FILE_COUNT} files were searched. Set the argument folder to search further.`,
        ]),
  ].join("\n");
}
