import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { ORIEL_ROOT } from "./package-paths.ts";
import { UsageError } from "./usage-error.ts";

export const APP_FILE = "src/app.ts";

/** Resolves `name` to apps/NAME if that exists, and otherwise treats it as a path. */
export function resolveAppDirectory(name: string): string {
  const workspacePath = path.resolve("apps", name);

  return existsSync(workspacePath) ? workspacePath : path.resolve(name);
}

export function hasSource(directory: string): boolean {
  return existsSync(path.join(directory, APP_FILE));
}

export function getMainFile(directory: string): string {
  return path.join(directory, "dist/main.js");
}

/** Returns the directories of the apps that ship with this command: built in the `oriel` package, source in a checkout. */
export function listBundledApps(): string[] {
  return listPaths(path.join(ORIEL_ROOT, "apps")).filter(
    (directory) => hasSource(directory) || existsSync(getMainFile(directory)),
  );
}

/**
 * Returns the directories of the apps in `names`. With no names: the app in the working directory, or else all under
 * `apps/`. `bundledApps` are the fallback in both cases.
 */
export function findApps(names: string[], bundledApps: string[] = []): string[] {
  const localApps = listPaths(path.resolve("apps")).filter(hasSource);
  const knownNames = [
    ...new Set([...localApps, ...bundledApps].map((directory) => path.basename(directory))),
  ];

  function findApp(name: string): string {
    const directory = hasSource(resolveAppDirectory(name))
      ? resolveAppDirectory(name)
      : bundledApps.find((app) => path.basename(app) === name);
    if (directory) return directory;

    const hint =
      knownNames.length > 0
        ? `Available apps: ${knownNames.join(", ")}.`
        : `An app is a directory with ${APP_FILE}.`;
    throw new UsageError(`There is no app at "${name}". ${hint}`);
  }

  if (names.length > 0) return names.map(findApp);
  if (hasSource(".") || knownNames.length === 0) return [findApp(process.cwd())];

  return localApps.length > 0 ? localApps : bundledApps;
}

function listPaths(parent: string): string[] {
  return listFileNames(parent).map((name) => path.join(parent, name));
}

/** Lists the entries of `directory` that end in `extension`, without it. Test files are excluded. */
export function listFileNames(directory: string, extension = ""): string[] {
  return (existsSync(directory) ? readdirSync(directory) : [])
    .filter((file) => file.endsWith(extension) && !file.includes(".test."))
    .map((file) => path.basename(file, extension))
    .sort();
}
