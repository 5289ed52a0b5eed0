import { realpathSync, statSync } from "node:fs";
import { readlink, realpath } from "node:fs/promises";
import path from "node:path";
import { OrielError } from "../lib/errors.ts";
import { quoted } from "../lib/quoted.ts";
import { expandHome } from "../lib/expand-home.ts";

export const MAX_PATH_LENGTH = 4096;

const ALLOW_DIRECTORY_HINT =
  "To allow a directory, add --dir DIR to the server's arguments (or set ORIEL_DIR) and restart it.";

/** The directories given with `--dir`. Every check that a path is inside them goes through this. */
export interface AllowedDirectories {
  /** Their real paths. Throws if there are none. */
  getRoots(): string[];
  contains(realPath: string): boolean;
  /** The real path of `inputPath`. Throws unless it names exactly one existing entry inside the directories. */
  resolvePath(inputPath: string): Promise<string>;
}

export function createAllowedDirectories(dirs: string[]): AllowedDirectories {
  const configuredRoots = dirs.map((dir) => path.resolve(expandHome(dir)));
  const realRoots = [...new Set(configuredRoots.map(resolveRoot))];

  function getRoots(): string[] {
    if (realRoots.length > 0) return realRoots;

    throw new OrielError("forbidden", `This server may not read any directory. ${ALLOW_DIRECTORY_HINT}`);
  }

  function contains(realPath: string): boolean {
    return realRoots.some((root) => isInside(root, realPath));
  }

  async function resolvePath(inputPath: string): Promise<string> {
    if (inputPath.length > MAX_PATH_LENGTH)
      throw new OrielError("invalid", `${quoted(inputPath)} is too long to be a path.`);

    const expandedPath = expandHome(inputPath);

    // A path that is lexically outside is never accessed, so the error does not reveal whether it exists.
    const candidates = getRoots()
      .map((root) => path.resolve(root, expandedPath))
      .filter((candidate) => [...configuredRoots, ...realRoots].some((root) => isInside(root, candidate)));

    const existing = await Promise.all(
      candidates.map((candidate) => realpath(candidate).catch(() => undefined)),
    );
    const [match, otherMatch] = new Set(
      existing.filter((target) => target !== undefined && contains(target)),
    );

    if (match && otherMatch) {
      throw new OrielError(
        "invalid",
        `${quoted(inputPath)} could mean ${match} or ${otherMatch}. Give the full path.`,
      );
    }
    if (match) return match;

    const rootsText = `the allowed directories (${realRoots.join(", ")})`;
    const nearestPaths = await Promise.all(candidates.map(resolveNearestExisting));
    if (candidates.length === 0 || !nearestPaths.every(contains)) {
      throw new OrielError(
        "forbidden",
        `${quoted(inputPath)} is outside ${rootsText}. ${ALLOW_DIRECTORY_HINT}`,
      );
    }

    throw new OrielError(
      "not_found",
      `There is no ${quoted(inputPath)} in ${rootsText}. List their files to find it.`,
    );
  }

  return { getRoots, contains, resolvePath };
}

/** The real path of `file`, or of its nearest existing ancestor. */
async function resolveNearestExisting(file: string): Promise<string> {
  const parent = path.dirname(file);
  const realPath = await realpath(file).catch(() => undefined);
  if (realPath || parent === file) return realPath ?? file;

  // A broken link resolves to its target. Otherwise `not_found` would reveal that the target does not exist.
  const target = await readlink(file).catch(() => ".");

  return path.resolve(await resolveNearestExisting(parent), target);
}

function resolveRoot(dir: string): string {
  if (statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return realpathSync.native(dir);

  throw new OrielError("invalid", `--dir ${dir} is not a directory. Create it, or choose another.`);
}

function isInside(root: string, target: string): boolean {
  const relative = path.relative(root, target);

  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
