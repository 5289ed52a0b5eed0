import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect, test } from "vitest";
import { stripDescriptions, stripJsonSchemaGenerator } from "./lean-zod.ts";

// These tests fail when an upgrade changes the source text that the patches match.
const requireFromView = createRequire(import.meta.resolve("@oriel/view"));

test("the installed zod loses every reference to its JSON Schema generator", () => {
  const zodDirectory = path.dirname(requireFromView.resolve("zod/package.json"));
  const source = readFileSync(path.join(zodDirectory, "v4/classic/schemas.js"), "utf8");
  const reference = /processors\.\w+Processor|core\/to-json-schema/;

  expect(source).toMatch(reference);
  expect(stripJsonSchemaGenerator(source)).not.toMatch(reference);
});

test("the installed SDK loses every field description", () => {
  const source = readFileSync(requireFromView.resolve("@modelcontextprotocol/ext-apps"), "utf8");

  expect(source).toContain(".describe(");
  expect(stripDescriptions(source)).not.toContain(".describe(");
});
