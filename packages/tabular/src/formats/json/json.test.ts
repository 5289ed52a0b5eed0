import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readFile } from "../../../test/read.ts";
import { streamItems } from "./items.ts";

const readJson = (text, options = {}) => readFile(Buffer.from(text), { name: "table.json", ...options });

test.each([
  ["an array", '[{"n":1,"w":"a"},\n {"w":"b","n":2.5}]'],
  ["lines", '{"n":1,"w":"a"}\r\n\r\n{"n":2.5,"w":"b"}'],
  ["indented values in a row", '{\n "n": 1,\n "w": "a"\n}\n{\n "n": 2.5,\n "w": "b"\n}\n'],
  ["arrays under a header", '[["n","w"],[1,"a"],[2.5,"b"]]'],
  ["lines of arrays", '["n","w"]\n[1,"a"]\n[2.5,"b"]\n'],
  ["a list in an object", '{"ok":true,"result":{"items":[{"n":1,"w":"a"},{"n":2.5,"w":"b"}]}}'],
  ["columns beside data", '{"columns":["n","w"],"index":[0,1],"data":[[1,"a"],[2.5,"b"]]}'],
  ["columns as lists", '{"n":[1,2.5],"w":["a","b"]}'],
  ["columns by row number", '{"n":{"0":1,"1":2.5},"w":{"0":"a","1":"b"}}'],
  ["a byte order mark and escapes", '\ufeff[{"n":1,"w":"\\u0061"},{"\\u006e":25e-1,"w":"b"}]'],
])("%s", async (_, text) => {
  expect(await readJson(text)).toMatchObject({
    names: ["n", "w"],
    rows: [
      [1, "a"],
      [2.5, "b"],
    ],
  });
});

test("preserves long IDs, key order and duplicate keys", async () => {
  const { names, rows } = await readJson(
    '[{"id":12345678901234567890,"2026":1e3,"a":1,"a":2,"l":[9007199254740993]}]',
  );

  expect(names).toEqual(["id", "2026", "a", "a (2)", "l"]);
  expect(rows).toEqual([["12345678901234567890", 1000, 1, 2, "[9007199254740993]"]]);
});

test("nested keys become columns, even if they first appear in a later row or are null", async () => {
  const table = await readJson(
    '{"at":null,"x":NaN}\n{"at":{"city":"Oz","zip":"007"},"x":1.234}\n{"__proto__":true}',
  );

  expect(table.names).toEqual(["at.city", "x", "at.zip", "__proto__"]);
  expect(table.rows).toEqual([
    [null, null, null, null],
    ["Oz", 1.234, "007", null],
    [null, null, null, true],
  ]);
});

test("an object's other arrays and keys are listed in the notes, and `sheet` selects them", async () => {
  const text = '{"title":"Zoo","keepers":[{"who":"Ada"}],"beasts":[{"kind":"yak"},{"kind":"emu"}]}';

  expect(await readJson(text)).toMatchObject({
    names: ["kind"],
    notesText: expect.stringMatching(/"keepers"[^]*"title"/),
  });
  expect((await readJson(text, { sheet: "keepers" })).rows).toEqual([["Ada"]]);
  expect((await readJson(text, { sheet: "$" })).rows[0][0]).toBe("Zoo");
  expect((await readJson(text, { name: "one.jsonl" })).names).toEqual(["title", "keepers", "beasts"]);
  expect((await readJson('{"ada":{"age":36},"bo":{"age":4}}')).rows[1]).toEqual(["bo", 4]);
});

test.each([
  ['[{"a":1},{"a":2}', "after row 2: the file ends"],
  ['[{"a":1} {"a":2}]', "after row 1"],
  ['{"a":1}\n{"a":oops}\n', "in row 2"],
  ['{"a":1}\n{"a":"open\n', "in row 2"],
  ['{"a":[{"b":1}]', "ends before"],
  ["[]", "no rows"],
  [`[${"[".repeat(300)}${"]".repeat(300)}]`, "200 levels"],
  [
    JSON.stringify([Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [index, index]))]),
    "1,000 columns",
  ],
])("rejects %.30s", async (text, message) => {
  await expect(readJson(text)).rejects.toThrow(message);
});

test("JSON values round-trip for any chunk size", async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.jsonValue()),
      fc.integer({ min: 1, max: 40 }),
      fc.boolean(),
      async (values, chunkSize, isArray) => {
        const texts = values.map((value) => JSON.stringify(value));
        const text = isArray ? `[ ${texts.join(" ,\n")} ]` : texts.join("\n");
        const chunks = text.match(new RegExp(`[^]{1,${chunkSize}}`, "g")) ?? [];

        const items = [];
        for await (const batch of streamItems(chunks, isArray)) items.push(...batch);

        expect(items).toEqual(texts);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
