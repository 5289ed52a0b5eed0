import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRow, createWorkbookParts, createZip } from "../test/files.ts";
import { readFile } from "../test/read.ts";
import { ReadError } from "./index.ts";

const WORKBOOK_PARTS = createWorkbookParts(
  {
    One:
      createRow("item", "day", "kilos") +
      createRow('<c r="A2" t="s"><v>0</v></c>', '<c r="B2" s="2"><v>46053.5</v></c>', 3),
  },
  { strings: ["<t>Tea</t>"] },
);

const createWorkbookSeed = (part) => [
  WORKBOOK_PARTS[part],
  (text) => createZip({ ...WORKBOOK_PARTS, [part]: text }),
  "a.xlsx",
];

const SEEDS = {
  CSV: [
    'Cargo\n\nitem;day;price\n"Tea; green";31.01.2026;1.234,5 €\nMaps;01.02.2026;-\nTotal;;1.234,5 €\n* guessed',
    Buffer.from,
    "a.csv",
  ],
  "JSON Lines": [
    '{"a":1,"b":{"c":"x\\"y","d":null}}\n{"a":2.5e3,"b":{},"e":[1,{"f":true}]}\n',
    Buffer.from,
    "a.jsonl",
  ],
  "a JSON object": [
    '{"columns":["a","b"],"data":[[1,"x"],[2,null]],"more":{"list":[{"a":1}]}}',
    Buffer.from,
    "a.json",
  ],
  "a sheet": createWorkbookSeed("xl/sheet0.xml"),
  "a workbook's styles": createWorkbookSeed("xl/styles.xml"),
};

const insertion = fc.constantFrom("", ...'"\\{}[],;:.-<>/\n\r\t0A', "9999999999", "e400", "null", "\0", "é");
const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(4), insertion), { minLength: 1, maxLength: 3 });

test.each(Object.entries(SEEDS))(
  "mutating %s yields a consistent table or a ReadError",
  async (_, [seed, toBytes, name]) => {
    const outcomes = new Set();

    await fc.assert(
      fc.property(mutations, async (edits) => {
        const text = edits.reduce(
          (text, [offset, deleteCount, insertedText]) =>
            text.slice(0, offset % text.length) +
            insertedText +
            text.slice((offset % text.length) + deleteCount),
          seed,
        );

        const table = await readFile(toBytes(text), { name }).catch((error) => {
          if (!(error instanceof ReadError)) throw error;
        });
        if (!table) return;

        outcomes.add(JSON.stringify(table.rows));
        expect(table.rows).toHaveLength(table.rowCount);
        expect(new Set(table.names).size).toBe(table.columns.length);

        for (const values of table.rows) {
          expect(values).toHaveLength(table.columns.length);
          expect(JSON.parse(JSON.stringify(values))).toEqual(
            values.map((value) => (value === 0 ? 0 : value)),
          );
        }
      }),
      { seed: 1, numRuns: 400 },
    );

    expect(outcomes.size).toBeGreaterThan(1);
  },
);
