import { type Context, OrielError, storageFault } from "@oriel/core";
import * as z from "zod";
import { openDataset, OpenRequest } from "../datasets/open.ts";
import { compileQuery } from "../engine/query/compile.ts";
import { Query } from "../schemas/query.ts";
import { findViewState, resetViewState } from "../store/view-states.ts";
import { type Overview, getOverview } from "../presenters/overview.ts";

export const ShowRequest = z.object({ ...OpenRequest.shape, ...Query.shape });

export type ShowRequest = z.input<typeof ShowRequest>;

/** Opens the dataset of `request`, and saves the query that its view starts with. */
export async function showTable(context: Context, request: z.infer<typeof ShowRequest>): Promise<Overview> {
  const { sort, filters, search, ...openRequest } = request;
  const dataset = await openDataset(context, openRequest);
  const hasQuery = sort.length > 0 || filters.length > 0 || search !== "";

  if (hasQuery && dataset.columns.length === 0) {
    throw new OrielError(
      "unavailable",
      `The table is loading as ${dataset.id}, and its columns are not known yet. Try again shortly.`,
    );
  }

  // Reopening a table by its ID without a query keeps the saved query.
  const isReopened = !hasQuery && openRequest.datasetId === dataset.id;
  const savedQuery = isReopened ? findViewState(context, dataset.id)?.viewState.query : undefined;
  const query = savedQuery ?? { sort, filters, search };

  compileQuery(dataset.columns, query);

  try {
    resetViewState(context, dataset.id, query);
  } catch (error) {
    // The stored query is already the one to show, so a full disk must not prevent reading the table.
    if (!isReopened || !storageFault(error)) throw error;
  }

  return getOverview(context, dataset, query);
}
