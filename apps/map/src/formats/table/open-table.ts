import { openResolvedFile } from "@oriel/core/worker";
import { openSource, rowsSource, type GivenRows } from "@oriel/tabular";
import type { ReadContext } from "../../schemas/read-options.ts";
import { getBaseName, readBytes, type FileEntry } from "../file-entry.ts";
import type { FeatureSource } from "../source.ts";
import { readRows } from "./table.ts";

export function readInlineRows(rows: GivenRows, context: ReadContext): Promise<FeatureSource> {
  return readRows(rowsSource(rows), "Rows", context);
}

export async function readTableFile(entry: FileEntry, context: ReadContext): Promise<FeatureSource> {
  const { encoding, sheet, delimiter, onProgress } = context;
  const options = { name: entry.name, encoding, sheet, delimiter, onProgress };
  const { file } = entry;
  const input = file === undefined ? await readBytes(entry) : () => openResolvedFile(file);

  return readRows(await openSource(input, options), getBaseName(entry), context);
}
