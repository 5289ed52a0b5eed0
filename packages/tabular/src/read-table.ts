import { type PlannedColumn, planColumns } from "./layout/column-plan.ts";
import { ReadError } from "./errors.ts";
import {
  readBodyBatches,
  EMPTY_LAYOUT,
  detectLayout,
  isRepeatedHeader,
  type TableLayout,
} from "./layout/table-layout.ts";
import { joinCells, isBlank, trimCell } from "./values/cells.ts";
import type { Cells, ReadOptions, RecordSource, Table, Value } from "./model.ts";
import { TableScan } from "./layout/table-scan.ts";
import { citeSome, counted } from "./text/messages.ts";

const LAYOUT_OPTIONS = ["headerRow", "headerLines", "footerRows"] as const;
const FILE_CHANGED_MESSAGE = "The file changed while it was being read. Try again once it is saved.";

function getLayoutNotes({ titles, header }: TableLayout): string[] {
  const notes = [];

  if (titles.length > 0) {
    const rowCountText = counted(titles.length, "row");
    notes.push(
      `Left out ${rowCountText} above the table: ${citeSome(titles.map(joinCells), 80)}. \`headerRow\` changes that.`,
    );
  }

  if (header.length === 0) notes.push("Read the first row as data, not as names. `headerRow` changes that.");
  if (header.length > 1)
    notes.push(`Joined ${header.length} header rows into names. \`headerLines\` changes that.`);

  return notes;
}

function parseCell(cells: Cells, { recordIndex, convert }: PlannedColumn): Value {
  const cell = cells[recordIndex] ?? "";
  const text = trimCell(cell);
  if (text === "") return null;

  const value = convert ? convert(text) : cell;
  if (value === undefined) throw new ReadError(FILE_CHANGED_MESSAGE);

  return value;
}

async function scanTable(
  source: RecordSource,
  options: ReadOptions,
): Promise<{ layout: TableLayout; scan: TableScan }> {
  const layoutOption = LAYOUT_OPTIONS.find((name) => options[name] !== undefined);
  if (source.names && layoutOption) {
    throw new ReadError(
      `\`${layoutOption}\` does not apply here: every row is data, and the columns have their names.`,
    );
  }

  const layout = source.names ? EMPTY_LAYOUT : await detectLayout(source, options);
  const scan = new TableScan(layout, options);
  await (source.names ? scan.runWithoutLayout(source) : scan.run(source));

  return { layout, scan };
}

/**
 * Detects the table in `source` and infers each column's type from all of its values. `explicitOptions` override the
 * inferred decisions. This takes one pass and `rows()` takes another, so memory use is independent of the file size.
 *
 * @example
 * const table = await readTable(await openSource("sales.csv"), { dateOrder: "dmy" });
 * for await (const rows of table.rows()) insert(rows);
 */
export async function readTable(source: RecordSource, explicitOptions: ReadOptions = {}): Promise<Table> {
  const definedOptions = Object.entries(explicitOptions).filter(([, value]) => value !== undefined);
  const options: ReadOptions = { ...source.defaults, ...Object.fromEntries(definedOptions) };

  const { layout, scan } = await scanTable(source, options);
  const header = source.names ? [source.names()] : layout.header;
  const { columns: plannedColumns, warnings, notes } = planColumns(header, scan.profiles, options, source);
  if (plannedColumns.length === 0)
    throw new ReadError("There is no table to read: no column has a name or a value.");

  async function* rows(): AsyncGenerator<Value[][]> {
    let remainingCount = scan.rowCount;
    let recordIndex = 0;

    const isData = (cells: Cells): boolean =>
      source.names !== undefined ||
      (!isBlank(cells) && !isRepeatedHeader(cells, layout) && !scan.totals.rowIndexes.has(recordIndex++));

    for await (const batch of readBodyBatches(source, layout)) {
      const dataRecords = batch.filter(isData).slice(0, remainingCount);
      yield dataRecords.map((cells) => plannedColumns.map((column) => parseCell(cells, column)));

      remainingCount -= dataRecords.length;
      if (remainingCount === 0) return;
    }

    if (remainingCount > 0) throw new ReadError(FILE_CHANGED_MESSAGE);
  }

  const layoutOptions = {
    headerRow: header.length > 0 ? layout.dataStart - header.length + 1 : 0,
    headerLines: Math.max(1, header.length),
    footerRows: scan.footerRows,
  };

  return {
    columns: plannedColumns.map(({ column }) => column),
    rowCount: scan.rowCount,
    notes: [
      ...warnings,
      ...(source.notes?.() ?? []),
      ...(source.names ? [] : getLayoutNotes(layout)),
      ...scan.notes,
      ...notes,
    ],
    found: { ...source.found, ...(!source.names && layoutOptions) },
    sheets: source.sheets ?? [],
    rows,
  };
}

/** Like `readTable(source, options)`, but reads only the first `recordCount` records. A later value may change a column's type. */
export function previewTable(
  source: RecordSource,
  options: ReadOptions,
  recordCount: number,
): Promise<Table> {
  async function* batches(): AsyncGenerator<Cells[]> {
    let remainingCount = recordCount + (options.headerRow ?? 0);

    for await (const batch of source.batches()) {
      yield batch.slice(0, remainingCount);

      remainingCount -= batch.length;
      if (remainingCount <= 0) return;
    }
  }

  return readTable({ ...source, batches }, options);
}
