import { existsSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { logFault } from "../lib/log.ts";
import { localAttempts, mayBeRunning } from "./attempts.ts";

const SUFFIX = ".draft";

/** An ID from `newAttempt` (host, process ID and UUID), followed by `SUFFIX`. */
const STAGING_NAME = /^[^@]*@\d+@[\da-f-]{36}\.draft$/;

/** A staging directory that is not touched for this long is abandoned, even if its process ID has been reused. */
const MAX_IDLE_MS = 60 * 60_000;

export function getStagingPath(directory: string, attempt: string): string {
  return path.join(directory, attempt + SUFFIX);
}

export function deleteStaging(stagingPath: string): void {
  try {
    rmSync(stagingPath, { recursive: true, force: true });
  } catch (error) {
    logFault("staging_delete_failed", error);
  }
}

function isAbandoned(stagingPath: string): boolean {
  const attempt = path.basename(stagingPath, SUFFIX);
  if (localAttempts.has(attempt)) return false;

  const stats = statSync(stagingPath, { throwIfNoEntry: false });
  return !mayBeRunning(attempt) || (stats !== undefined && Date.now() - stats.mtimeMs > MAX_IDLE_MS);
}

/** Deletes the staging directories in `directory` whose process has exited. */
export function deleteAbandonedStaging(directory: string): void {
  for (const name of existsSync(directory) ? readdirSync(directory) : []) {
    const stagingPath = path.join(directory, name);
    if (STAGING_NAME.test(name) && isAbandoned(stagingPath)) deleteStaging(stagingPath);
  }
}

/** Creates the directory `stagingPath`, and deletes its abandoned siblings. */
export async function createStaging(stagingPath: string): Promise<void> {
  await mkdir(stagingPath, { recursive: true, mode: 0o700 });
  deleteAbandonedStaging(path.dirname(stagingPath));
}

/** Updates the modification time of `stagingPath`, and returns the total size of its files in bytes. */
export function touchStaging(stagingPath: string): number {
  const now = new Date();
  utimesSync(stagingPath, now, now);

  const getSize = (name: string): number =>
    statSync(path.join(stagingPath, name), { throwIfNoEntry: false })?.size ?? 0;
  return readdirSync(stagingPath).reduce((sum, name) => sum + getSize(name), 0);
}
