import { OrielError, quoted } from "@oriel/core";
import type { Cells, RecordSource, Table } from "@oriel/tabular";
import { MAX_INVOICES_IN_FILE, MAX_ROWS_WITH_EMPTY } from "../../domain/limits.ts";
import { assertWithinLimit } from "../count-limit.ts";

/** Allowance for titles, headers, subtotals and footnotes. */
const MAX_NON_DATA_ROWS = 1_000;

/** A CSV file or XLSX sheet, held in memory because it is read several times. */
export interface Sheet {
  records: Cells[];
  source: RecordSource;
}

/** Loads `file` and collapses consecutive empty rows into one: a spreadsheet can save a million of them. */
export async function loadSheet(file: RecordSource): Promise<Sheet> {
  const records: Cells[] = [];
  let nonEmptyCount = 0;
  let rowCount = 0;

  for await (const batch of file.batches()) {
    for (const cells of batch) {
      if (getUsedWidth(cells) > 0) nonEmptyCount++;
      if (getUsedWidth(cells) > 0 || getUsedWidth(records.at(-1) ?? []) > 0) records.push(cells);
    }

    assertWithinLimit(nonEmptyCount - MAX_NON_DATA_ROWS, MAX_INVOICES_IN_FILE, "rows");
    assertWithinLimit((rowCount += batch.length), MAX_ROWS_WITH_EMPTY, "rows, empty ones included");
  }

  // Do not guess the decimal separator of money: "1,234" needs a mapping unless the file disambiguates it.
  return { records, source: { ...file, batches: () => [records], usualDecimalMark: undefined } };
}

/** Throws for a CSV row with too many cells (an unquoted 1,190.00) or a last row that is truncated. */
export function assertRowWidths({ records }: Sheet, { found }: Table, endsWithNewline: boolean): void {
  const { headerRow = 0, headerLines = 1, footerRows = 0 } = found;
  if (headerRow === 0) return;

  const width = records[headerRow - 1]?.length ?? 0;
  const body = records.slice(headerRow - 1 + headerLines);
  const nonEmptyRows = body.filter((cells) => getUsedWidth(cells) > 0);

  const overlongRow = nonEmptyRows
    .slice(0, nonEmptyRows.length - footerRows)
    .find((cells) => getUsedWidth(cells) > width);
  if (overlongRow) {
    throw new OrielError(
      "invalid",
      `The row ${quoteRow(overlongRow)} has more cells than the header. Put quotation marks round values that hold the separator.`,
    );
  }

  const lastRow = body.at(-1) ?? [];
  const isOnlyLastRowShort = body.findIndex((cells) => cells.length < width) === body.length - 1;
  if (
    !endsWithNewline &&
    isOnlyLastRowShort &&
    getUsedWidth(lastRow) > 0 &&
    !/^\s*[#*]|: /.test(lastRow[0] ?? "")
  ) {
    throw new OrielError(
      "invalid",
      `The list is cut short in the row ${quoteRow(lastRow)}. Save or download it again.`,
    );
  }
}

function getUsedWidth(cells: Cells): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

function quoteRow(cells: Cells): string {
  return quoted(cells.join(" | "), 80);
}
