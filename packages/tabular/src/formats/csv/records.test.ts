import * as fc from "fast-check";
import { expect, test } from "vitest";
import { streamRecords } from "./records.ts";

async function parseInChunks(text, chunkSize, delimiter) {
  const chunks = [];
  for (let offset = 0; offset < text.length; offset += chunkSize)
    chunks.push(text.slice(offset, offset + chunkSize));

  const result = { records: [], strayQuoteCount: 0 };
  for await (const { records, strayQuoteCount } of streamRecords(chunks, delimiter)) {
    result.records.push(...records);
    result.strayQuoteCount += strayQuoteCount;
  }

  return result;
}

const csvNoise = fc.string({
  unit: fc.constantFrom("a", "é", " ", '"', ",", ";", "\t", "|", "\n", "\r"),
  size: "+1",
  maxLength: 40,
});
const delimiters = fc.constantFrom(",", ";", "\t", "|");
const chunkSizes = fc.integer({ min: 1, max: 30 });

test("cells round-trip for any line ends and chunk size", async () => {
  const lines = fc.array(fc.tuple(fc.array(csvNoise, { minLength: 2 }), fc.constantFrom("\n", "\r\n", "\r")));
  const quoteCell = (cell) => (/[",;|\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

  await fc.assert(
    fc.property(lines, delimiters, chunkSizes, async (rows, delimiter, chunkSize) => {
      const text = rows.map(([cells, lineEnd]) => cells.map(quoteCell).join(delimiter) + lineEnd).join("");

      expect(await parseInChunks(text, chunkSize, delimiter)).toEqual({
        records: rows.map(([cells]) => cells),
        strayQuoteCount: 0,
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("malformed text loses no letter, and parses the same for any chunk size", async () => {
  const getLetters = (text) => text.replace(/[^aé]/g, "");

  await fc.assert(
    fc.property(csvNoise, delimiters, chunkSizes, async (text, delimiter, chunkSize) => {
      const unchunked = await parseInChunks(text, Infinity, delimiter);

      expect(getLetters(unchunked.records.join())).toBe(getLetters(text));
      expect(await parseInChunks(text, chunkSize, delimiter)).toEqual(unchunked);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
