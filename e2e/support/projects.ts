import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createTempDirectory } from "./servers.ts";

export const ROOT = path.join(import.meta.dirname, "../..");
export const CLI = path.join(ROOT, "packages/cli/dist/main.js");
export const HELLO_TEMPLATE = "packages/cli/templates/hello";

/** Returns a function that runs `oriel` synchronously in `cwd`. */
export function createOrielRunner(cwd, env = process.env) {
  return (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd, env, encoding: "utf8" });
}

/** Copies the app at the path `app`, relative to the repository root, to a temporary directory that a test may edit. */
export function copyApp(app) {
  const directory = path.join(createTempDirectory(), path.basename(app));
  cpSync(path.join(ROOT, app), directory, {
    recursive: true,
    filter: (file) => !/[\\/](dist|node_modules)$/.test(file),
  });

  // Packages resolve from the parent directory, so that build caches stay inside the copy.
  symlinkSync(path.join(ROOT, "e2e/node_modules"), path.join(directory, "../node_modules"), "junction");
  mkdirSync(path.join(directory, "node_modules"));
  writeFileSync(path.join(directory, "package.json"), '{ "type": "module" }');

  return {
    directory,
    runOriel: createOrielRunner(directory),
    edit(file, from, to) {
      const source = readFileSync(path.join(directory, file), "utf8");
      if (!source.includes(from)) throw new Error(`${file} does not contain ${from}`);

      writeFileSync(path.join(directory, file), source.replace(from, to));
    },
  };
}
