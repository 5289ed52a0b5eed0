import { expect, test } from "vitest";
import { formatArguments } from "./format-arguments.ts";

test.each([
  ["ls # look\nrm -r old", "ls # look ↵ rm -r old"],
  ["a\u202eb\u{e0041}\u200b", "a[U+202E]b[U+E0041][U+200B]"],
  ["می\u200cخواهم", "می\u200cخواهم"],
  ["", "(empty)"],
  [false, "No"],
  [10n, "10n"],
  [new Set(["a"]), "Set(1) { 'a' }"],
  [{ a: { b: { c: { d: ["\u202e"] } } } }, "{ a: { b: { c: { d: [ '[U+202E]' ] } } } }"],
])("case %# is shown in full", (argument, value) =>
  expect(formatArguments({ it: argument })).toEqual([{ label: "It", value }]),
);
