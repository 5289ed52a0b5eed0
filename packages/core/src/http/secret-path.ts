import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { OrielError, getSystemErrorCode } from "../lib/errors.ts";

/** Returns the unguessable endpoint path that authenticates callers. It is stored in `dataDir`, so it survives restarts. */
export function getSecretPath(dataDir: string): string {
  const file = path.join(dataDir, "secret-path");
  if (!existsSync(file)) createSecretFile(file);

  const secret = readFileSync(file, "utf8").trim();
  if (/^[\w-]{32,}$/.test(secret)) return `/${secret}/mcp`;

  throw new OrielError("invalid", `${file} holds no usable secret. Delete it, and a new one is made.`);
}

/** Hard-links a complete staging file, so that two processes that start together read the same, complete secret. */
function createSecretFile(file: string): void {
  // The process ID would not be unique: it is the same in every container.
  const stagingFile = `${file}.${randomUUID()}`;

  try {
    writeFileSync(stagingFile, randomBytes(24).toString("base64url"), { mode: 0o600, flush: true });
    linkSync(stagingFile, file);
  } catch (error) {
    if (getSystemErrorCode(error) !== "EEXIST") throw error;
  } finally {
    rmSync(stagingFile, { force: true });
  }
}
