import { SaxesParser } from "saxes";
import yauzl from "yauzl";
import { EncodingError, LimitError, ReadError } from "../../errors.ts";
import { TABLE_LIMITS } from "../../model.ts";
import { decodeTextStream } from "../../text/decode.ts";
import { cite } from "../../text/messages.ts";
import { formatBytes } from "../common/input.ts";

export type Attributes = Record<string, string | undefined>;

/** Element names are passed without the namespace prefix that some writers add. */
export interface XmlHandlers {
  open?: (name: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

export interface Archive {
  has(part: string): boolean;
  /** Parses `part`, and yields the fraction read after each chunk. */
  stream(part: string, handlers: XmlHandlers): AsyncGenerator<number>;
  parse(part: string, handlers: XmlHandlers): Promise<void>;
}

export function toCorruptWorkbookError(cause: unknown): ReadError {
  if (cause instanceof ReadError) return cause;

  const reason = cite(cause instanceof Error ? cause.message : String(cause), 120);
  return new ReadError(`The workbook is damaged or incomplete (${reason}). Save it again.`, { cause });
}

/** Part names are case-insensitive, and some writers start them with a slash. */
function normalizePartName(part: string): string {
  return part.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
}

type ParserOptions = { position: false; xmlns?: false };

function createXmlParser({ open, text, close }: XmlHandlers): SaxesParser<ParserOptions> {
  const parser = new SaxesParser<ParserOptions>({ position: false });
  const getLocalName = (name: string): string => name.slice(name.indexOf(":") + 1);
  let depth = 0;

  parser.on("doctype", () => {
    throw new ReadError("The workbook has an XML document type declaration, which is refused.");
  });

  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > TABLE_LIMITS.nesting) {
      throw new LimitError(`The workbook's XML is nested past the limit of ${TABLE_LIMITS.nesting} levels.`);
    }

    open?.(getLocalName(name), attributes);
  });

  parser.on("closetag", ({ name }) => {
    depth--;
    close?.(getLocalName(name));
  });

  if (text) {
    parser.on("text", text);
    parser.on("cdata", text);
  }

  return parser;
}

/** Opens the zip file `bytes`. yauzl rejects an entry that exceeds its declared size, so the declared sizes can be trusted. */
export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  const zip = await yauzl.fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    decodeStrings: false,
  });

  const entries = new Map<string, yauzl.Entry>();
  let unzippedBytes = 0;

  for await (const entry of zip.eachEntry()) {
    entries.set(normalizePartName(entry.fileNameRaw.toString()), entry);
    unzippedBytes += entry.uncompressedSize;
  }

  if (unzippedBytes > TABLE_LIMITS.unzippedBytes) {
    const limit = formatBytes(TABLE_LIMITS.unzippedBytes);
    throw new LimitError(`Unzipped, the workbook is past the limit of ${limit}. Save the sheet as CSV.`);
  }

  async function* stream(part: string, handlers: XmlHandlers): AsyncGenerator<number> {
    try {
      const entry = entries.get(normalizePartName(part));
      if (!entry) throw new Error(`${part} is missing`);

      const parser = createXmlParser(handlers);
      let charactersRead = 0;

      for await (const text of decodeTextStream(await zip.openReadStreamPromise(entry))) {
        parser.write(text);
        charactersRead += text.length;
        yield Math.min(1, charactersRead / entry.uncompressedSize);
      }

      parser.close();
    } catch (error) {
      throw toCorruptWorkbookError(error instanceof EncodingError ? `${part} is not UTF-8` : error);
    }
  }

  return {
    has: (part) => entries.has(normalizePartName(part)),
    stream,

    async parse(part, handlers) {
      const chunks = stream(part, handlers);
      while (!(await chunks.next()).done);
    },
  };
}
