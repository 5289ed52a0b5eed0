import {
  appTool,
  pageInput,
  parseInput,
  LIMITS,
  takePage,
  takeWithin,
  tool,
  type Context,
  type InputSchema,
  type Page,
  type Tool,
} from "@oriel/core";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import html from "#views/Table";
import { truncateText } from "../shared/json.ts";
import {
  RefreshInput,
  MAX_EXCERPT_LENGTH,
  getRefreshMetadata,
  type RefreshableData,
  type RefreshableSpec,
} from "../shared/refresh.ts";
import {
  queryRows,
  MAX_CELL_COUNT,
  toTypedTable,
  type RowQuery,
  type Column,
  type Row,
  type TypedTable,
  type Value,
} from "./rows.ts";
import {
  AnyArguments,
  withInputSchema,
  getInputSchema,
  nameTools,
  type NamedTools,
  type Arguments,
  type NoInput,
} from "../shared/tool-set.ts";

/** The characters of JSON in one row that is sent to the view. */
const MAX_ROW_LENGTH = 80_000;

interface TableSpec<Input extends InputSchema> extends RefreshableSpec<Input> {
  /** Returns one object for each row. It must have no side effects, because it may run again at any time. */
  rows: (input: z.output<Input>, context: Context) => readonly object[] | Promise<readonly object[]>;
}

export interface TableData extends RefreshableData {
  columns: Column[];
  rowCount: number;
  firstRows: Value[][];
}

/** One result of the author's `rows`, with the result of the last query on it. */
type TableSnapshot = TypedTable & { lastQuery?: { queryKey: string; rows: Row[] } };

type RowsRequest = RowQuery & {
  arguments: Arguments;
  at: number;
  columns?: string[];
  offset?: number;
  limit?: number;
};

export type TableTools<Input = unknown> = {
  show: Tool<Input, TableData, "both">;
  rows: Tool<RowsRequest, Page<Row>, "app">;
};

/**
 * Defines the tool `name`, which shows the result of `spec.rows` in a grid that is sorted, searched and paged on the
 * server. Returns it with the tool that its view needs, to spread into `tools`.
 *
 * @example tools: { ...table("orders", { description: "Show the orders.", rows: () => orders }) }
 */
export function table<Name extends string, Input extends InputSchema = NoInput>(
  name: Name,
  spec: TableSpec<Input>,
): NamedTools<Name, TableTools<z.input<Input>>> {
  const [input, metadata] = [getInputSchema(spec), getRefreshMetadata(name, spec)];

  // Keeps the pages of one view consistent. An evicted snapshot is loaded again.
  const snapshots = new LRUCache<string, TableSnapshot>({
    max: 100,
    maxSize: 2 * MAX_CELL_COUNT,
    ttl: 30 * 60_000,
    sizeCalculation: ({ rows, columns }) => rows.length * columns.length || 1,
  });

  async function loadSnapshot(args: Arguments, timestamp: number, context: Context): Promise<TableSnapshot> {
    const key = JSON.stringify([context.user, args, timestamp]);
    const cached = snapshots.get(key);
    if (cached) return cached;

    const snapshot = toTypedTable(await spec.rows(await parseInput(input, args, name, "user"), context));
    snapshots.set(key, snapshot);

    return snapshot;
  }

  const show = tool({
    description: spec.description,
    input: AnyArguments,
    view: { html, displayModes: ["inline", "fullscreen"] },
    readOnly: true,
    examples: spec.examples,

    async run(args, context): Promise<TableData> {
      const timestamp = performance.timeOrigin + performance.now();
      const { columns, rows } = await loadSnapshot(args, timestamp, context);
      const header = { ...metadata, arguments: args, at: timestamp, columns, rowCount: rows.length };

      // The model gets the names and the rows twice, as text and as structure.
      const maxLength = Math.min(MAX_EXCERPT_LENGTH, LIMITS.modelResult / 2 - JSON.stringify(header).length);
      const previewRows = rows.slice(0, 200).map(({ values }) => truncateRow(values, maxLength / 2));

      return { ...header, firstRows: takeWithin(previewRows, maxLength) };
    },

    text: ({ title, columns, rowCount, firstRows }) =>
      [
        `${title}: ${rowCount} rows. The column names and ${firstRows.length < rowCount ? `the first ${firstRows.length}` : "all"} rows, as data:`,
        ...[columns.map((column) => column.name), ...firstRows].map((row) => JSON.stringify(row)),
      ].join("\n"),
  });

  const rows = appTool({
    input: RefreshInput.extend({
      ...pageInput,
      at: z.number(),
      columns: z.array(z.string()).optional(),
      sort: z.object({ column: z.string(), descending: z.boolean().optional() }).optional(),
      search: z.string().max(200).optional(),
    }),
    readOnly: true,

    async run({ arguments: args, at: timestamp, columns, offset, limit, ...query }, context) {
      const snapshot = await loadSnapshot(args, timestamp, context);
      const queryKey = JSON.stringify(query);

      if (snapshot.lastQuery?.queryKey !== queryKey)
        snapshot.lastQuery = { queryKey, rows: queryRows(snapshot, query) };

      // A snapshot that was loaded again may have other columns than the view shows.
      const names = snapshot.columns.map(({ name }) => name);
      const columnIndexes = (columns ?? names).map((name) => names.indexOf(name));
      const page = snapshot.lastQuery.rows.slice(offset, offset + limit).map(({ number, values }) => ({
        number,
        values: truncateRow(
          columnIndexes.map((columnIndex) => values[columnIndex] ?? null),
          MAX_ROW_LENGTH,
        ),
      }));

      return takePage(page, snapshot.lastQuery.rows.length);
    },
  });

  return nameTools(name, { show: withInputSchema(input, show), rows });
}

/** Truncates the long strings of a row above `maxLength`, so that one cell cannot keep the table from loading. */
function truncateRow(values: Value[], maxLength: number): Value[] {
  if (JSON.stringify(values).length <= maxLength) return values;

  const maxCellLength = Math.max(20, Math.floor(maxLength / values.length));

  return values.map((value) => (typeof value === "string" ? truncateText(value, maxCellLength) : value));
}
