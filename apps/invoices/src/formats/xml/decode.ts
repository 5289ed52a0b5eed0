import { OrielError } from "@oriel/core";
import { decodeText, EncodingError } from "@oriel/tabular";

// A declaration that is readable as ASCII cannot be in UTF-16, even if it says so.
const DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-?16)([\w.:-]{1,40})["']/i;

/** Decodes `bytes` by the first of: byte order mark, `encoding`, XML declaration, UTF-8. */
export function decodeXml(bytes: Buffer, encoding?: string): string {
  const declared = DECLARATION.exec(bytes.toString("latin1", 0, 200))?.[1];

  try {
    return decodeText(bytes, encoding ?? declared);
  } catch (error) {
    throw error instanceof EncodingError ? new OrielError("invalid", error.message) : error;
  }
}
