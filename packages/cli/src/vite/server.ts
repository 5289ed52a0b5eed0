import { existsSync } from "node:fs";
import { chmod, cp, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { build, normalizePath, type Plugin } from "vite";
import { APP_FILE, listFileNames } from "../projects.ts";
import { toCompileError, UsageError } from "../usage-error.ts";
import { virtualModules } from "./virtual.ts";

/** The app directories that are copied into its build. */
export const COPIED_DIRECTORIES = ["drizzle", "data", "samples"];

const CORE_MIGRATIONS = "core-migrations";

/** Bundles the server and workers of the app in `root` into `outDir`, and returns the paths of their source files. */
export async function buildServer(root: string, outDir: string, devOrigin?: string): Promise<string[]> {
  const coreDirectory = findCoreDirectory(root);
  const entry = normalizePath(path.join(root, "oriel-main.js"));
  const entryCode = createEntrySource(await readAppVersion(root), devOrigin);

  const sources = new Set<string>();
  const collectSourcesPlugin: Plugin = {
    name: "oriel:sources",
    buildEnd() {
      for (const id of this.getModuleIds()) {
        if (!id.includes("/node_modules/") && existsSync(id)) sources.add(path.resolve(id));
      }
    },
  };

  async function bundle(input: Record<string, string>, chunkDirectory: string): Promise<void> {
    await build({
      root,
      configFile: false,
      envDir: false,
      publicDir: false,
      logLevel: "warn",
      plugins: [virtualModules((id) => (id === entry ? entryCode : undefined)), collectSourcesPlugin],
      ssr: { noExternal: true, external: ["better-sqlite3"] },
      build: {
        ssr: true,
        target: "node26",
        outDir,
        emptyOutDir: "main" in input,
        rolldownOptions: {
          input,
          checks: { pluginTimings: false },
          output: {
            entryFileNames: "[name].js",
            chunkFileNames: `${chunkDirectory}/[name]-[hash].js`,
            comments: { jsdoc: false },
          },
        },
      },
    }).catch((error: unknown) => Promise.reject(toCompileError(error)));
  }

  await bundle({ main: entry }, "chunks");

  // Workers are bundled separately: sharing modules with the server would split it into dozens of chunks, each slow to load.
  const workers = listFileNames(path.join(root, "src/workers"), ".ts").map((name) => `workers/${name}`);
  const workerEntries = workers.map((name): [string, string] => [name, path.join(root, "src", `${name}.ts`)]);
  if (workers.length > 0) await bundle(Object.fromEntries(workerEntries), "workers/chunks");

  await chmod(path.join(outDir, "main.js"), 0o755);
  await writeFile(path.join(outDir, "package.json"), `{ "type": "module" }\n`);
  await cp(path.join(coreDirectory, "drizzle"), path.join(outDir, CORE_MIGRATIONS), { recursive: true });

  for (const directory of COPIED_DIRECTORIES.filter((name) => existsSync(path.join(root, name)))) {
    await cp(path.join(root, directory), path.join(outDir, directory), { recursive: true });
  }

  return [...sources];
}

/**
 * The source of `main.js`. The compile cache covers only modules that load after it is enabled, so the server is a
 * dynamic import. The cache is in the build, because another user could write to Node's default under the temp directory.
 */
function createEntrySource(version: string, devOrigin: string | undefined): string {
  return `#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { fileURLToPath } from "node:url";

const appDir = fileURLToPath(new URL(/* @vite-ignore */ ".", import.meta.url));
enableCompileCache(appDir + ".compile-cache");

void import("@oriel/core/serve").then(({ main }) =>
  main(() => import("./${APP_FILE}"), {
    appDir,
    coreMigrations: appDir + "${CORE_MIGRATIONS}",
    ...${JSON.stringify({ version, devOrigin })},
  }),
);
`;
}

function findCoreDirectory(root: string): string {
  try {
    return path.dirname(createRequire(path.join(root, APP_FILE)).resolve("@oriel/core/package.json"));
  } catch {
    throw new UsageError(`${root} cannot find @oriel/core. Add it to the app's package.json, and install.`);
  }
}

async function readAppVersion(root: string): Promise<string> {
  const file = path.join(root, "package.json");
  // The package manager has already validated the manifest's shape.
  const manifest = existsSync(file) ? (JSON.parse(await readFile(file, "utf8")) as { version?: string }) : {};

  return manifest.version ?? "0.0.0";
}
