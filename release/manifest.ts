import { readFileSync } from "node:fs";
import path from "node:path";

export const ROOT = path.join(import.meta.dirname, "..");

type Versions = Record<string, string>;

interface Manifest {
  name: string;
  version: string;
  engines?: Versions;
  exports?: Record<string, string>;
  sideEffects?: boolean | string[];
  scripts?: Record<string, string>;
  publishConfig?: object;
  devDependencies?: Versions;
}

export function readManifest(directory: string): Manifest {
  // pnpm has already validated the manifest.
  return JSON.parse(readFileSync(path.join(directory, "package.json"), "utf8")) as Manifest;
}

/** Returns `manifest` as it is released: with compiled exports, and without development fields. */
export function toReleaseManifest(manifest: Manifest): object {
  const { scripts, publishConfig, devDependencies, exports, sideEffects, ...rest } = manifest;
  const exportEntries = Object.entries(exports ?? {}).map(
    ([name, file]) => [name, toExportTarget(file)] as const,
  );

  return {
    ...rest,
    engines: readManifest(ROOT).engines,
    sideEffects: Array.isArray(sideEffects) ? sideEffects.map((file) => toCompiledPath(file)) : sideEffects,
    exports: exports && Object.fromEntries(exportEntries),
  };
}

function toExportTarget(file: string): string | object {
  const target = toCompiledPath(file);

  return file.endsWith(".ts") ? { types: toCompiledPath(file, ".d.ts"), default: target } : target;
}

function toCompiledPath(file: string, extension = ".js"): string {
  return file.replace(/^\.\/src\//, "./lib/").replace(/\.ts$/, extension);
}
