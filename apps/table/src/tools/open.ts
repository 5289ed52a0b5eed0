import { appTool, listFiles, pageInput, quoted, takePage, tool } from "@oriel/core";
import { EXTENSIONS } from "@oriel/tabular";
import * as z from "zod";
import { deleteDataset } from "../datasets/delete.ts";
import { listDatasets, DatasetList, formatDatasetList } from "../presenters/dataset-list.ts";
import { importAndWait, reparseDataset } from "../datasets/open.ts";
import { Reading } from "@oriel/tabular/reading";
import { reimportIfMissing } from "../datasets/reimport.ts";
import { waitForDataset } from "../datasets/wait.ts";
import { Overview, getOverview, formatOverview } from "../presenters/overview.ts";
import { ShowRequest, showTable } from "./show-table.ts";
import { findDataset, getParseDetails, listDatasetFiles, requireDataset } from "../store/catalog.ts";

const datasetId = z.string();

const PROGRESS_WAIT_MS = 1000;

export const openTools = {
  list_files: listFiles({ extensions: EXTENSIONS }),

  show_table: tool({
    description:
      "Show a table of any size to the person, and get its columns, types and first rows. Give one of path, rows " +
      "or datasetId, and sort, filters or search if it should open so. The layout and types are found from the file: " +
      "set the parse options only when an error or a note asks for one, and ask the person rather than guess.",
    input: ShowRequest,
    output: Overview,
    view: "Table",
    storedFiles: listDatasetFiles,
    destructive: false,
    idempotent: true,
    examples: [
      { path: "airship-freight.csv" },
      { path: "airship-freight.csv", sort: [{ column: "Charge", descending: true }], search: "tea" },
      { path: "wolkenernte-export.csv" },
      { path: "lighthouse-log.jsonl" },
      {
        title: "Moons",
        rows: [
          { moon: "Quill", radius_km: 412.5 },
          { moon: "Tansy", radius_km: 88 },
        ],
      },
    ],
    record: (overview) => overview.datasetId,
    run: (request, context) => showTable(context, request),
    text: formatOverview,
  }),

  request_table_file: tool({
    description:
      "Show a drop zone for a table file. Use it for a file that list_files does not have: " +
      "one attached to the chat never reaches this server.",
    view: "Table",
    destructive: false,
    examples: [{}],
    run: () => ({ accepts: EXTENSIONS }),
    text: () =>
      "Where the host shows views, the person can now drop a file. Once they have, list_tables gives its datasetId. " +
      "Elsewhere, the file must be in a directory that the server was given with --dir.",
  }),

  list_tables: tool({
    description:
      "List the tables that were opened or dropped before, newest first. They stay until they are deleted.",
    input: z.object({ offset: z.int().min(0).default(0) }),
    output: DatasetList,
    readOnly: true,
    run: ({ offset }, context) => listDatasets(context, offset),
    text: formatDatasetList,
  }),

  delete_table: tool({
    description: "Delete the server's copy of a table, or stop its import. The person's own file stays.",
    input: z.object({ datasetId }),
    run: ({ datasetId }, context) => deleteDataset(context, datasetId),
    text: ({ name }) => `Deleted the table ${quoted(name)}.`,
  }),

  open_table: appTool({
    description: "Open a file, or a table's source again, with exactly the parse options in `reading`.",
    input: z.object({
      source: z.union([z.object({ path: z.string() }), z.object({ datasetId })]),
      reading: Reading,
    }),
    destructive: false,
    idempotent: true,
    async run({ source, reading: parseOptions }, context) {
      const dataset =
        "path" in source
          ? importAndWait(context, source, parseOptions)
          : reparseDataset(context, source.datasetId, () => parseOptions);

      return getOverview(context, await dataset);
    },
  }),

  table_progress: appTool({
    description: "The overview of a loading table, once it is ready or after one second.",
    input: z.object({ datasetId }),
    readOnly: true,
    async run({ datasetId }, context) {
      await reimportIfMissing(context, datasetId);

      return getOverview(context, await waitForDataset(context, datasetId, PROGRESS_WAIT_MS));
    },
  }),

  table_reading: appTool({
    description: "The parse options of a table, and the detected values of those that are unset.",
    input: z.object({ datasetId }),
    readOnly: true,
    run({ datasetId }, context) {
      const { parseOptions, provenance } = getParseDetails(context, findDataset(context, datasetId).id);

      return {
        reading: parseOptions,
        provenance: provenance && { format: provenance.format, found: provenance.found },
      };
    },
  }),

  table_notes: appTool({
    description: "A page of the parser's notes.",
    input: z.object({ datasetId, ...pageInput }),
    readOnly: true,
    run({ datasetId, offset, limit }, context) {
      const { notes } = requireDataset(context, datasetId);
      return takePage(notes.slice(offset, offset + limit), notes.length);
    },
  }),
};
