import { ReadError } from "../../errors.ts";
import { type Cells, type RecordSource, type SourceOptions, TABLE_LIMITS } from "../../model.ts";
import { validateInputSize, type Input, readRange } from "../common/input.ts";
import { selectSheet, getSheetNotes } from "../common/sheets.ts";
import { type Archive, toCorruptWorkbookError, openArchive } from "./archive.ts";
import { SheetReader } from "./sheet-reader.ts";
import { readWorkbook, type Sheet, type Workbook } from "./workbook.ts";

/** A sheet's declared dimensions are often wrong, so its width is measured from this many rows. */
const WIDTH_SAMPLE_SIZE = 1000;

/** Returns the maximum width of the first rows, or 0 for an empty sheet. */
async function measureSheetWidth(archive: Archive, workbook: Workbook, { part }: Sheet): Promise<number> {
  const reader = new SheetReader(workbook);
  const chunks = archive.stream(part, reader);
  let width = 0;

  for (let recordCount = 0; recordCount < WIDTH_SAMPLE_SIZE && !(await chunks.next()).done;) {
    for (const cells of reader.takeRecords()) {
      width = Math.max(width, cells.length);
      if (cells.length > 0) recordCount++;
    }
  }

  await chunks.return(undefined);
  return width;
}

/**
 * Opens `options.sheet` of the XLSX `input` (a file or bytes), or else its first visible non-empty sheet.
 * Formulas yield their cached results.
 *
 * @example const table = await readTable(await xlsxSource("sales.xlsx", { sheet: "2026" }));
 */
export async function xlsxSource(input: Input, options: SourceOptions = {}): Promise<RecordSource> {
  const size = validateInputSize(input, TABLE_LIMITS.wholeFileBytes, "Save the sheet as CSV.");

  const bytes = input instanceof Uint8Array ? input : readRange(input, 0, size);
  const archive = await openArchive(bytes).catch((error: unknown) =>
    Promise.reject(toCorruptWorkbookError(error)),
  );
  const workbook = await readWorkbook(archive);

  const candidates =
    options.sheet === undefined
      ? workbook.sheets.toSorted((a, b) => Number(a.hidden) - Number(b.hidden))
      : [selectSheet(workbook.sheets, options.sheet)];

  for (const sheet of candidates) {
    const width = await measureSheetWidth(archive, workbook, sheet);
    if (width > 0)
      return createSheetSource(archive, workbook, { sheet, width, onProgress: options.onProgress });
  }

  throw new ReadError(
    `There is no table to read: ${options.sheet === undefined ? "every" : "that"} sheet is empty.`,
  );
}

function createSheetSource(
  archive: Archive,
  workbook: Workbook,
  { sheet, width, onProgress }: { sheet: Sheet; width: number } & Pick<SourceOptions, "onProgress">,
): RecordSource {
  const sheets = workbook.sheets.map(({ name }) => name);
  let reader = new SheetReader(workbook);

  function padRecord(cells: Cells): Cells {
    while (cells.length > 0 && cells.length < width) cells.push("");

    return cells;
  }

  async function* batches(): AsyncGenerator<Cells[]> {
    const passReader = (reader = new SheetReader(workbook));

    for await (const fraction of archive.stream(sheet.part, passReader)) {
      onProgress?.(fraction);
      yield passReader.takeRecords().map(padRecord);
    }
  }

  return {
    batches,
    sheets,
    found: { sheet: sheet.name },
    storedAs: (column) => ({ fractions: reader.fractionalColumns.has(column), text: "times" }),
    notes: () => [...getSheetNotes("sheet", sheet.name, sheets), ...reader.getNotes()],
  };
}
