// Writes a tarball of each built package into dist/, from where `oriel new` copies them into projects.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./manifest.ts";
import { stagePackage } from "./stage.ts";

const outputDirectory = path.join(ROOT, "dist");
const packageDirectories = readdirSync(path.join(ROOT, "packages"))
  .map((name) => path.join(ROOT, "packages", name))
  .filter((directory) => existsSync(path.join(directory, "package.json")));

rmSync(outputDirectory, { recursive: true, force: true });
mkdirSync(outputDirectory);

for (const directory of packageDirectories) {
  const stagingDirectory = stagePackage(directory);

  execSync("npm pack --loglevel=error --pack-destination ../../../dist", {
    cwd: stagingDirectory,
    stdio: "inherit",
  });
  rmSync(stagingDirectory, { recursive: true });
}
