import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { openResolvedFile } from "./open-resolved.ts";

/**
 * The hexadecimal SHA-256 of the file `realPath`, which is checked as by `openResolvedFile`. `signal` aborts the read.
 *
 * @example const sha256 = await hashFile(await files.resolve(path), signal);
 */
export async function hashFile(realPath: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash("sha256");
  const chunks: AsyncIterable<Buffer> = createReadStream("", {
    fd: openResolvedFile(realPath),
    signal,
    highWaterMark: 256 * 1024,
  });
  for await (const chunk of chunks) hash.update(chunk);

  return hash.digest("hex");
}
