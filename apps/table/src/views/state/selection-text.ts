import { counted, type GridRange, type Host } from "@oriel/view";
import { isNumeric } from "../../schemas/query-rules.ts";
import { getLoadedCells } from "./clipboard.svelte.ts";
import type { TableState } from "./table-state.svelte.ts";
import { createAggregateFormatter } from "./formatters.ts";

/** Returns the cell count of `range`, with the sum and mean of its numbers if all are loaded and have the same unit. */
export function formatSelection(table: TableState, host: Host, range: GridRange): string {
  const cellCount = (range.bottom - range.top + 1) * (range.right - range.left + 1);
  if (cellCount === 1) return "";

  const columns = table.visibleColumns.slice(range.left, range.right + 1).filter(isNumeric);
  const [mostPrecise] = columns.sort((a, b) => (b.decimals ?? 0) - (a.decimals ?? 0));
  const numbers =
    (mostPrecise && getLoadedCells(table, range))?.flat().filter((value) => typeof value === "number") ?? [];
  const countText = counted(cellCount, "cell", host.format);
  if (!mostPrecise || numbers.length < 2 || columns.some(({ unit }) => unit !== mostPrecise.unit))
    return countText;

  const sum = numbers.reduce((total, value) => total + value);
  const mean = createAggregateFormatter(host, mostPrecise, "mean")(sum / numbers.length);

  return `Sum ${createAggregateFormatter(host, mostPrecise, "sum")(sum)} · Mean ${mean} · ${countText}`;
}
