import { OrielError } from "@oriel/core/worker";
import { decodeTextStream } from "@oriel/tabular";
import type { ReadContext } from "../schemas/read-options.ts";
import { detectFormat } from "./detect-format.ts";
import { GEO_EXTENSIONS, SHAPEFILE_SIDECARS } from "./extensions.ts";
import {
  assertFileSize,
  getBaseName,
  getExtension,
  readBytes,
  readHead,
  trackProgress,
  type FileEntry,
} from "./file-entry.ts";
import { readGeoJson, type OpenTextStream } from "./geojson.ts";
import { readShapefile } from "./shapefile/shapefile.ts";
import type { FeatureSource } from "./source.ts";
import { readTopoJson } from "./topojson.ts";

const XML_ENCODING = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([\w.:-]+)/i;

/** Reads GeoJSON or TopoJSON from `text`. */
export async function readJsonText(text: string, context: ReadContext): Promise<FeatureSource[]> {
  const openText: OpenTextStream = () => [text];

  return detectFormat(text, "") === "topojson"
    ? readTopoJson(openText, "Map")
    : [await readGeoJson(openText, "Map", context.crs)];
}

/** Returns the sources of `entry`. A shapefile finds its sidecar files in `allEntries`. */
export async function readFileEntry(
  entry: FileEntry,
  allEntries: FileEntry[],
  context: ReadContext,
): Promise<FeatureSource[]> {
  const { encoding, crs, onProgress } = context;
  const [name, extension] = [getBaseName(entry), getExtension(entry.name)];
  if (extension === ".shp") return [await readShapefile(entry, allEntries, context)];

  const head = await readHead(entry);
  if (head.trim() === "") throw new OrielError("invalid", "The file is empty.");

  const format = detectFormat(head, extension);

  if (format === "table")
    return [await (await import("./table/open-table.ts")).readTableFile(entry, context)];

  assertFileSize(entry);

  const declaredEncoding = encoding ?? XML_ENCODING.exec(head)?.[1];
  const openText: OpenTextStream = () =>
    decodeTextStream(trackProgress(entry, onProgress).chunks(), declaredEncoding);

  if (format === "topojson") return readTopoJson(openText, name);
  if (format === "geojson") return [await readGeoJson(openText, name, crs)];
  if (format === "kml") return [(await import("./kml.ts")).readKml(openText, name)];

  return [(await import("./gpx.ts")).readGpx(openText, name)];
}

/** Replaces each archive in `files` with its members. Nested archives are not expanded. */
export async function expandArchives(files: FileEntry[]): Promise<FileEntry[]> {
  const entries: FileEntry[] = [];

  for (const file of files) {
    const isArchive = (await readBytes(file, 4)).toString("latin1", 0, 4) === "PK\x03\x04";
    entries.push(...(isArchive ? await (await import("./archive.ts")).unpackArchive(file) : [file]));
  }

  return entries;
}

/** Selects the `entries` that become layers: no sidecar files, and no tables that are archived with geo files. */
export function selectMainEntries(entries: FileEntry[]): FileEntry[] {
  const candidates = entries.filter(({ name }) => !SHAPEFILE_SIDECARS.includes(getExtension(name)));
  const isGeo = ({ name }: FileEntry): boolean => GEO_EXTENSIONS.includes(getExtension(name));
  const hasPackedGeo = candidates.some((entry) => entry.file === undefined && isGeo(entry));
  const main = candidates.filter((entry) => entry.file !== undefined || isGeo(entry) || !hasPackedGeo);
  if (main.length > 0) return main;

  throw new OrielError(
    "invalid",
    entries.length > 0
      ? "The shapefile's .shp is missing. Give it together with its .dbf and .prj."
      : "There is no file here that a map can read.",
  );
}
