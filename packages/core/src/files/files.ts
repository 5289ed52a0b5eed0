import { realpath, stat } from "node:fs/promises";
import path from "node:path";
import { OrielError } from "../lib/errors.ts";
import { quoted } from "../lib/quoted.ts";
import type { Files } from "../app/files.ts";
import type { TempFileStore } from "./temp-file-store.ts";
import { requireUploadDirectory, UPLOAD_PATH } from "./upload-directories.ts";
import { createAllowedDirectories, type AllowedDirectories } from "./allowed-directories.ts";
import { openResolvedDirectory } from "./open-resolved.ts";

/** The read methods of `Files`, confined to `dirs` and the user's `uploads`. */
export function createFileReader(dirs: string[], uploads: TempFileStore): Omit<Files, "save"> {
  const allowed = createAllowedDirectories(dirs);

  function resolvePath(inputPath: string): Promise<string> {
    const [, uploadId, name = "."] = UPLOAD_PATH.exec(inputPath) ?? [];
    if (!uploadId) return allowed.resolvePath(inputPath);

    return createAllowedDirectories([requireUploadDirectory(uploads, uploadId)]).resolvePath(name);
  }

  return {
    async resolve(inputPath) {
      const file = await resolvePath(inputPath);

      // Reading a pipe or a device could block forever.
      if ((await stat(file)).isFile()) return file;

      throw new OrielError("invalid", `${quoted(inputPath)} is not a file. Give the path of one file.`);
    },

    async expand(paths, { extensions, limit }) {
      const files = new Set<string>();

      for (const inputPath of paths) {
        const target = await resolvePath(inputPath);
        const isFile = (await stat(target)).isFile();

        for await (const file of isFile ? [target] : walkDirectories([target], allowed)) {
          if (isFile || hasExtension(file, extensions)) files.add(file);
          if (files.size <= limit) continue;

          const limitText = limit.toLocaleString("en");
          throw new OrielError(
            "too_large",
            `The limit is ${limitText} files at a time. Give fewer paths, or a smaller directory.`,
          );
        }
      }

      return [...files].sort();
    },

    async *walk(directory) {
      yield* walkDirectories(
        directory === undefined ? allowed.getRoots() : [await resolvePath(directory)],
        allowed,
      );
    },
  };
}

export function hasExtension(file: string, extensions: readonly string[]): boolean {
  const name = file.toLowerCase();

  return extensions.some((extension) => name.endsWith(extension.toLowerCase()));
}

async function* walkDirectories(roots: string[], allowed: AllowedDirectories): AsyncGenerator<string> {
  // A `Set` is a FIFO queue that visits each directory once, so a cycle of links terminates.
  const directories = new Set(roots);

  for (const directory of directories) {
    const entries = await openResolvedDirectory(directory).catch((error: unknown) => {
      if (!roots.includes(directory)) return [];

      throw new OrielError("invalid", `${quoted(directory)} is not a readable directory.`, {
        cause: error,
      });
    });

    for await (const entry of entries) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;

      const entryPath = path.join(directory, entry.name);
      const target = entry.isSymbolicLink() ? await realpath(entryPath).catch(() => undefined) : entryPath;
      if (!target || (target !== entryPath && !allowed.contains(target))) continue;

      const stats = target === entryPath ? entry : await stat(target);
      if (stats.isDirectory()) directories.add(target);
      else if (stats.isFile()) yield target;
    }
  }
}
