import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, decodeTextStream, EncodingError } from "../index.ts";

async function decodeInChunks(bytes, chunkSize, encoding?) {
  const chunks = [];
  for (let offset = 0; offset < bytes.length; offset += chunkSize)
    chunks.push(bytes.subarray(offset, offset + chunkSize));

  let text = "";
  for await (const chunk of decodeTextStream(chunks, encoding)) text += chunk;
  return text;
}

test("invalid UTF-8 throws an error that names the `encoding` option", () => {
  const bytes = Buffer.from([0x4b, 0xf6, 0x6c, 0x6e, 0x20, 0x80]);

  expect(() => decodeText(bytes)).toThrow(EncodingError);
  expect(() => decodeText(bytes)).toThrow(/not valid UTF-8.*`encoding`/);
  expect(decodeText(bytes, "cp1252")).toBe("Köln €");
});

test("a byte order mark overrides `encoding` and is stripped", () => {
  expect(decodeText(Buffer.from("\ufeffKöln"), "windows-1252")).toBe("Köln");
  expect(decodeText(Buffer.from("\ufeffKöln", "utf16le").swap16())).toBe("Köln");
});

test.each(["klingon", "iso-2022-kr"])("the error for the unsupported encoding %s names it", (label) => {
  expect(() => decodeText(Buffer.from("a"), label)).toThrow(`"${label}" is not a known encoding`);
});

test("a stream that ends inside a character throws", async () => {
  await expect(decodeInChunks(Buffer.from("Café").subarray(0, -1), 2)).rejects.toThrow(EncodingError);
});

test("the text does not depend on where the chunks end", async () => {
  const property = fc.property(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("utf8", "utf16le"),
    fc.integer({ min: 1, max: 7 }),
    async (text, encoding, chunkSize) => {
      expect(await decodeInChunks(Buffer.from(`\ufeff${text}`, encoding), chunkSize)).toBe(text);
    },
  );

  await fc.assert(property, { seed: 1 });
});
