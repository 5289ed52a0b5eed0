import { appTool, pageInput, SavedFile, takePage, tool, whereSaved } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { loadDataset } from "../datasets/reimport.ts";
import { ExportRequest, exportRows } from "../datasets/export-rows.ts";
import { CurrentView, getCurrentView, formatCurrentView, ViewRequest } from "../presenters/current-view.ts";
import { compileQuery } from "../engine/query/compile.ts";
import { loadInitialView } from "../datasets/initial-view.ts";
import { readRangePage, readRowPage, readCellChunk } from "../engine/pages.ts";
import { Grouping, ViewState, RowFilter, Query } from "../schemas/query.ts";
import { startQueryThreads } from "../engine/rows.ts";
import { requireDataset } from "../store/catalog.ts";
import { saveViewState } from "../store/view-states.ts";
import { compileGrouping, getGroups, getColumnSummary } from "../engine/aggregates.ts";

const datasetId = z.string();

export const viewTools = {
  get_table_view: tool({
    description:
      "Read what the person is looking at in a table: its sort, filters and search, the rows or chart on screen " +
      "and the selection. With offset it reads further rows, also where no view is shown.",
    input: ViewRequest,
    output: CurrentView,
    readOnly: true,
    run: (request, context) => getCurrentView(context, request),
    text: formatCurrentView,
  }),

  export_table: tool({
    description:
      "Save a table's rows as a CSV or XLSX file on the server, sorted and filtered as the arguments say. " +
      "Text that looks like a formula stays text.",
    input: z.object({ datasetId, ...ExportRequest.shape }),
    output: z.object({ file: SavedFile, rowCount: z.int() }),
    destructive: false,
    run: async ({ datasetId, ...request }, context) =>
      exportRows(context, await loadDataset(context, datasetId), request),
    text: ({ file, rowCount }) => `Saved ${counted(rowCount, "row")} ${whereSaved(file)}`,
  }),

  table_rows: appTool({
    description:
      "A page of rows, sorted, filtered and searched. Long text is truncated with …; table_cell has the rest.",
    input: z.object({ datasetId, ...pageInput, ...Query.shape }),
    readOnly: true,
    run: async ({ datasetId, ...request }, context) =>
      readRowPage(context, await loadDataset(context, datasetId), request),
  }),

  table_range: appTool({
    description: "A page of some columns of those rows, with every cell in full.",
    input: z.object({
      datasetId,
      columns: z.array(z.string()).min(1).max(1000),
      ...pageInput,
      ...Query.shape,
    }),
    readOnly: true,
    run: async ({ datasetId, ...request }, context) =>
      readRangePage(context, await loadDataset(context, datasetId), request),
  }),

  table_cell: appTool({
    description: "The text of one cell, from an offset on.",
    input: z.object({
      datasetId,
      rowNumber: z.int().min(1),
      column: z.string(),
      offset: z.int().min(0).default(0),
    }),
    readOnly: true,
    run: async ({ datasetId, ...cell }, context) =>
      readCellChunk(context, await loadDataset(context, datasetId), cell),
  }),

  table_columns: appTool({
    description: "A page of the columns, with what the view needs to format and filter them.",
    input: z.object({ datasetId, ...pageInput }),
    readOnly: true,
    run({ datasetId, offset, limit }, context) {
      const { columns } = requireDataset(context, datasetId);

      return takePage(columns.slice(offset, offset + limit), columns.length);
    },
  }),

  table_summary: appTool({
    description:
      "One column's statistics over the matching rows, with a histogram or its most frequent values.",
    input: z.object({ datasetId, column: z.string(), ...RowFilter.shape }),
    readOnly: true,
    run: async ({ datasetId, ...request }, context) =>
      getColumnSummary(context, await loadDataset(context, datasetId), request),
  }),

  table_groups: appTool({
    description: "The rows that match, grouped by one column, with a count or a measure of another.",
    input: z.object({ datasetId, grouping: Grouping, ...RowFilter.shape }),
    readOnly: true,
    run: async ({ datasetId, grouping, ...rowFilter }, context) =>
      getGroups(context, await loadDataset(context, datasetId), rowFilter, grouping),
  }),

  load_table_view: appTool({
    description:
      "The saved view state of a table, with the columns and the first rows if they fit in the result.",
    input: z.object({ datasetId }),
    readOnly: true,
    async run({ datasetId }, context) {
      const dataset = await loadDataset(context, datasetId);
      startQueryThreads(context);

      return loadInitialView(context, dataset);
    },
  }),

  save_table_view: appTool({
    description: "Save the view state, for get_table_view and for a view that is mounted again.",
    input: z.object({ datasetId, look: ViewState }),
    destructive: false,
    idempotent: true,
    run({ datasetId, look: viewState }, context) {
      const { columns } = requireDataset(context, datasetId);

      // Validate first: an invalid view state would make get_table_view fail until it is replaced.
      compileQuery(columns, viewState.query);
      if (viewState.grouping) compileGrouping(columns, viewState.grouping);

      saveViewState(context, datasetId, viewState);
    },
  }),
};
