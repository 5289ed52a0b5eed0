import { createReadStream } from "node:fs";
import { realpath, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import * as z from "zod";
import type { FileContent, SavedFile, SaveOptions } from "../app/files.ts";
import type { Context } from "../app/context.ts";
import { appTool, type Tool } from "../app/tool.ts";
import { OrielError } from "../lib/errors.ts";
import { hashFile } from "./hash-file.ts";
import type { Site } from "../store/passkeys.ts";
import { transaction } from "../store/db.ts";
import { createLink } from "../store/links.ts";
import type { DownloadChunk } from "../lib/wire.ts";
import { getExportRetentionMs, writeExportRecord } from "./export-retention.ts";
import { FileName, createTempFileStore } from "./temp-file-store.ts";

/** Fits in an app tool's result as base64. A multiple of three, so encoded chunks concatenate without padding. */
const CHUNK_BYTES = 72_000;

const LINK_TTL_MINUTES = 30;

/**
 * Formats the path, link and expiry of a saved file, as the end of a sentence for the model.
 *
 * @example `The export is ${whereSaved(file)}`
 */
export function whereSaved({ path, url, expiresAt }: SavedFile): string {
  const expiry = expiresAt
    ? ` (deleted after ${expiresAt.slice(0, 16).replace("T", " ")} UTC unless edited or moved)`
    : "";

  return url
    ? `at ${path} on the server${expiry}, and for ${LINK_TTL_MINUTES} minutes at ${url}`
    : `at ${path}${expiry}`;
}

/** Implements `files.save`. With a `site`, the file also gets a download link. */
export async function saveFile(
  context: Pick<Context, "db" | "user" | "dataDir" | "ids" | "signIn">,
  site: Site | undefined,
  requestedName: string,
  content: FileContent,
  { source }: SaveOptions = {},
): Promise<SavedFile> {
  const name = FileName.parse(requestedName);
  const { db, ids } = context;
  const record = { source, name, expiresAt: Date.now() + getExportRetentionMs(context.signIn) };

  const { id, directory } = transaction(db, () => {
    const created = createTempFileStore("file", context).create();
    writeExportRecord(db, created.id, record);

    return created;
  });
  const file = path.join(directory, name);

  try {
    await (typeof content === "function" ? content(file) : writeFile(file, content, { flush: true }));

    const { size: bytes } = await stat(file);
    const sha256 = await hashFile(await realpath(file));
    const saved = {
      fileId: id,
      name,
      path: file,
      bytes,
      expiresAt: new Date(record.expiresAt).toISOString(),
    };

    transaction(db, () => {
      // Throws if the file was withdrawn while it was written: nothing would release the charge.
      ids.charge(ids.require("file", id), bytes);
      writeExportRecord(db, id, { ...record, sha256 });
    });
    if (!site) return saved;

    const link = { kind: "download", user: context.user, fileId: id, name } as const;

    return { ...saved, url: (await site.url()) + createLink(context.db, link, LINK_TTL_MINUTES) };
  } catch (error) {
    await rm(directory, { recursive: true, force: true });
    throw error;
  }
}

/** The app tool through which a view reads a saved file in chunks, to pass it to the host. */
export function createDownloadTool(): Tool {
  return appTool({
    title: "Download a file",
    description: "Gives a view a part of a file that the server saved for the person.",
    input: z.object({ fileId: z.string(), name: FileName, offset: z.int().min(0) }),
    readOnly: true,

    async run({ fileId, name, offset }, context): Promise<DownloadChunk> {
      const file = path.join(createTempFileStore("file", context).getDirectory(fileId), name);

      const bytes = await buffer(
        createReadStream(file, { start: offset, end: offset + CHUNK_BYTES - 1 }),
      ).catch((cause: unknown) => {
        throw new OrielError("not_found", "The file is no longer on the server. Export it again.", { cause });
      });

      return { data: bytes.toString("base64") };
    },
  });
}
