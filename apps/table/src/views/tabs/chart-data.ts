import type { Column } from "@oriel/tabular";
import { cellText, type ChartPoint, type Host } from "@oriel/view";
import { isNumeric, isTemporal } from "../../schemas/query-rules.ts";
import type { Grouping } from "../../schemas/query.ts";
import type { Groups } from "../../engine/summary/groups.ts";
import type { Summary } from "../../engine/summary/summarise.ts";
import { createAggregateFormatter, createGroupFormatter } from "../state/formatters.ts";

export function toChartPoints(
  host: Host,
  column: Column,
  { interval, groups }: Omit<Groups, "groupCount">,
): ChartPoint[] {
  const formatGroup = createGroupFormatter(host, column, interval);

  return groups.map((group) => ({ label: formatGroup(group), values: [group.value], place: group.place }));
}

/** Returns the statistics in `summary` as labeled text. */
export function formatStatistics(
  host: Host,
  column: Column,
  summary: Summary,
): [name: string, text: string][] {
  const { min, max, mean, median, sum, distinct, empty } = summary;
  const formatCell = (value?: string | number): string => cellText(host)(value, column);
  const formatMean = createAggregateFormatter(host, column, "mean");

  const statistics = {
    [isTemporal(column) ? "First" : "Min"]: formatCell(min),
    [isTemporal(column) ? "Last" : "Max"]: formatCell(max),
    Mean: mean === undefined ? "" : formatMean(mean),
    Median: median === undefined ? "" : formatMean(median),
    Sum: sum === undefined ? "" : createAggregateFormatter(host, column, "sum")(sum),
    Distinct: distinct === undefined ? "" : host.format.number(distinct),
    Empty: host.format.number(empty),
  };

  return Object.entries(statistics).filter(([, text]) => text !== "");
}

/** Returns a row count by the first categorical column, or else by the first date or numeric column. */
export function getDefaultGrouping(columns: Column[]): Grouping {
  const groupColumn =
    columns.find(({ choices }) => choices) ??
    columns.find(isTemporal) ??
    columns.find(isNumeric) ??
    columns[0];

  return { by: groupColumn?.name ?? "", measure: "count" };
}
