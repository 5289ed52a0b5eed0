import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SEED } from "../../test/features.ts";
import { JsonSplitter } from "./json-splitter.ts";
import { assertNestingLimit } from "./json.ts";

function splitJson(text, chunkSize = text.length) {
  const splitter = new JsonSplitter();
  const members = [];

  for (let offset = 0; offset < text.length; offset += chunkSize)
    members.push(...splitter.push(text.slice(offset, offset + chunkSize)));
  splitter.end();

  return { members, envelope: splitter.envelope };
}

test("members match JSON.parse for any chunk size", async () => {
  const syntaxString = fc.string({ unit: fc.constantFrom(...'"\\[]{}, 1') });
  const value = fc
    .oneof(syntaxString, fc.jsonValue({ maxDepth: 2 }))
    .filter((json) => !/\d{16}/.test(JSON.stringify(json)));

  await fc.assert(
    fc.property(
      fc.array(value),
      value,
      fc.integer({ min: 1, max: 40 }),
      fc.nat(2),
      (features, other, chunkSize, indent) => {
        const text = JSON.stringify(
          { before: [other], features, after: { features: [other] } },
          null,
          indent,
        );
        const parsed = JSON.parse(text);

        expect(splitJson(text, chunkSize)).toEqual({
          members: parsed.features,
          envelope: { ...parsed, features: [] },
        });
        expect(splitJson(JSON.stringify(features), chunkSize).members).toEqual(parsed.features);
      },
    ),
    { seed: SEED },
  );
});

test("the fast path is correct when member content resembles a separator", () => {
  const createTrickyMember = (index) => ({
    type: "Feature",
    index,
    text: ',{"type":"Feature","index',
    parts: [0, { type: "Feature", index }],
  });
  const features = Array.from({ length: 60 }, (_, index) =>
    index % 7 === 0 ? createTrickyMember(index) : { type: "Feature", index },
  );
  const deep = `{"type":"Feature","index":${"[".repeat(198)}${"]".repeat(198)}}`;
  const createDocument = (invalidMember) =>
    `{"features":[\n${features.map((feature, index) => (index === 40 ? invalidMember : JSON.stringify(feature))).join(",\n")}]}`;

  for (let chunkSize = 50; chunkSize < 4000; chunkSize += 37) {
    expect(splitJson(JSON.stringify({ features, after: features }), chunkSize).members).toEqual(features);
    expect(() => splitJson(createDocument('{"type":"Feature","index":1,}'), chunkSize)).toThrow("on line 42");
    expect(() => splitJson(createDocument(deep), chunkSize)).toThrow("more than 200 levels");
  }
});

test("a sequence yields each of its values", () => {
  expect(splitJson('\x1e{"a":1}\n\x1e{"a":2}\n', 3).members).toEqual([{ a: 1 }, { a: 2 }]);
});

test("a long id keeps every digit, and the NaN that Python writes is a missing value", () => {
  expect(splitJson('[-9007199254740993, 0.12345678901234567, NaN, -Infinity, " NaN "]').members).toEqual([
    "-9007199254740993",
    0.12345678901234566,
    null,
    null,
    " NaN ",
  ]);
});

test("JSON may nest 200 levels and no more, whatever its strings hold", () => {
  const createNestedJson = (levels) => `${"[".repeat(levels)}"[[[["${"]".repeat(levels)}`;

  expect(() => assertNestingLimit(splitJson(createNestedJson(200)).members)).not.toThrow();
  expect(() => splitJson(createNestedJson(201))).toThrow("more than 200 levels");
  expect(() => assertNestingLimit(JSON.parse(createNestedJson(201)))).toThrow("more than 200 levels");
});

test.each([
  ["var shops = {}", "outside any object"],
  ['{"type": "Fea', "ends too early"],
  ['{"features": [\n{},\n{},\n{"a": 1,}]}', "on line 4"],
])("%j is rejected with its cause", (text, message) => {
  expect(() => splitJson(text, 5)).toThrow(message);
});
