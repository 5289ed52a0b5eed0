import { existsSync } from "node:fs";
import path from "node:path";
import { describeApp } from "../describe.ts";
import { findApps, resolveAppDirectory, getMainFile, listBundledApps } from "../projects.ts";
import { UsageError } from "../usage-error.ts";
import { toAbsolutePath, getAllowedDirectories } from "./directories.ts";
import type { LaunchCommand } from "./hosts.ts";
import {
  resolveSettingsLocation,
  PRINT_ONLY_HOST,
  type SettingsLocation,
  type LocationFlags,
} from "./settings-location.ts";
import { updateServers, type ServerChanges } from "./settings-file.ts";

/** Avoids a collision with a user's own server that is also named "map" or "table". */
const SERVER_NAME_PREFIX = "oriel-";

export interface InstallFlags extends LocationFlags {
  dir?: string[];
  data?: string;
  user?: string;
  appArgs: string[];
}

/** Adds the apps in `names` to a host's settings, building them first if necessary. */
export async function install(names: string[], flags: InstallFlags): Promise<void> {
  const location = flags.host === PRINT_ONLY_HOST ? undefined : resolveSettingsLocation(flags);
  const apps = findApps(expandAppNames(names), listBundledApps());
  const directories = await getAllowedDirectories(flags.dir, location?.workspace);

  if (flags.data === "") throw new UsageError("--data: expected a directory, received an empty value.");

  const args = [
    "--stdio",
    ...directories.flatMap((directory) => ["--dir", directory]),
    ...(flags.data === undefined ? [] : ["--data", toAbsolutePath(flags.data)]),
    ...(flags.user === undefined ? [] : ["--user", flags.user]),
    ...flags.appArgs,
  ];

  const launches: Record<string, LaunchCommand> = {};
  for (const app of apps) {
    if (!existsSync(getMainFile(app))) await (await import("../build.ts")).build([app], console.error);

    // The app validates `args` now, while an error can still be shown in a terminal.
    const { name } = await describeApp(getMainFile(app), args);
    launches[SERVER_NAME_PREFIX + name] = { command: process.execPath, args: [getMainFile(app), ...args] };
  }

  if (location) await writeEntries(location, launches);
  else console.log(JSON.stringify({ mcpServers: launches }, null, 2));

  if (directories.length === 0)
    console.error("No directory may be read. To allow one, install again with --dir.");
}

/** Removes the apps in `names` from a host's settings. */
export async function uninstall(names: string[], flags: LocationFlags): Promise<void> {
  const location = resolveSettingsLocation(flags);
  const changes: ServerChanges = {};

  for (const name of expandAppNames(names))
    changes[SERVER_NAME_PREFIX + (await getAppName(name))] = undefined;

  await applyChanges(location, changes, "Removed from", "Not in");
}

function expandAppNames(names: string[]): string[] {
  if (names.length === 0)
    throw new UsageError('Name an app, or pass "." for the one in this directory, or "all".');

  const bundledNames = listBundledApps().map((directory) => path.basename(directory));
  if (names.includes("all") && bundledNames.length === 0) {
    throw new UsageError(
      'This copy of the command includes no apps. Pass "." for the one in this directory.',
    );
  }

  return names.flatMap((name) => (name === "all" ? bundledNames : name));
}

/** Falls back to the directory name, because an app may be uninstalled after it was deleted. */
async function getAppName(nameOrPath: string): Promise<string> {
  const directory = resolveAppDirectory(nameOrPath);

  return existsSync(getMainFile(directory))
    ? (await describeApp(getMainFile(directory))).name
    : path.basename(directory);
}

async function writeEntries(
  location: SettingsLocation,
  launches: Record<string, LaunchCommand>,
): Promise<void> {
  const { host, workspace } = location;
  const changes: ServerChanges = {};

  for (const [name, launch] of Object.entries(launches)) {
    const expandableArg = [launch.command, ...launch.args].find(
      (arg) => arg !== workspace && host.variablePattern?.test(arg),
    );
    if (expandableArg) {
      throw new UsageError(
        `${host.title} would read the "$" in ${expandableArg} as a variable. Use a name without one.`,
      );
    }

    changes[name] = host.createEntry(launch, name);
  }

  await applyChanges(location, changes, "Written to", "Already in");
}

async function applyChanges(
  { host, file }: SettingsLocation,
  changes: ServerChanges,
  changedLabel: string,
  unchangedLabel: string,
): Promise<void> {
  const { changed, backup } = await updateServers(file, host.serversKey, changes);
  const unchanged = Object.keys(changes).filter((name) => !changed.includes(name));

  if (unchanged.length > 0) console.log(`${unchangedLabel} ${file}: ${unchanged.join(", ")}`);
  if (changed.length === 0) return;

  console.log(`${changedLabel} ${file}: ${changed.join(", ")}`);
  if (backup) console.log(`Backup: ${backup}`);
  console.log(host.nextStep);
}
