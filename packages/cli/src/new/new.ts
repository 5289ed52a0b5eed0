import { existsSync, readdirSync, statSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { CLI_DIRECTORY } from "../package-paths.ts";
import { APP_FILE, listFileNames } from "../projects.ts";
import { UsageError } from "../usage-error.ts";
import { isCheckout, getLibraryTarballs } from "./libraries.ts";
import { createStandaloneFiles, VENDOR_DIRECTORY, createWorkspaceFiles } from "./project-files.ts";

const TEMPLATES_DIRECTORY = path.join(CLI_DIRECTORY, "templates");

/** `oriel new`: creates an app from `template`, under apps/ in a checkout and otherwise as a standalone project. */
export async function createApp([nameOrPath, ...extra]: string[], template = "hello"): Promise<void> {
  if (nameOrPath === undefined || extra.length > 0)
    throw new UsageError("Expected one name, as in: oriel new weather");

  if (!listFileNames(TEMPLATES_DIRECTORY).includes(template)) {
    throw new UsageError(
      `There is no template "${template}". Choose from: ${listFileNames(TEMPLATES_DIRECTORY).join(", ")}.`,
    );
  }

  const name = path.basename(path.resolve(nameOrPath));
  const inWorkspace = isCheckout(".") && [name, `apps/${name}`].includes(nameOrPath);
  const directory = inWorkspace ? path.resolve("apps", name) : path.resolve(nameOrPath);

  assertCanCreate(name, directory);

  const tarballs = inWorkspace ? undefined : getLibraryTarballs();
  const files = tarballs ? createStandaloneFiles(name, tarballs) : createWorkspaceFiles(name);

  await cp(path.join(TEMPLATES_DIRECTORY, template), directory, { recursive: true });
  for (const [file, content] of Object.entries(files)) await writeFile(path.join(directory, file), content);
  for (const { file } of tarballs ?? [])
    await cp(file, path.join(directory, VENDOR_DIRECTORY, path.basename(file)));

  const appFile = path.join(directory, APP_FILE);
  const source = await readFile(appFile, "utf8");
  await writeFile(appFile, source.replace(/(?<=defineApp\(\{\s+name: ")[^"]+/, name));

  const steps = inWorkspace
    ? [`pnpm dev ${name}`, `pnpm test apps/${name}`]
    : [
        `cd ${/^[\w./-]+$/.test(nameOrPath) ? nameOrPath : `"${nameOrPath}"`}`,
        "npm install",
        "npm test",
        "npm run dev",
      ];

  console.log(`Created ${directory}. Next:\n\n${steps.map((step) => `  ${step}\n`).join("")}`);
}

function assertCanCreate(name: string, directory: string): void {
  // The same rule as in defineApp, checked before anything is written.
  if (!/^[a-z][a-z\d-]{0,63}$/.test(name)) {
    throw new UsageError(
      `"${name}" is not a valid app name. Use lower-case letters, digits and hyphens, as in "my-app".`,
    );
  }

  if (existsSync(directory) && !isEmptyDirectory(directory)) {
    throw new UsageError(`${directory} is already in use. Choose another name, or an empty directory.`);
  }
}

/** A directory that contains only `.git` counts as empty. */
function isEmptyDirectory(directory: string): boolean {
  return statSync(directory).isDirectory() && readdirSync(directory).every((entry) => entry === ".git");
}
