import type { Value } from "@oriel/tabular";
import type { SqlColumn } from "./query/compile.ts";
import { orderBy, type Sorting } from "./query/order.ts";
import { Scan, countRows, type JobContext } from "./query/scope.ts";
import { fromStoredRow, type StoredValue } from "../store/cells.ts";
import { writeCsvFile } from "../export/csv.ts";
import { writeXlsx } from "../export/xlsx.ts";

export interface ExportJob extends Sorting {
  columns: SqlColumn[];
  format: "csv" | "csv-semicolon" | "xlsx";
  outputPath: string;
}

const CHECK_INTERVAL_ROWS = 1000;

/** SQLite sorts the complete rows, on disk if needed. Fetching each row by its sorted number would be slower. */
function* readSortedRows(
  scan: Scan,
  { scope, keys, columns }: ExportJob,
  jobContext: JobContext,
): Generator<Value[]> {
  const select = scan.select<StoredValue[]>(columns.map(({ sql }) => sql).join(), orderBy(keys)).raw();
  let rowCount = 0;

  for (const row of select.iterate()) {
    yield fromStoredRow(row, columns);
    if (++rowCount % CHECK_INTERVAL_ROWS > 0) continue;

    jobContext.check();
    jobContext.progress(rowCount / countRows(scope));
  }
}

export async function writeExport(job: ExportJob, jobContext: JobContext): Promise<void> {
  const { scope, columns, format, outputPath } = job;
  const scan = new Scan(scope, jobContext);
  const rows = readSortedRows(scan, job, jobContext);

  try {
    if (format === "xlsx") await writeXlsx(outputPath, columns, rows);
    else await writeCsvFile(outputPath, columns, rows, format === "csv-semicolon");
  } finally {
    // A connection cannot close while one of its statements is iterating.
    rows.return(undefined);
    scan.db.close();
  }
}
