import { existsSync } from "node:fs";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { describeApp } from "./describe.ts";
import { APP_FILE, findApps, listFileNames } from "./projects.ts";
import { UsageError } from "./usage-error.ts";
import { buildServer } from "./vite/server.ts";
import { buildView, getViewFile } from "./vite/views.ts";

type Logger = (line: string) => void;

/** Builds the apps in `names`, each into its own dist directory. */
export async function build(names: string[], log: Logger = console.log): Promise<void> {
  for (const root of findApps(names)) {
    const outDir = path.join(root, "dist");

    await buildApp(root, outDir, log).catch(async (error: unknown) => {
      // A partial build would start, then fail inside a host, where the cause is hard to see.
      await rm(outDir, { recursive: true, force: true });
      throw error;
    });
  }
}

/** Builds the app in `root` into `outDir`, and returns its name. */
async function buildApp(root: string, outDir: string, log: Logger): Promise<string> {
  await buildMountedApps(root, outDir, await buildServer(root, outDir));

  const mainFile = path.join(outDir, "main.js");
  const { name, views } = await describeApp(mainFile);
  log(`${name}: ${path.relative(process.cwd(), mainFile)}`);

  for (const view of views) {
    if (!existsSync(getViewFile(root, view))) {
      throw new UsageError(
        `The view "${view}" is missing. Create src/views/${view}.svelte, or correct the tool's view.`,
      );
    }

    const byteCount = await buildView(root, view, outDir);
    log(`${name}: view ${view}, ${byteCount.toLocaleString("en")} bytes`);
  }

  return name;
}

/** Builds each other app whose src/app.ts is in `sources`, for its views, workers, data and migrations. */
export async function buildMountedApps(root: string, outDir: string, sources: string[]): Promise<void> {
  const roots = sources
    .filter((file) => file.endsWith(path.sep + path.normalize(APP_FILE)))
    .map((file) => path.resolve(file, "../.."));

  for (const appRoot of roots.filter((directory) => directory !== root)) {
    const stagingDirectory = path.join(outDir, "parts", "_staging");

    await rename(
      stagingDirectory,
      path.join(outDir, "parts", await buildApp(appRoot, stagingDirectory, () => {})),
    );
  }
}

/** For a package that ships prebuilt views: writes each view as a module whose default export is its HTML. */
export async function buildViewModules(): Promise<void> {
  const [root, outDir] = [process.cwd(), path.resolve("dist")];
  await rm(path.join(outDir, "views"), { recursive: true, force: true });

  for (const view of listFileNames(path.join(root, "src/views"), ".svelte")) {
    const byteCount = await buildView(root, view, outDir);
    const htmlFile = path.join(outDir, "views", `${view}.html`);

    await writeFile(
      htmlFile.replace(/html$/, "js"),
      `export default ${JSON.stringify(await readFile(htmlFile, "utf8"))};\n`,
    );
    await rm(htmlFile);
    console.log(`view ${view}, ${byteCount.toLocaleString("en")} bytes`);
  }
}
