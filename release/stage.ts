import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readManifest, ROOT, toReleaseManifest } from "./manifest.ts";

/** Each package's `publishConfig.directory`. */
const STAGING_NAME = ".package";

/** The entries of a package directory that are not released. */
const DEVELOPMENT_ENTRY =
  /^(\..*|node_modules|src|test|scripts|package\.json|tsconfig.*\.json|.*\.config\.[jt]s)$/;

/**
 * Copies a built package into its release layout, and returns that directory. `src/` becomes `lib/` at the same
 * depth, so a relative path from a module to `dist/` or `drizzle/` is valid in both.
 */
export function stagePackage(packageDirectory: string): string {
  const manifest = readManifest(packageDirectory);
  const stagingDirectory = path.join(packageDirectory, STAGING_NAME);

  rmSync(stagingDirectory, { recursive: true, force: true });
  mkdirSync(stagingDirectory);

  if (manifest.exports) compileSources(packageDirectory, path.join(stagingDirectory, "lib"));

  for (const name of readdirSync(packageDirectory).filter((name) => !DEVELOPMENT_ENTRY.test(name))) {
    cpSync(path.join(packageDirectory, name), path.join(stagingDirectory, name), { recursive: true });
  }

  cpSync(path.join(ROOT, "LICENSE"), path.join(stagingDirectory, "LICENSE"));
  writeFileSync(
    path.join(stagingDirectory, "package.json"),
    `${JSON.stringify(toReleaseManifest(manifest), null, 2)}\n`,
  );

  return stagingDirectory;
}

/** Writes JavaScript and declarations to `libDirectory`. Components stay Svelte, for the app's own compiler. */
function compileSources(packageDirectory: string, libDirectory: string): void {
  const outputDirectory = path.join(packageDirectory, STAGING_NAME, "compiled");

  // In a git dependency's clone, pnpm does not put the root's executables on PATH.
  const executable = path.join(ROOT, "node_modules/.bin/svelte-package");

  execSync(`"${executable}" --input src --output ${STAGING_NAME}/compiled --tsconfig tsconfig.json`, {
    cwd: packageDirectory,
    stdio: ["ignore", "ignore", "inherit"],
  });

  // svelte-package writes modules and declarations to separate trees.
  for (const tree of ["src", "types"]) {
    cpSync(path.join(outputDirectory, tree), libDirectory, {
      recursive: true,
      filter: (file) => !path.basename(file).includes(".test."),
    });
  }

  rmSync(outputDirectory, { recursive: true });
  rmSync(path.join(packageDirectory, ".svelte-kit"), { recursive: true, force: true });
}
