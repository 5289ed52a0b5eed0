import { type Context, quoted, takeWithin } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import type { DatasetWithProgress } from "../store/catalog.ts";
import { Query } from "../schemas/query.ts";
import { findRows } from "../engine/rows.ts";
import { findImport } from "../store/imports.ts";
import { formatColumns, Excerpt, createExcerpt, readExcerpt, formatRow } from "./excerpt.ts";

const PREVIEW_ROW_COUNT = 5;
const MAX_NOTES_LENGTH = 2500;

export const Overview = z.object({
  datasetId: z.string(),
  name: z.string(),
  status: z.enum(["loading", "ready"]),
  percent: z.int().optional().describe("The progress of the import"),
  rowCount: z.int().describe("While loading, 0 until every row has been read"),
  matching: z.int().optional().describe("How many rows pass the filters and search, if there are any"),
  ...Excerpt.shape,
  notes: z.array(z.string()).describe("What the parser omitted, interpreted or found ambiguous"),
});

export type Overview = z.infer<typeof Overview>;

/** Returns the metadata of `dataset` with the first rows of `query`, or with the import's preview while it is loading. */
export async function getOverview(
  context: Context,
  dataset: DatasetWithProgress,
  query = Query.parse({}),
): Promise<Overview> {
  const { id: datasetId, name, status, percent, rowCount, columns } = dataset;
  const metadata = { datasetId, name, status, rowCount };

  if (status === "loading") {
    return {
      ...metadata,
      percent,
      ...createExcerpt(columns, findImport(context, datasetId)?.firstRows ?? []),
      notes: [],
    };
  }

  const notes = takeWithin(dataset.notes, MAX_NOTES_LENGTH);
  const omittedCount = dataset.notes.length - notes.length;
  if (omittedCount > 0) notes.push(`The view lists ${counted(omittedCount, "more note")}.`);

  const { total, rowNumbers } = await findRows(context, dataset, query, {
    offset: 0,
    limit: PREVIEW_ROW_COUNT,
  });
  const isFiltered = query.filters.length > 0 || query.search !== "";

  return {
    ...metadata,
    ...(isFiltered && { matching: total }),
    ...readExcerpt(context, dataset, rowNumbers),
    notes,
  };
}

function formatHeadline({
  datasetId,
  name,
  status,
  percent,
  rowCount,
  matching,
  columnCount,
}: Overview): string {
  if (status === "loading") {
    return (
      `${quoted(name)} is loading (${percent}%), and the view shows its progress. Its datasetId is ${datasetId}. ` +
      "query_table waits for it, and show_table with that id gives the final count, types and notes."
    );
  }

  const size = `${counted(rowCount, "row")} and ${counted(columnCount, "column")}`;
  const matchText = matching === undefined ? "" : ` The filters leave ${counted(matching, "row")}.`;

  return `${quoted(name)} has ${size}. Its datasetId is ${datasetId}.${matchText}`;
}

export function formatOverview(overview: Overview): string {
  const { rowCount, matching = rowCount, columnCount, rows, notes } = overview;
  const lines = [formatHeadline(overview)];

  if (columnCount > 0) lines.push(formatColumns(overview));
  if (rows.length > 0) lines.push(rows.length === matching ? "Rows:" : "First rows:", ...rows.map(formatRow));
  if (notes.length > 0) lines.push("How it was read:", ...notes.map((note) => `- ${note}`));

  return lines.join("\n");
}
