import { OrielError, quoted } from "@oriel/core/worker";
import type { Reporter } from "@oriel/core/worker";
import { ReadError, type GivenRows } from "@oriel/tabular";
import path from "node:path";
import { createFileEntry } from "../formats/file-entry.ts";
import { readPlaces, type PlaceInput } from "../formats/places.ts";
import type { FeatureSource } from "../formats/source.ts";
import type { ReadContext, ReadOptions } from "../schemas/read-options.ts";
import { LayerBuilder, type BuiltLayer } from "./layer-builder.ts";

export type ImportInput =
  | { name: string; files: { name: string; file: string }[] }
  | { places: PlaceInput[] }
  | { rows: GivenRows }
  | { json: string };

export interface ImportJob {
  input: ImportInput;
  options: ReadOptions;
  appDir: string;
  outputDirectory: string;
  /** If there are more sources than this, they are merged into one layer. */
  maxLayerCount: number;
}

/** `file` prefixes error messages, and is set only if the input has several files. */
interface OpenedSource {
  source: FeatureSource;
  file?: string;
}

/** Converts a `ReadError` to an `OrielError`, so that it is not masked, and prefixes the message with `file`. */
export function toUserError(error: unknown, file?: string): unknown {
  if (!(error instanceof ReadError || error instanceof OrielError)) return error;

  return new OrielError(error.code, file === undefined ? error.message : `${quoted(file)}: ${error.message}`);
}

async function openSources(input: ImportInput, context: ReadContext): Promise<OpenedSource[]> {
  if ("places" in input) return [{ source: readPlaces(input.places, context) }];

  // Each import starts a new worker, so readers are loaded on demand.
  if ("rows" in input) {
    const { readInlineRows } = await import("../formats/table/open-table.ts");

    return [{ source: await readInlineRows(input.rows, context) }];
  }

  const { selectMainEntries, readFileEntry, readJsonText, expandArchives } =
    await import("../formats/open.ts");
  if ("json" in input) return (await readJsonText(input.json, context)).map((source) => ({ source }));

  const entries = await expandArchives(input.files.map(({ name, file }) => createFileEntry(name, file)));
  const mainFiles = selectMainEntries(entries);
  const opened: OpenedSource[] = [];

  for (const [index, entry] of mainFiles.entries()) {
    const file = mainFiles.length > 1 ? path.basename(entry.name) : undefined;
    const onProgress = (fraction: number): void => context.onProgress((index + fraction) / mainFiles.length);

    const sources = await readFileEntry(entry, entries, { ...context, onProgress }).catch(
      (error: unknown) => {
        throw toUserError(error, file);
      },
    );

    for (const source of sources) opened.push({ source, file });
  }

  return opened;
}

/** Drops the empty `layers` and moves their notes to the first remaining one. Throws if all are empty. */
function dropEmptyLayers(layers: BuiltLayer[]): BuiltLayer[] {
  const hasContent = ({ metadata }: BuiltLayer): boolean =>
    metadata.featureCount + metadata.unresolvedCount > 0;
  const nonEmpty = layers.filter(hasContent);
  const empty = layers.filter((layer) => !hasContent(layer));
  const [first] = nonEmpty;

  if (!first) {
    const notes = [...new Set(empty.flatMap(({ metadata }) => metadata.notes))].slice(0, 5).join(" ");

    throw new OrielError("invalid", `Nothing can be shown. ${notes || "The data has no features."}`);
  }

  for (const { name, metadata } of empty) {
    first.metadata.skipped += metadata.skipped;
    first.metadata.notes.push(`${quoted(name)} has nothing to show. ${metadata.notes.join(" ")}`.trim());
  }

  return nonEmpty;
}

/** Reads a job's `input` into layer files: one per input file, or per object of a topology. */
export async function buildLayers(
  { input, options, appDir, outputDirectory, maxLayerCount }: ImportJob,
  { progress }: Reporter,
): Promise<BuiltLayer[]> {
  const opened = await openSources(input, { ...options, appDir, onProgress: progress });
  const isMerged = opened.length > maxLayerCount;
  const layers: BuiltLayer[] = [];

  for (const group of isMerged ? [opened] : opened.map((entry) => [entry])) {
    const builder = new LayerBuilder(path.join(outputDirectory, `${layers.length}.db`));

    for (const { source, file } of group) {
      await builder
        .add(source, options, isMerged ? { Source: source.name } : undefined)
        .catch((error: unknown) => {
          throw toUserError(error, file);
        });
    }

    const sourceName = isMerged ? undefined : group[0]?.source.name;
    layers.push(builder.finish(sourceName ?? ("name" in input ? input.name : "Map")));
  }

  return dropEmptyLayers(layers);
}
