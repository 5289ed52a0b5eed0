import { constants, existsSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { appTool, type Tool } from "../app/tool.ts";
import { OrielError } from "../lib/errors.ts";
import { quoted } from "../lib/quoted.ts";
import type { UploadChunk, UploadResponse } from "../lib/wire.ts";
import { FileName, createTempFileStore } from "./temp-file-store.ts";

const Chunk = z.object({
  uploadId: z.string().optional().describe("Leave it out to begin a new upload"),
  name: FileName,
  size: z.int().min(0),
  offset: z.int().min(0),
  data: z.base64(),
}) satisfies z.ZodType<unknown, UploadChunk>;

/** The app tool that receives files of up to `maxBytes` from a view, one chunk per call. */
export function createUploadTool(maxBytes: number): Tool {
  return appTool({
    title: "Upload a file",
    description: "Takes a part of a file that the person dropped on the view.",
    input: Chunk,
    destructive: false,

    async run({ uploadId, name, size, offset, data }, context): Promise<UploadResponse> {
      const bytes = Buffer.from(data, "base64");

      if (size > maxBytes) {
        const limit = (maxBytes / 1e6).toLocaleString("en");
        throw new OrielError("too_large", `${quoted(name)} is over the limit of ${limit} MB for a file.`);
      }
      if (offset + bytes.length > size) {
        throw new OrielError(
          "invalid",
          `Chunk of ${quoted(name)} exceeds the declared size: offset (${offset}) + length (${bytes.length}) > size (${size}).`,
        );
      }

      const uploads = createTempFileStore("upl", context);
      const { id, directory } = uploadId
        ? { id: uploadId, directory: uploads.getDirectory(uploadId) }
        : uploads.create();

      if (existsSync(path.join(directory, name))) {
        throw new OrielError(
          "conflict",
          `This upload already has a file called ${quoted(name)}. Drop it by itself.`,
        );
      }

      context.ids.charge(id, bytes.length);

      // The dot prefix keeps an incomplete file from being listed or read.
      const partialFile = path.join(directory, `.${name}.part`);
      await writeChunk(partialFile, offset, bytes);
      if (offset + bytes.length === size) await rename(partialFile, path.join(directory, name));

      return { uploadId: id, path: `${id}/${name}` };
    },
  });
}

async function writeChunk(file: string, offset: number, bytes: Buffer): Promise<void> {
  const handle = await open(file, constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND);

  try {
    if (offset > (await handle.stat()).size) {
      throw new OrielError("conflict", "A part of the file was lost on the way. Drop it again.");
    }

    await handle.truncate(offset);
    await handle.appendFile(bytes);
  } finally {
    await handle.close();
  }
}
