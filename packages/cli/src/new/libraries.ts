import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { ORIEL_ROOT } from "../package-paths.ts";
import { listFileNames } from "../projects.ts";
import { UsageError } from "../usage-error.ts";

export interface Tarball {
  /** The package name, such as `@oriel/core`. */
  name: string;
  file: string;
}

export function isCheckout(directory: string): boolean {
  return ["pnpm-workspace.yaml", "release/libraries.ts"].every((file) =>
    existsSync(path.join(directory, file)),
  );
}

/** The library is not published to a registry, so a new project gets copies of the tarballs that ship with this command. */
export function getLibraryTarballs(): Tarball[] {
  if (isCheckout(ORIEL_ROOT)) packCheckout();

  const directory = path.join(ORIEL_ROOT, "dist");
  const tarballs = listFileNames(directory, ".tgz").map((stem) => ({
    name: stem.replace(/^oriel-(.+?)-\d+\.\d+\.\d+.*$/, "@oriel/$1"),
    file: path.join(directory, `${stem}.tgz`),
  }));

  if (tarballs.length === 0) {
    throw new UsageError(
      "This copy of the command is a project's dependency, and includes no library tarballs. " +
        "Run `oriel new` from Oriel's own package, or from a checkout.",
    );
  }

  return tarballs;
}

function packCheckout(): void {
  console.error("Packing the library…");

  const { status, stdout, stderr } = spawnSync("npx -y pnpm@12 tarballs", {
    cwd: ORIEL_ROOT,
    shell: true,
    encoding: "utf8",
  });
  if (status !== 0) throw new UsageError(`The library could not be packed.\n${stdout}${stderr}`);
}
