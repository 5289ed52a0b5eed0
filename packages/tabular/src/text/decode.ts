import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { EncodingError } from "../errors.ts";

const MAX_BOM_LENGTH = 3;

type Decode = (bytes: Uint8Array, stream: boolean) => string;

/** Returns the encoding of the byte order mark in `firstBytes`, or else the canonical name of `label`. */
export function resolveEncoding(firstBytes: Uint8Array, label = "utf-8"): string {
  const encoding = getBOMEncoding(firstBytes) ?? normalizeEncoding(label);

  if (encoding === null || encoding === "replacement") {
    throw new EncodingError(
      `${JSON.stringify(label)} is not a known encoding. Set \`encoding\` to a name such as "utf-8" or "windows-1252".`,
    );
  }

  return encoding;
}

function createStrictDecoder(firstBytes: Uint8Array, label?: string): Decode {
  const encoding = resolveEncoding(firstBytes, label);
  const decoder = new TextDecoder(encoding, { fatal: true });

  return (bytes, stream) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch (cause) {
      if (!(cause instanceof TypeError)) throw cause;

      throw new EncodingError(
        `The file is not valid ${encoding.toUpperCase()} text. Set \`encoding\` to the one it was saved in: ` +
          `older Western European and American files are usually "windows-1252".`,
        { cause },
      );
    }
  };
}

/**
 * Decodes `bytes` by their byte order mark, or else as `encoding`, which defaults to UTF-8.
 * Nothing is guessed or replaced: invalid bytes throw an `EncodingError`.
 *
 * @example decodeText(await readFile(path), "windows-1252")
 */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return createStrictDecoder(bytes, encoding)(bytes, false);
}

/**
 * Like `decodeText` with `encoding`, but for a stream of `chunks`, which may end inside a character.
 *
 * @example for await (const text of decodeTextStream(createReadStream(path))) parser.write(text);
 */
export async function* decodeTextStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  encoding?: string,
): AsyncGenerator<string> {
  let firstBytes: Uint8Array = new Uint8Array();
  let decode: Decode | undefined;

  for await (const chunk of chunks) {
    if (decode) {
      yield decode(chunk, true);
      continue;
    }

    firstBytes = Buffer.concat([firstBytes, chunk]);
    if (firstBytes.length < MAX_BOM_LENGTH) continue;

    decode = createStrictDecoder(firstBytes, encoding);
    yield decode(firstBytes, true);
  }

  yield decode ? decode(new Uint8Array(), false) : decodeText(firstBytes, encoding);
}
