import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { createTempDirectory } from "./servers.ts";

export const STORES_DIRECTORY = path.join(import.meta.dirname, "../stores");

/** Extracts the stored data of `app` in format `version` into `data`. Its records belong to the user "tester". */
export function extractStore(app, version = "2", data = createTempDirectory()) {
  execFileSync("tar", [
    "-xzf",
    path.join(STORES_DIRECTORY, version, `${app}.tar.gz`),
    "-C",
    data,
    "--no-same-owner",
  ]);

  return { data, ids: JSON.parse(readFileSync(path.join(data, "ids.json"), "utf8")) };
}
