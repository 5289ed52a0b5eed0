import { mkdirSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { Context } from "../app/context.ts";
import { transaction } from "../store/db.ts";

export const DAY_MS = 24 * 60 * 60_000;

const DIRECTORY_NAMES = { upl: "uploads", file: "exports" };

type Prefix = keyof typeof DIRECTORY_NAMES;

/** Sanitizes a file name for every platform: a reserved character becomes `_`, and the stem is truncated to 200 bytes. */
export const FileName = z
  .string()
  .min(1)
  .transform((name) => {
    const sanitized = name
      .normalize()
      .replace(/[\p{Cc}<>:"/\\|?*]|^\.|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/giu, "_");
    const extension = /\.\w{1,10}$/.exec(sanitized)?.[0] ?? "";
    const stem = [...sanitized.slice(0, sanitized.length - extension.length).slice(0, 200)];

    while (Buffer.byteLength(stem.join("")) > 200) stem.pop();

    return stem.join("") + extension;
  });

/** Directories for uploads or exports. Each is named by an ID that belongs to a user. */
export interface TempFileStore {
  create(): { id: string; directory: string };
  getDirectory(id: string): string;
}

/** The directory of upload or export `id`, without an ownership check. */
export function getTransferDirectory(dataDir: string, prefix: Prefix, id: string): string {
  return path.join(dataDir, DIRECTORY_NAMES[prefix], id);
}

export function createTempFileStore(
  prefix: Prefix,
  context: Pick<Context, "db" | "dataDir" | "ids">,
): TempFileStore {
  const { ids } = context;

  return {
    // One transaction, because cleanup in another process releases an ID that has no directory.
    create: () =>
      transaction(context.db, () => {
        const id = ids.issue(prefix);
        const directory = getTransferDirectory(context.dataDir, prefix, id);

        mkdirSync(directory, { recursive: true });

        return { id, directory };
      }),

    getDirectory: (id) => getTransferDirectory(context.dataDir, prefix, ids.require(prefix, id)),
  };
}
