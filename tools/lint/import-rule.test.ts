import path from "node:path";
import { Linter } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";
import { importRule } from "./import-rule.js";

const ROOT = path.join(import.meta.dirname, "../..");

const CONFIG = {
  files: ["**/*.ts"],
  languageOptions: { parser: ts.parser },
  plugins: { oriel: { rules: { imports: importRule } } },
  rules: { "oriel/imports": "error" },
};

const getMessages = (file, code) =>
  new Linter({ cwd: ROOT }).verify(code, CONFIG, path.join(ROOT, file)).map(({ message }) => message);

test.each([
  ["packages/view/src/a.ts", 'import type { Tool } from "@oriel/core";'],
  ["packages/cli/src/a.ts", 'import "@oriel/host";'],
  ["packages/kit/src/views/a.ts", 'import "@oriel/core/text";'],
  ["apps/map/src/a.ts", 'import "@oriel/tabular";'],
  ["packages/core/src/store/a.ts", 'import "../lib/b.ts";'],
  ["packages/core/src/lib/a.test.ts", 'import "../store/b.ts";'],
  ["apps/invoices/src/views/inbox/a.ts", 'import "../shared/b.ts";'],
])("%s may contain %s", (file, code) => {
  expect(getMessages(file, code)).toEqual([]);
});

test.each([
  ["packages/core/src/a.ts", 'import "@oriel/view";', "may import only: no other package"],
  ["packages/core/src/a.ts", 'import "svelte/store";', "must not import"],
  ["packages/tabular/src/a.ts", 'await import("@modelcontextprotocol/server");', "must not import"],
  ["packages/view/src/a.ts", 'import { tool } from "@oriel/core";', "only types"],
  ["packages/host/src/a.ts", 'export * from "@oriel/core";', "must not import"],
  ["apps/map/src/a.ts", 'import "@oriel/table";', "may import only"],
  ["apps/map/src/a.ts", 'import "../../../packages/core/src/index.ts";', "by its name"],
  ["e2e/a.test.ts", 'import "../bench/src/main.ts";', "must not import from bench"],
  ["packages/core/src/lib/a.ts", 'import type { Db } from "../store/b.ts";', "not in a lower layer"],
  ["packages/core/src/http/a.ts", 'import "../stdio/b.ts";', "not in a lower layer"],
  ["packages/core/src/unlisted/a.ts", 'import "../lib/b.ts";', "src/unlisted has no layer"],
  ["release/manifest.ts", 'import "./prepack.ts";', "Import cycle"],
  ["apps/invoices/src/views/shared/a.ts", 'import "../inbox/b.ts";', "import each other"],
])("%s must not contain %s", (file, code, expectedMessage) => {
  expect(getMessages(file, code)).toEqual([expect.stringContaining(expectedMessage)]);
});
