import { statSync } from "node:fs";
import { type Context, quoted, takeWithin } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { DATASET_PREFIX, findDataset, getParseDetails } from "../store/catalog.ts";
import { findImport } from "../store/imports.ts";
import { getDatasetPath } from "../store/dataset-files.ts";

const MAX_LIST_LENGTH = 8000;

const DatasetEntry = z.object({
  datasetId: z.string(),
  name: z.string(),
  sheet: z.string().optional(),
  status: z.enum(["loading", "ready"]),
  rowCount: z.int(),
  columnCount: z.int(),
  bytes: z.int().describe("Its size in the data directory"),
  openedAt: z.string(),
});

export const DatasetList = z.object({ tables: z.array(DatasetEntry), offset: z.int(), total: z.int() });

type DatasetList = z.infer<typeof DatasetList>;

/** Lists the user's datasets from `offset`, newest first, without those whose import failed. */
export function listDatasets(context: Context, offset: number): DatasetList {
  function* readEntries(ids: string[]): Generator<z.infer<typeof DatasetEntry>> {
    for (const datasetId of ids) {
      const { name, status, rowCount, columns, createdAt } = findDataset(context, datasetId);
      const sheet = getParseDetails(context, datasetId).provenance?.found.sheet?.slice(0, 100);
      const bytes =
        statSync(getDatasetPath(context.dataDir, datasetId), { throwIfNoEntry: false })?.size ?? 0;

      yield {
        datasetId,
        name,
        sheet,
        status,
        rowCount,
        columnCount: columns.length,
        bytes,
        openedAt: createdAt.toISOString(),
      };
    }
  }

  return context.db.transaction(() => {
    const ids = context.ids.list(DATASET_PREFIX).filter((id) => !findImport(context, id)?.error);

    return {
      tables: takeWithin(readEntries(ids.reverse().slice(offset)), MAX_LIST_LENGTH),
      offset,
      total: ids.length,
    };
  });
}

export function formatDatasetList({ tables, offset, total }: DatasetList): string {
  const lines = tables.map(({ datasetId, name, sheet, status, rowCount, columnCount, bytes, openedAt }) => {
    const size = `${counted(rowCount, "row")}, ${counted(columnCount, "column")}, ${(bytes / 1e6).toFixed(1)} MB`;
    const sheetSuffix = sheet === undefined ? "" : `, sheet ${quoted(sheet)}`;

    return `${datasetId}: ${quoted(name)}${sheetSuffix}, ${status === "ready" ? size : "loading"}, opened ${openedAt}`;
  });

  const nextOffset = offset + tables.length;
  if (nextOffset < total) lines.push(`There are more from offset ${nextOffset}.`);

  return [`${counted(total, "table")}.`, ...lines].join("\n");
}
