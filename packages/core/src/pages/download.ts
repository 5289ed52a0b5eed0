import { open, type FileHandle } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { create as contentDisposition } from "content-disposition";
import { Hono } from "hono";
import type { Context } from "../app/context.ts";
import { OrielError } from "../lib/errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { findLink } from "../store/links.ts";
import { createTempFileStore } from "../files/temp-file-store.ts";
import { throwLinkNotFound } from "./layout.ts";

/** Serves the download links of saved files. Always as an attachment, so that no content runs on this origin. */
export function createDownloadRoutes(runtime: Runtime): Hono {
  return new Hono().get("/:secret", ({ req, body }) => {
    const { user, fileId, name } =
      findLink(runtime.db(), "download", req.param("secret")) ?? throwLinkNotFound();

    return runtime.run({ user, signal: req.raw.signal, progress() {} }, async (context) => {
      const file = await openSavedFile(context, fileId, name);
      const headers = {
        "content-type": "application/octet-stream",
        "content-length": String((await file.stat()).size),
        "content-disposition": contentDisposition(name),
      };

      // Hono answers HEAD with this route, and would leave the stream open.
      if (req.method === "HEAD") return file.close().then(() => body(null, 200, headers));

      // Node's web streams and the global ones are one class with two declarations.
      const content = Readable.toWeb(file.createReadStream()) as ReadableStream<Uint8Array>;

      return body(content.pipeThrough(createWithdrawalGuard(context, fileId)), 200, headers);
    });
  });
}

/** Passes chunks on until `fileId` is withdrawn, then fails the response. An open file stays readable after deletion. */
function createWithdrawalGuard({ ids }: Context, fileId: string): TransformStream<Uint8Array, Uint8Array> {
  return new TransformStream({
    transform(chunk, controller) {
      ids.require("file", fileId);
      controller.enqueue(chunk);
    },
  });
}

async function openSavedFile(context: Context, fileId: string, name: string): Promise<FileHandle> {
  try {
    return await open(path.join(createTempFileStore("file", context).getDirectory(fileId), name));
  } catch (cause) {
    throw new OrielError("not_found", "The file was withdrawn or deleted. Ask for it again.", { cause });
  }
}
