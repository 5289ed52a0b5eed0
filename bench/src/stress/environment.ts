import { setMaxListeners } from "node:events";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROOT } from "../measure.ts";
import { launchServer, type ServerOptions, type Server } from "./server.ts";

export const APPS = ["invoices", "table", "map"] as const;
export type AppName = (typeof APPS)[number];

/** Root ignores file permissions, so under root the servers run as the user "nobody". */
const UNPRIVILEGED_USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** An app's data directory and a directory of input files that it may read. Several servers can share one. */
export interface Environment {
  app: AppName;
  appDataDirectory: string;
  inputDirectory: string;
  start(limits?: ServerOptions): Promise<Server>;
}

export type CreateEnvironment = (app: AppName) => Environment;

/**
 * Calls `run` with a factory of environments, then kills all servers and removes all files. The servers run from copies
 * of the built apps, because `UNPRIVILEGED_USER` may lack access to the checkout and to Node.
 */
export async function withEnvironments<Result>(
  run: (createEnvironment: CreateEnvironment) => Promise<Result>,
): Promise<Result> {
  const root = mkdtempSync(path.join(tmpdir(), "oriel-stress-"));
  const node = UNPRIVILEGED_USER ? path.join(root, "bin/node") : process.execPath;
  const controller = new AbortController();

  function cleanUp(): void {
    controller.abort();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }

  function createEnvironment(app: AppName): Environment {
    const distCopy = path.join(root, app);
    if (!existsSync(distCopy)) cpSync(path.join(ROOT, "apps", app, "dist"), distCopy, { recursive: true });

    const cwd = mkdtempSync(path.join(root, "environment-"));
    const [data, inputDirectory] = [path.join(cwd, "data"), path.join(cwd, "inbox")];
    const args = [path.join(distCopy, "main.js"), "--port", "0", "--data", data, "--dir", inputDirectory];

    mkdirSync(inputDirectory);
    if (UNPRIVILEGED_USER) chownSync(cwd, UNPRIVILEGED_USER.uid, UNPRIVILEGED_USER.gid);

    return {
      app,
      appDataDirectory: path.join(data, app),
      inputDirectory,
      start({ user = "ada", ...limits } = {}) {
        const processOptions = { node, cwd, account: UNPRIVILEGED_USER, signal: controller.signal };
        return launchServer({ ...limits, ...processOptions, args: [...args, "--user", user] });
      },
    };
  }

  setMaxListeners(0, controller.signal);
  process.once("exit", cleanUp);

  try {
    chmodSync(root, 0o755);
    if (UNPRIVILEGED_USER) copyNode(node);
    copySqlite(path.join(root, "node_modules"));

    return await run(createEnvironment);
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}

/** Copies Node to `destination`, with the shared libraries that some builds, such as conda-forge's, load from `../lib`. */
function copyNode(destination: string): void {
  // Node's types omit the fields of a report.
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  const libraries = path.join(process.execPath, "../../lib");

  cpSync(process.execPath, destination);
  mkdirSync(path.join(destination, "../../lib"));

  for (const file of sharedObjects.filter((file) => path.join(file, "..") === libraries)) {
    copyFileSync(file, path.join(destination, "../../lib", path.basename(file)));
  }
}

/** Copies the runtime files of better-sqlite3 into `modulesDirectory`. */
function copySqlite(modulesDirectory: string): void {
  const source = path.dirname(createRequire(import.meta.filename).resolve("better-sqlite3/package.json"));

  for (const name of ["package.json", "lib", "prebuilds"]) {
    cpSync(path.join(source, name), path.join(modulesDirectory, "better-sqlite3", name), { recursive: true });
  }
}
