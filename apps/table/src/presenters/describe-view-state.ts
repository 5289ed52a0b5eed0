// The view and the server both use this file, so it imports no schema.
import { citeSome } from "@oriel/tabular/wording";
import { describeGrouping } from "./describe-query.ts";
import type { ViewState } from "../schemas/query.ts";

const MAX_LISTED_NAMES = 8;

function formatNames(names: string[]): string {
  return citeSome(names, 60, MAX_LISTED_NAMES);
}

function describeTab({ tab, grouping, chart = "bar", top, visible }: ViewState, total: number): string {
  if (tab === "summary") return "The screen shows a summary of each column of those rows.";

  if (tab === "chart" && grouping) {
    return `The screen shows ${chart === "table" ? "a table of groups" : `a ${chart} chart`}: ${describeGrouping(grouping)}.`;
  }

  return total > 0 ? `Rows ${top + 1} to ${Math.min(total, top + visible)} of those are on screen.` : "";
}

function describeSelection({ selected }: ViewState): string {
  if (!selected?.to) return "";

  const { to } = selected;
  const [first, last] = [Math.min, Math.max].map((select) => select(selected.position, to.position) + 1);
  const columns =
    to.column === selected.column
      ? `the column ${formatNames([to.column])}`
      : `the columns from ${formatNames([to.column])} to ${formatNames([selected.column])}`;

  return `A range is selected: rows ${first} to ${last} of those, in ${columns}.`;
}

/** Describes `viewState`, except its query, to the model. `total` is the number of matching rows. */
export function describeViewState(viewState: ViewState, total: number): string {
  return [
    describeTab(viewState, total),
    viewState.hidden.length > 0 ? `Hidden columns: ${formatNames(viewState.hidden)}.` : "",
    viewState.pinned.length > 0 ? `Pinned columns: ${formatNames(viewState.pinned)}.` : "",
    describeSelection(viewState),
  ]
    .filter(Boolean)
    .join(" ");
}
