import { cite } from "@oriel/tabular/wording";
import type { Filter, Grouping, Query } from "../schemas/query.ts";

/** Formats the column names and values in a description. */
export interface Formatters {
  name: (column: string) => string;
  value: (value: string | number | boolean, column: string) => string;
}

const MAX_LISTED_VALUES = 5;

const formatLiteral = (value: string | number | boolean): string =>
  typeof value === "string" ? cite(value, Infinity) : String(value);

/** Quotes untrusted text, so that the model recognizes it as data. */
const MODEL_FORMATTERS: Formatters = { name: formatLiteral, value: formatLiteral };

export function describeFilter(
  { column, contains, oneOf, min, max, empty, exclude }: Filter,
  formatters = MODEL_FORMATTERS,
): string {
  const formatValue = (value: string | number | boolean): string => formatters.value(value, column);
  const conditions = [];

  if (contains) conditions.push(`contains ${formatValue(contains)}`);

  if (oneOf) {
    const suffix = oneOf.length > MAX_LISTED_VALUES ? ` or ${oneOf.length - MAX_LISTED_VALUES} more` : "";
    conditions.push(
      `is ${oneOf.slice(0, MAX_LISTED_VALUES).map(formatValue).join(" or ") || "nothing"}${suffix}`,
    );
  }

  if (min !== undefined && max !== undefined)
    conditions.push(`from ${formatValue(min)} to ${formatValue(max)}`);
  else if (min !== undefined) conditions.push(`≥ ${formatValue(min)}`);
  else if (max !== undefined) conditions.push(`≤ ${formatValue(max)}`);

  if (empty !== undefined) conditions.push(empty ? "is empty" : "is not empty");

  const description = `${formatters.name(column)} ${conditions.join(" and ") || "is anything"}`;
  return exclude && conditions.length > 0 ? `Except where ${description}` : description;
}

export const MEASURE_LABELS = { count: "Rows", sum: "Sum", mean: "Mean", min: "Min", max: "Max" };

export function describeMeasure({ measure, of = "" }: Grouping, formatName: Formatters["name"]): string {
  return measure === "count" ? MEASURE_LABELS.count : `${MEASURE_LABELS[measure]} of ${formatName(of)}`;
}

export function describeGrouping(grouping: Grouping, formatName = MODEL_FORMATTERS.name): string {
  const { by, interval = "value" } = grouping;

  return `${describeMeasure(grouping, formatName)} by ${interval === "value" ? "" : `${interval} of `}${formatName(by)}`;
}

/** Describes a query to the model. The view and the server both use it, so it imports no schema. */
export function describeQuery({ sort, filters, search }: Query): string {
  const keys = sort.map(
    ({ column, descending }) => `${formatLiteral(column)} ${descending ? "descending" : "ascending"}`,
  );
  const sentences = [keys.length > 0 ? `Sorted by ${keys.join(", then ")}.` : "In file order."];

  if (filters.length > 0)
    sentences.push(`Filters: ${filters.map((filter) => describeFilter(filter)).join("; ")}.`);
  if (search.trim()) sentences.push(`Search: ${formatLiteral(search)}.`);

  return sentences.join(" ");
}
