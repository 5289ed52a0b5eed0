import type { AudioContent, ImageContent } from "@modelcontextprotocol/server";
import { assertResultSize, LIMITS } from "../lib/limits.ts";

/** An image or audio clip that is sent to the model after a result's text. */
export interface Media {
  mimeType: `${"image" | "audio"}/${string}`;
  bytes: Uint8Array;
}

/** Converts `media` to MCP content blocks. Over `LIMITS.media`, throws an error that ends with `hint`. */
export function toMediaContent(media: Media[], hint: string): (ImageContent | AudioContent)[] {
  const size = media.reduce((sum, { bytes }) => sum + bytes.length, 0);
  assertResultSize(size, LIMITS.media, hint, "bytes of pictures and sound");

  return media.map(({ mimeType, bytes }) => ({
    type: mimeType.startsWith("audio/") ? "audio" : "image",
    mimeType,
    data: Buffer.from(bytes).toString("base64"),
  }));
}
