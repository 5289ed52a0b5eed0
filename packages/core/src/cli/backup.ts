import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rename, rm, rmdir } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { hashFile } from "../files/hash-file.ts";
import { messageOf, OrielError } from "../lib/errors.ts";
import { expandHome } from "../lib/expand-home.ts";
import { getMigrationDirectories, STORE_FILE } from "../runtime/runtime.ts";
import { lockDataDirectory } from "../store/directory-lock.ts";
import { openStore } from "../store/open.ts";
import type { Invocation } from "./invocation.ts";
import { resetRestoredStore } from "./reset-restored-store.ts";
import { copyFileDurably, listFilesRecursively, isSecretPathFile, copyDataDirectory } from "./snapshot.ts";
import { verifyStore } from "./verify-store.ts";

/** Holds the app's name, the time of the backup, and the SHA-256 of each file. */
const MANIFEST_FILE = "backup.json";

const Manifest = z.object({ app: z.string(), madeAt: z.string(), files: z.record(z.string(), z.string()) });
type Manifest = z.infer<typeof Manifest>;

export async function createBackup(invocation: Invocation, directory: string): Promise<string> {
  const { app, settings } = invocation;
  const [from, to] = [path.join(settings.data, app.name), path.resolve(expandHome(directory))];

  if (!statSync(path.join(from, STORE_FILE), { throwIfNoEntry: false })?.size) {
    throw new OrielError(
      "not_found",
      `${from} has no store to back up: ${STORE_FILE} is missing or empty. Give the server's own --data.`,
    );
  }
  if (`${to}${path.sep}`.startsWith(`${from}${path.sep}`)) {
    throw new OrielError("invalid", `A backup cannot go inside ${from}. Choose a directory outside it.`);
  }
  if (existsSync(path.join(from, MANIFEST_FILE))) {
    throw new OrielError(
      "conflict",
      `${from} has a file ${MANIFEST_FILE}, the name of a backup's manifest. Rename it.`,
    );
  }

  await createDirectoryAtomically(to, "Choose a new directory.", async (stagingDirectory) => {
    await copyDataDirectory(from, stagingDirectory);

    const fileErrors = await verifyStore(invocation, stagingDirectory);
    if (fileErrors.length > 0) {
      throw new Error(
        `the store references files that cannot be used: ${fileErrors.join("; ")}. ` +
          "Put each file back, or delete its item in the app, then back up again",
      );
    }

    // The manifest comes last, so the output of an interrupted backup is never taken for a backup.
    const manifest: Manifest = { app: app.name, madeAt: new Date().toISOString(), files: {} };
    for (const name of listFilesRecursively(stagingDirectory).keys())
      manifest.files[name] = await hashBackupFile(path.join(stagingDirectory, name));

    writeFileSync(path.join(stagingDirectory, MANIFEST_FILE), JSON.stringify(manifest, null, 2), {
      flush: true,
    });
  });

  return `${from} was backed up to ${to}. It holds all the app's data, unencrypted.`;
}

export async function restoreBackup(invocation: Invocation, directory: string): Promise<string> {
  const { app, settings } = invocation;
  const [from, to] = [path.resolve(expandHome(directory)), path.join(settings.data, app.name)];
  const manifest = readManifest(from, app.name);
  const lock = lockDataDirectory(to, "exclusive");

  try {
    const notices = await createDirectoryAtomically(
      to,
      "Move that directory aside, or give another --data.",
      async (stagingDirectory) => {
        await copyBackupFiles(from, stagingDirectory, manifest);

        return prepareRestoredStore(invocation, stagingDirectory, manifest);
      },
    );

    return [`${to} was restored to how it was at ${manifest.madeAt}.`, ...notices].join("\n");
  } finally {
    lock.release();
  }
}

async function copyBackupFiles(from: string, to: string, manifest: Manifest): Promise<void> {
  const existingFiles = listFilesRecursively(from);

  for (const [name, hash] of Object.entries(manifest.files)) {
    if (!existingFiles.has(name) || (await hashBackupFile(path.join(from, name))) !== hash) {
      throw new OrielError("invalid", `${from} is incomplete: ${name} is missing or has changed.`);
    }

    if (!isSecretPathFile(name)) await copyFileDurably(path.join(from, name), path.join(to, name));
  }
}

/** Verifies and migrates the store in `directory`, and invalidates its credentials. Returns notices for the operator. */
async function prepareRestoredStore(
  invocation: Invocation,
  directory: string,
  { madeAt }: Manifest,
): Promise<string[]> {
  const { app, build, settings } = invocation;

  // Only a backup that was never verified has such files, and refusing it would lose the rest of its data.
  const fileErrors = await verifyStore(invocation, directory);
  const notices = fileErrors.map((error) => `In the backup, ${error}.`);
  const db = openStore(path.join(directory, STORE_FILE), getMigrationDirectories(app, build));

  try {
    const disabledPasskeyCount = resetRestoredStore(db, settings.user, madeAt);
    if (disabledPasskeyCount > 0) {
      notices.push(
        `Every passkey (${disabledPasskeyCount}) is disabled, because it may have been revoked since. ` +
          "See `passkey list`, then run `passkey enable ID` for each that is still trusted, or `passkey enrol`.",
      );
    }
  } finally {
    db.$client.close();
  }

  return [
    ...notices,
    "Earlier links and pending confirmations no longer work. A server on a secret path prints a new URL at start.",
  ];
}

function readManifest(directory: string, app: string): Manifest {
  const file = path.join(directory, MANIFEST_FILE);
  if (!existsSync(file))
    throw new OrielError("invalid", `${directory} is not a backup: it has no ${MANIFEST_FILE}.`);

  const manifest = parseManifest(file);
  if (manifest.app !== app) {
    throw new OrielError("invalid", `${directory} is a backup of ${manifest.app}. Restore it with that app.`);
  }

  return manifest;
}

function parseManifest(file: string): Manifest {
  try {
    return Manifest.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new OrielError("invalid", `${file} is damaged or cannot be read. Use another backup.`, { cause });
  }
}

/** `hashFile` rejects a path with a symbolic link, which a backup directory may have. */
async function hashBackupFile(file: string): Promise<string> {
  return hashFile(await realpath(file));
}

/** Runs `write` on a staging directory, then renames it to `directory`. If that is not empty, throws with `hint`. */
async function createDirectoryAtomically<Result>(
  directory: string,
  hint: string,
  write: (stagingDirectory: string) => Promise<Result>,
): Promise<Result> {
  let stagingDirectory: string | undefined;

  try {
    if (existsSync(directory) && readdirSync(directory).length > 0) {
      throw new OrielError("conflict", `${directory} is not empty, and was left as it is. ${hint}`);
    }

    await mkdir(path.dirname(directory), { recursive: true });
    stagingDirectory = await mkdtemp(`${directory}.partial-`);
    const result = await write(stagingDirectory);

    if (existsSync(directory)) await rmdir(directory);
    await rename(stagingDirectory, directory);

    return result;
  } catch (error) {
    if (stagingDirectory) await rm(stagingDirectory, { recursive: true, force: true });
    if (error instanceof OrielError) throw error;

    throw new OrielError(
      "unavailable",
      `${directory} was not written: ${messageOf(error).replace(/\.$/, "")}.`,
    );
  }
}
