import { openResolvedFile, type Reporter } from "@oriel/core/worker";
import {
  formatOf,
  type Format,
  type GivenRows,
  openSource,
  previewTable,
  ReadError,
  readTable,
  type RecordSource,
  rowsSource,
  type SourceOptions,
  type Table,
} from "@oriel/tabular";
import { truncateRows } from "../engine/query/truncate.ts";
import { writeCells } from "../store/cells.ts";
import type { BuildResult, Preview } from "../schemas/dataset.ts";
import type { Reading } from "@oriel/tabular/reading";

export interface BuildJob {
  input: { path: string } | { rows: GivenRows };
  parseOptions: Reading;
  file: string;
}

const PREVIEW_RECORD_COUNT = 300;
const PREVIEW_ROW_COUNT = 12;
const MAX_CELL_LENGTH = 200;
const MAX_ROW_LENGTH = 10_000;

/** The fraction of an import that type inference takes. It reads every value before any is stored. */
const INFERENCE_FRACTION = 0.4;

async function createPreview(table: Table): Promise<Preview> {
  const rows = [];

  for await (const batch of table.rows()) {
    rows.push(...batch.slice(0, PREVIEW_ROW_COUNT - rows.length));
    if (rows.length === PREVIEW_ROW_COUNT) break;
  }

  return {
    rowCount: 0,
    columns: table.columns,
    firstRows: [...truncateRows(rows, MAX_CELL_LENGTH, MAX_ROW_LENGTH)],
  };
}

async function openInput(
  input: BuildJob["input"],
  options: SourceOptions,
): Promise<{ format: Format | "rows"; source: RecordSource }> {
  if ("rows" in input) return { format: "rows", source: rowsSource(input.rows) };

  const openFile = (): number => openResolvedFile(input.path);

  return {
    format: await formatOf(openFile, input.path),
    source: await openSource(openFile, { ...options, name: input.path }),
  };
}

/** Reads `input` into the new SQLite `file`, and reports previews and progress. */
export async function buildDataset(
  { input, parseOptions, file }: BuildJob,
  { progress, tell }: Reporter<Preview>,
): Promise<BuildResult> {
  let pass = { start: 0, weight: 0 };

  const options = {
    ...parseOptions,
    onProgress: (fraction: number) => progress(pass.start + pass.weight * fraction),
  };
  const { format, source } = await openInput(input, options);

  try {
    tell(await createPreview(await previewTable(source, parseOptions, PREVIEW_RECORD_COUNT)));
  } catch (error) {
    // A parse option may refer to a row or column beyond the preview, so only the full pass can reject it.
    if (!(error instanceof ReadError)) throw error;
  }

  pass = { start: 0, weight: INFERENCE_FRACTION };
  const table = await readTable(source, parseOptions);
  const { rowCount, columns, notes, found, sheets } = table;

  pass = { start: 0, weight: 0 };
  tell({ ...(await createPreview(table)), rowCount });

  pass = { start: INFERENCE_FRACTION, weight: 1 - INFERENCE_FRACTION };
  await writeCells(file, table);

  return { rowCount, columns, notes, provenance: { format, found, sheets } };
}
