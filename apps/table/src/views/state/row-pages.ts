import type { Page } from "@oriel/core";
import { type GridRow, PagedRows } from "@oriel/view";
import type { RowPage } from "../../engine/pages.ts";
import type { Query } from "../../schemas/query.ts";
import type { Calls } from "@oriel/view";
import type app from "../../app.ts";

const PAGE_SIZE = 100;

export type TableCalls = Calls<typeof app>;

interface Dataset {
  call: TableCalls;
  datasetId: string;
}

function toGridPage({ rows, rowNumbers, total }: RowPage): Page<GridRow> {
  return { total, rows: rows.map((values, index) => ({ values, number: rowNumbers[index] ?? 0 })) };
}

export function createPagedRows(
  { call, datasetId }: Dataset,
  query: Query,
  firstPage?: RowPage,
): PagedRows<GridRow> {
  return new PagedRows(
    async (range, signal) => toGridPage(await call.table_rows({ datasetId, ...query, ...range }, { signal })),
    PAGE_SIZE,
    firstPage && toGridPage(firstPage),
  );
}
