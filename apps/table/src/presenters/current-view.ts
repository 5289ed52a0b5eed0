import { type Context, OrielError, quoted, takeWithin } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { describeQuery } from "./describe-query.ts";
import { describeViewState } from "./describe-view-state.ts";
import { ViewState } from "../schemas/query.ts";
import { findRows } from "../engine/rows.ts";
import { loadDataset } from "../datasets/reimport.ts";
import type { Dataset } from "../store/catalog.ts";
import { findViewState } from "../store/view-states.ts";
import { getGroups } from "../engine/aggregates.ts";
import { formatColumns, Excerpt, readExcerpt, Row, formatRow } from "./excerpt.ts";

const MAX_DESCRIPTION_LENGTH = 800;
const MAX_GROUPS_LENGTH = 2500;
const DEFAULT_ROW_LIMIT = 20;

export const ViewRequest = z.object({
  datasetId: z.string().optional().describe("Defaults to the table that the person looked at last"),
  offset: z.int().min(0).optional().describe("Rows to skip; defaults to where the person has scrolled"),
  limit: z.int().min(1).max(100).optional().describe("Defaults to the rows on screen"),
  columnOffset: z.int().min(0).default(0).describe("Columns to skip, in a table too wide for one result"),
});

export const CurrentView = z.object({
  datasetId: z.string(),
  name: z.string(),
  seenAt: z.string().nullable().describe("When a view last reported; null if none has"),
  query: z.string().describe("The sort, filters and search, as text"),
  screen: z.string().nullable().describe("What is visible, hidden or selected, as text"),
  rowCount: z.int(),
  total: z.int().describe("Rows that pass the filters and search"),
  offset: z.int().describe("How many of those come before `rows`"),
  ...Excerpt.shape,
  selected: z.object({ rowNumber: z.int(), column: z.string(), row: Row }).nullable(),
  chart: z
    .object({ groupCount: z.int(), groups: z.array(Row).describe("The first few, as key, value and rows") })
    .nullable(),
});

type CurrentView = z.infer<typeof CurrentView>;

async function getChart(
  context: Context,
  dataset: Dataset,
  viewState: ViewState,
): Promise<CurrentView["chart"]> {
  if (viewState.tab !== "chart" || !viewState.grouping) return null;

  const { groups, groupCount } = await getGroups(context, dataset, viewState.query, viewState.grouping);
  const rows = groups.map(({ key, end, value, rows }) => [
    end === undefined ? key : `${key} to under ${end}`,
    value,
    rows,
  ]);

  return { groupCount, groups: takeWithin(rows, MAX_GROUPS_LENGTH) };
}

/** Returns the saved view state of `request.datasetId`, or of the last viewed dataset, with its rows or chart. */
export async function getCurrentView(
  context: Context,
  request: z.infer<typeof ViewRequest>,
): Promise<CurrentView> {
  const saved = findViewState(context, request.datasetId);
  const datasetId = request.datasetId ?? saved?.datasetId;
  if (datasetId === undefined) {
    throw new OrielError(
      "not_found",
      "No table has been looked at yet. Give the `datasetId` from show_table.",
    );
  }

  const dataset = await loadDataset(context, datasetId);
  const viewState = saved?.viewState ?? ViewState.parse({ query: {} });
  const { query, top, visible, selected } = viewState;
  const { offset = top, limit = visible || DEFAULT_ROW_LIMIT, columnOffset } = request;
  const { total, rowNumbers } = await findRows(context, dataset, query, { offset, limit });

  const cursor =
    selected && (await findRows(context, dataset, query, { offset: selected.position, limit: 1 }));
  const [rowNumber] = cursor?.rowNumbers ?? [];
  const [row] = rowNumber ? readExcerpt(context, dataset, [rowNumber], columnOffset).rows : [];
  const queryText = describeQuery(query);
  // Groups and rows together would exceed the result size limit.
  const chart = request.offset === undefined ? await getChart(context, dataset, viewState) : null;

  return {
    datasetId,
    name: dataset.name,
    seenAt: saved && visible > 0 ? saved.savedAt.toISOString() : null,
    query:
      queryText.length > MAX_DESCRIPTION_LENGTH
        ? `${queryText.slice(0, MAX_DESCRIPTION_LENGTH)}…`
        : queryText,
    screen: visible > 0 ? describeViewState(viewState, total).slice(0, MAX_DESCRIPTION_LENGTH) : null,
    rowCount: dataset.rowCount,
    total,
    offset,
    ...readExcerpt(context, dataset, chart ? [] : rowNumbers, columnOffset),
    selected: selected && rowNumber && row ? { rowNumber, column: selected.column, row } : null,
    chart,
  };
}

export function formatCurrentView(view: CurrentView): string {
  const { datasetId, name, seenAt, query, screen, rowCount, total, offset, rows, selected, chart } = view;
  const table = `${quoted(name)} (${datasetId})`;

  const lines = [
    seenAt ? `At ${seenAt} a view showed ${table}.` : `No view has shown ${table}.`,
    `${query} That gives ${total.toLocaleString("en")} of ${counted(rowCount, "row")}.`,
    ...(screen ? [screen] : []),
    formatColumns(view),
  ];

  if (chart) {
    const groupCountText = `${chart.groups.length} of ${counted(chart.groupCount, "group")}`;
    lines.push(`${groupCountText}, as [key, value, rows]:`, ...chart.groups.map(formatRow));
  }

  if (rows.length > 0)
    lines.push(`Rows ${offset + 1} to ${offset + rows.length} of those:`, ...rows.map(formatRow));

  if (selected) {
    lines.push(
      `Selected: ${quoted(selected.column)} in the file's row ${selected.rowNumber}:`,
      formatRow(selected.row),
    );
  }

  return lines.join("\n");
}
