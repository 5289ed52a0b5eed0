import { type Context, OrielError, type SavedFile } from "@oriel/core";
import * as z from "zod";
import { compileQuery, resolveColumn } from "../engine/query/compile.ts";
import { QUERY_LIMITS } from "../schemas/query-rules.ts";
import { Query } from "../schemas/query.ts";
import { findScope } from "../engine/rows.ts";
import { countRows } from "../engine/query/scope.ts";
import { runOnThread } from "../engine/threads.ts";
import type { Dataset } from "../store/catalog.ts";

export const ExportRequest = z.object({
  format: z
    .enum(["csv", "csv-semicolon", "xlsx"])
    .default("csv")
    .describe("csv-semicolon has decimal commas, for spreadsheets in much of Europe"),
  columns: z.array(z.string()).min(1).max(1000).optional().describe("In this order; by default all"),
  ...Query.shape,
});

export type ExportRequest = z.infer<typeof ExportRequest>;

/** Saves the rows of `dataset` that match the query as a file in `format`. */
export async function exportRows(
  context: Context,
  dataset: Dataset,
  { format, columns: columnNames, ...query }: ExportRequest,
): Promise<{ file: SavedFile; rowCount: number }> {
  const { criteria, keys } = compileQuery(dataset.columns, query);
  const columns = (columnNames ?? dataset.columns.map(({ name }) => name)).map((name) =>
    resolveColumn(dataset.columns, name),
  );
  const scope = await findScope(context, dataset, criteria);
  const rowCount = countRows(scope);

  if (format === "xlsx" && rowCount > QUERY_LIMITS.xlsxRows) {
    const [limitText, countText] = [QUERY_LIMITS.xlsxRows, rowCount].map((rows) => rows.toLocaleString("en"));

    throw new OrielError(
      "too_large",
      `An XLSX sheet holds at most ${limitText} rows below its header, and this export has ${countText}. Filter the rows, or export as CSV.`,
    );
  }

  const { appDir, signal, progress } = context;
  const threadOptions = {
    appDir,
    signal,
    onPercent: (percent: number) => progress(percent, 100, "Writing the file"),
  };
  const baseName = `${dataset.name.replace(/\.[a-z]{2,7}$/i, "")}${criteria ? " (filtered)" : ""}`;

  const file = await context.files.save(`${baseName}.${format === "xlsx" ? "xlsx" : "csv"}`, (target) =>
    runOnThread(threadOptions, "export", "writeExport", { scope, keys, columns, format, outputPath: target }),
  );

  return { file, rowCount };
}
