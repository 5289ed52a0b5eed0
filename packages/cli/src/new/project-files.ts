import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import { ORIEL_ROOT } from "../package-paths.ts";
import type { Tarball } from "./libraries.ts";

export const VENDOR_DIRECTORY = "vendor";

type Versions = Record<string, string>;

/** Everything else is bundled, so a built app needs only these. */
const RUNTIME_DEPENDENCIES = ["better-sqlite3"];
const BUNDLED_DEPENDENCIES = ["drizzle-orm", "svelte", "zod"];
const TOOL_DEPENDENCIES = [
  "@sveltejs/ts-content-mapper",
  "@types/node",
  "svelte-check",
  "typescript",
  "vitest",
];

/** npm and pnpm prompt for each install script that has no entry. drizzle-kit's esbuild works without its script. */
const INSTALL_SCRIPTS = { esbuild: false };

const TYPE_CHECK_SCRIPT = "svelte-check --tsconfig tsconfig.json --fail-on-warnings";
const GITIGNORE_PATTERNS = ["node_modules/", "dist/", ".data/"];

const COMPILER_OPTIONS = {
  target: "ESNext",
  lib: ["ESNext", "DOM"],
  types: ["node"],
  module: "Preserve",
  moduleResolution: "Bundler",
  allowImportingTsExtensions: true,
  verbatimModuleSyntax: true,
  noEmit: true,
  strict: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: true,
};

/** Returns the configuration files, by name, for app `name` as a member of this workspace. */
export function createWorkspaceFiles(name: string): Record<string, string> {
  const libraries = readdirSync("packages").map((directory) => `@oriel/${directory}`);

  return {
    "package.json": formatJson({
      name: `oriel-${name}`,
      version: "0.1.0",
      private: true,
      type: "module",
      scripts: { build: "oriel build", types: TYPE_CHECK_SCRIPT },
      dependencies: withVersions(RUNTIME_DEPENDENCIES, () => "catalog:"),
      devDependencies: {
        ...withVersions(libraries, () => "workspace:*"),
        ...withVersions(BUNDLED_DEPENDENCIES, () => "catalog:"),
      },
    }),
    "tsconfig.json": formatJson({ extends: "../../tsconfig.svelte.json" }),
  };
}

/** Returns the configuration files, by name, for a standalone project `name` with the versions that Oriel is tested with. */
export function createStandaloneFiles(name: string, tarballs: Tarball[]): Record<string, string> {
  // The package manager has already validated the manifest's shape.
  const manifest = JSON.parse(readFileSync(path.join(ORIEL_ROOT, "package.json"), "utf8")) as Record<
    string,
    Versions
  >;
  const getTestedVersion = (dependency: string): string | undefined =>
    manifest.dependencies?.[dependency] ?? manifest.devDependencies?.[dependency];

  const libraries = tarballs.map(
    ({ name, file }) => [name, `file:${VENDOR_DIRECTORY}/${path.basename(file)}`] as const,
  );

  return {
    "package.json": formatJson({
      name,
      version: "0.1.0",
      private: true,
      type: "module",
      engines: manifest.engines,
      scripts: {
        dev: "oriel dev",
        build: "oriel build",
        test: "oriel build && vitest run",
        types: TYPE_CHECK_SCRIPT,
      },
      dependencies: withVersions(RUNTIME_DEPENDENCIES, getTestedVersion),
      devDependencies: {
        ...Object.fromEntries(libraries),
        ...withVersions([...BUNDLED_DEPENDENCIES, ...TOOL_DEPENDENCIES].sort(), getTestedVersion),
      },
      allowScripts: INSTALL_SCRIPTS,
    }),
    "pnpm-workspace.yaml": stringify({ allowBuilds: INSTALL_SCRIPTS }),
    "tsconfig.json": formatJson({
      compilerOptions: COMPILER_OPTIONS,
      contentMappers: [{ package: "@sveltejs/ts-content-mapper" }],
      include: ["src"],
    }),
    ".gitignore": GITIGNORE_PATTERNS.map((line) => `${line}\n`).join(""),
  };
}

function withVersions(names: string[], getVersion: (name: string) => string | undefined): object {
  return Object.fromEntries(names.map((name) => [name, getVersion(name)]));
}

function formatJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
