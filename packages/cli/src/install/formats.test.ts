import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { jsonc } from "./jsonc.ts";
import { yaml } from "./yaml.ts";

const ENTRY = { command: "C:\\Program Files\\node.exe", args: ["--dir", '/a "b" #c: //d', "yes", "007"] };
const ENTRY_PATH = ["servers", "ours"];

/** Settings with a numbered comment, or none, in each gap between tokens. */
const commentedJson = fc
  .record({
    names: fc.shuffledSubarray(["a", "b", "ours"]),
    gaps: fc.iterator(fc.constantFrom("", " ", "\n  ", "\r\n\t", " // note\n", " /* note */ "), {
      minLength: Infinity,
    }),
    trailingComma: fc.boolean(),
  })
  .map(({ names, gaps, trailingComma }) => {
    let count = 0;
    const nextGap = () => gaps.next().value.replace("note", `note-${count++}.`);
    const servers = names.map((name) => `${nextGap()}"${name}": { "command": "old" }${nextGap()}`).join(",");
    const comma = trailingComma && servers ? "," : "";

    return `${nextGap()}{${nextGap()}"theme": 1,${nextGap()}"servers":${nextGap()}{${servers}${comma}${nextGap()}}${nextGap()}}${nextGap()}`;
  });

const findComments = (text) => text.match(/note-\d+\./g) ?? [];

describe("JSON with comments", () => {
  test("setting and removing a server keeps every comment and every other value", async () => {
    await fc.assert(
      fc.property(commentedJson, (text) => {
        const before = jsonc.read(text);
        const { ours, ...others } = before.servers;
        const added = jsonc.set(text, ENTRY_PATH, ENTRY);

        expect(jsonc.read(added)).toEqual({ ...before, servers: { ...others, ours: ENTRY } });
        expect(findComments(added)).toEqual(findComments(text));

        for (const removed of [jsonc.remove(added, ENTRY_PATH), jsonc.remove(text, ENTRY_PATH)]) {
          expect(jsonc.read(removed)).toEqual({ ...before, servers: others });
          expect(findComments(removed)).toEqual(findComments(text));
        }
      }),
      { seed: 6, numRuns: 500 },
    );
  });

  test.each([
    "",
    "{}",
    '{"servers":null}',
    '{"servers":{"a":{}}}',
    '{\r\n\t"theme": 1\r\n}\r\n',
    '{ "servers": { "a": {}, "ours": {} } }',
  ])("plain JSON stays plain JSON: %j", (text) => {
    const added = jsonc.set(text, ENTRY_PATH, ENTRY);

    expect(JSON.parse(added).servers.ours).toEqual(ENTRY);
    expect(JSON.parse(jsonc.remove(added, ENTRY_PATH)).servers.ours).toBeUndefined();
    expect(/(?<!\r)\n/.test(added)).toBe(!text.includes("\r\n"));
  });
});

describe("YAML", () => {
  test.each([
    "",
    "# note-1.\n",
    "model: x # note-1.\n",
    "servers: {} # note-1.\n",
    "# note-1.\nservers: # note-2.\n# note-3.\nmodel: x\n",
    "servers:\n  # note-1.\n  ours:\n    command: old\n  # note-2.\n  a: 1\n# note-3.\n",
    "servers:\n  a: 1\n  # note-1.\n  ours:\n    command: old\n  # note-2.\n",
    "servers:\r\n  a: &base\r\n    args:\r\n    - 12345678901234567890 # note-1.\r\n  b: *base\r\n",
  ])("setting and removing a server keeps every comment and every other value: %j", (text) => {
    const before = yaml.read(text) ?? {};
    const { ours, ...others } = before.servers ?? {};
    const added = yaml.set(text, ENTRY_PATH, ENTRY);
    const removed = yaml.remove(added, ENTRY_PATH);

    expect(yaml.read(added)).toEqual({ ...before, servers: { ...others, ours: ENTRY } });
    expect(yaml.read(removed)).toEqual({ ...before, servers: others });
    expect([findComments(added).sort(), findComments(removed).sort()]).toEqual([
      findComments(text),
      findComments(text),
    ]);
  });
});
