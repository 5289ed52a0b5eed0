import { globSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

const SCRIPT_CONTENT = /(?<=<script\b[^>]*>).*?(?=<\/script>)/gs;

/** Keyed by path and modification time, because an editor keeps the linter running. */
const importsByFileVersion = new Map();

/** Returns the chain of imports from the file `start` to the file `goal`, or `undefined` if there is none. */
export function findImportChain(start, goal, visited = new Set()) {
  if (start === goal) return [goal];
  if (visited.has(start)) return undefined;
  visited.add(start);

  for (const next of getImports(start)) {
    const rest = findImportChain(next, goal, visited);
    if (rest) return [start, ...rest];
  }
}

/** Returns a source file under `directory` that imports a file under `targetDirectory`, if there is one. */
export function findImporter(directory, targetDirectory) {
  return globSync("**/*.{ts,svelte}", { cwd: directory, exclude: ["**/*.test.ts"] })
    .map((file) => path.join(directory, file))
    .find((file) => getImports(file).some((target) => target.startsWith(targetDirectory + path.sep)));
}

/** Returns the files that `file` imports by relative path, type imports included. */
function getImports(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || !/\.(ts|js|svelte)$/.test(file)) return [];

  return importsByFileVersion.getOrInsertComputed(`${file}:${stats.mtimeMs}`, () => {
    const text = readFileSync(file, "utf8");
    const code = file.endsWith(".svelte") ? (text.match(SCRIPT_CONTENT) ?? []).join("\n") : text;

    return ts
      .preProcessFile(code)
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => path.resolve(path.dirname(file), fileName));
  });
}
