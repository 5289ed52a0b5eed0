import { type Context, LIMITS, takeWithin } from "@oriel/core";
import type { Column } from "@oriel/tabular";
import { type Dataset, getParseDetails } from "../store/catalog.ts";
import { findViewState } from "../store/view-states.ts";
import { readRowPage, type RowPage } from "../engine/pages.ts";
import { ViewState } from "../schemas/query.ts";

/** About two screens of rows. */
const FIRST_PAGE_ROW_COUNT = 40;

/** The length reserved in the result for its keys. */
const KEY_MARGIN_LENGTH = 1000;

const MAX_SHEET_NAMES_LENGTH = 30_000;

/** The tables of a file that has several: a workbook's sheets, or a JSON file's lists. */
export interface Sheets {
  names: string[];
  shown?: string;
  /** The `encoding` option, which applies to every sheet. */
  encoding?: string;
}

/** The view fetches `columns` and `first` separately if they are omitted. */
export interface InitialView {
  look: ViewState;
  sheets?: Sheets;
  columns?: Column[];
  /** The first page of `look.query`. */
  first?: RowPage;
}

function getSheets(context: Context, { id }: Dataset): Sheets | undefined {
  const { parseOptions, provenance } = getParseDetails(context, id);
  if (!provenance || provenance.sheets.length < 2) return undefined;

  const names = takeWithin(provenance.sheets, MAX_SHEET_NAMES_LENGTH);

  return { names, shown: provenance.found.sheet, encoding: parseOptions.encoding };
}

/** Returns the view state of `dataset`, with its columns and first page if they fit in one result. */
export async function loadInitialView(context: Context, dataset: Dataset): Promise<InitialView> {
  const viewState = findViewState(context, dataset.id)?.viewState ?? ViewState.parse({ query: {} });
  const { sort, filters, search } = viewState.query;

  // Any other query can be slow, and must not delay the first render.
  const isEmptyQuery = sort.length + filters.length + search.length === 0;
  const firstPage = isEmptyQuery
    ? await readRowPage(context, dataset, { ...viewState.query, offset: 0, limit: FIRST_PAGE_ROW_COUNT })
    : undefined;

  const required = { look: viewState, sheets: getSheets(context, dataset) };
  const fittingCount = takeWithin(
    [required, dataset.columns, firstPage ?? null],
    LIMITS.appResult - KEY_MARGIN_LENGTH,
  ).length;

  return {
    ...required,
    ...(fittingCount > 1 && { columns: dataset.columns }),
    ...(fittingCount > 2 && { first: firstPage }),
  };
}
