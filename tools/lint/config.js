import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { importRule } from "./import-rule.js";

export default defineConfig(
  globalIgnores(["**/dist/", "**/.data/", "**/.package/", "apps/*/data/", "bench/.peers/"]),
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, extraFileExtensions: [".svelte"] },
    },
    plugins: { oriel: { rules: { imports: importRule } } },
    rules: {
      "oriel/imports": "error",
      // Tests are linted without types, so no-floating-promises does not see this.
      "no-restricted-syntax": [
        "error",
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc']",
          message:
            "fast-check's runners are asynchronous. Without `await`, the test passes before the property runs.",
        },
      ],
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ["**/src/**/*.ts"],
    ignores: ["**/*.test.ts", "e2e/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // These mount a component, whose type the linter's TypeScript 6 cannot read. svelte-check checks the call.
    files: ["packages/host/src/workbench/main.ts", "packages/view/src/runtime/start.ts"],
    rules: { "@typescript-eslint/no-unsafe-argument": "off" },
  },
  {
    // Tests and configuration are outside the type checker's projects. Only svelte-check knows a component's types.
    files: [
      "**/*.test.ts",
      "**/test/**",
      "**/templates/**",
      "e2e/**",
      "**/*.js",
      "**/*.config.ts",
      "**/*.svelte",
    ],
    extends: [ts.configs.disableTypeChecked],
  },
);
