import { getFileVersions, OrielError, type Files, type FileVersions } from "@oriel/core";
import { hash } from "node:crypto";
import path from "node:path";
import { ACCEPTED_EXTENSIONS, SHAPEFILE_SIDECARS } from "../formats/extensions.ts";
import { MAX_FILES } from "../limits.ts";
import type { LayerData } from "../schemas/layer-data.ts";
import type { ImportInput } from "./build-layers.ts";

export const SHAPEFILE_EXTENSIONS = [".shp", ...SHAPEFILE_SIDECARS];

/** Each sidecar file goes through `files.resolve`, so that a symlink cannot escape the allowed directories. */
async function findShapefileParts(
  inputPath: string,
  files: Files,
): Promise<{ name: string; file: string }[]> {
  const stem = inputPath.slice(0, -path.extname(inputPath).length);
  const parts = [];

  for (const extension of SHAPEFILE_EXTENSIONS) {
    const spellings = [extension, extension.toUpperCase()].map((suffix) => files.resolve(stem + suffix));
    const file = await Promise.any(spellings).catch(() => undefined);

    if (file !== undefined) parts.push({ name: stem + extension, file });
  }

  return parts;
}

async function resolveFiles(inputPath: string, files: Files): Promise<ImportInput> {
  const found = await files.expand([inputPath], { extensions: ACCEPTED_EXTENSIONS, limit: MAX_FILES });
  const { name, ext } = path.parse(inputPath);
  const parts = SHAPEFILE_EXTENSIONS.includes(ext.toLowerCase())
    ? await findShapefileParts(inputPath, files)
    : [];

  return {
    name: name.startsWith("upl_") ? "Dropped files" : name,
    files: parts.length > 0 ? parts : found.map((file) => ({ name: file, file })),
  };
}

export const countDataSources = (data: LayerData): number =>
  [data.path, data.places, data.rows, data.geojson].filter((value) => value !== undefined).length;

/** Converts a tool's data arguments to the input of the import worker. */
export async function createImportInput(
  { path: inputPath, places, rows, geojson }: LayerData,
  files: Files,
): Promise<ImportInput> {
  if (inputPath !== undefined) return resolveFiles(inputPath, files);

  if (places?.length === 0)
    throw new OrielError("invalid", "`places` is empty, so there is nothing to show.");

  if (places) return { places };
  if (rows) return { rows };

  return { json: typeof geojson === "string" ? geojson : JSON.stringify(geojson) };
}

/** The versions of all files that an import of `input` reads, archives and sidecars included. */
export function getInputVersions(input: ImportInput): FileVersions {
  return getFileVersions("files" in input ? input.files.map(({ file }) => file) : []);
}

export function hashVersions(versions: FileVersions): string {
  return hash("sha256", JSON.stringify(versions));
}
