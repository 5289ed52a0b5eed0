// The `prepack` script of every package, which pnpm runs for `pnpm pack` and for an install from git.
import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { readManifest, ROOT } from "./manifest.ts";
import { stagePackage } from "./stage.ts";

/** The names that pnpm 10 and pnpm 12 give to the temporary clone of a git dependency. */
const TEMPORARY_CLONE_NAME = /^(_tmp_\d+_\w+|\.tmp\w{6})$/;

const packageDirectory = process.cwd();
const { name } = readManifest(packageDirectory);

execSync(`pnpm --silent turbo run build --filter=${name} --output-logs=errors-only`, {
  cwd: ROOT,
  stdio: ["ignore", 2, 2],
});

const stagingDirectory = stagePackage(packageDirectory);

// For a git dependency, pnpm ignores `publishConfig.directory` and packs the package directory itself.
if (TEMPORARY_CLONE_NAME.test(path.basename(ROOT))) {
  cpSync(stagingDirectory, packageDirectory, { recursive: true });
  rmSync(stagingDirectory, { recursive: true });
  rmSync(path.join(packageDirectory, "src"), { recursive: true });
}
