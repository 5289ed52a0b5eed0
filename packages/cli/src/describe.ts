import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { AppDescription } from "@oriel/core/serve";
import { UsageError } from "./usage-error.ts";

/** Runs the built app `mainFile` with `--describe`, which also validates its definition and `flags`. */
export async function describeApp(mainFile: string, flags: string[] = []): Promise<AppDescription> {
  // The cache is specific to this machine, so it must not become part of the build.
  const env = { ...process.env, NODE_DISABLE_COMPILE_CACHE: "1" };
  const { stdout } = await promisify(execFile)(process.execPath, [mainFile, "--describe", ...flags], {
    env,
  }).catch((error: Error & { stderr?: string }) =>
    Promise.reject(new UsageError(error.stderr?.trim() || error.message)),
  );

  // @oriel/core serialized this from the same type.
  return JSON.parse(stdout) as AppDescription;
}
