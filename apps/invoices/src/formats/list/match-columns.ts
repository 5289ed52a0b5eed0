import { OrielError, quoted } from "@oriel/core";
import type { Column } from "@oriel/tabular";
import { LIST_FIELDS, type ListField } from "../../domain/list-fields.ts";
import type { Ambiguity, ListMapping } from "../../domain/list-mapping.ts";
import { findHeaderField } from "./headers.ts";

export type ColumnsByField = Partial<Record<ListField, string>>;

const REQUIRED_FIELDS = ["supplierName", "number", "issueDate"] as const;
const MAX_LISTED_COLUMNS = 25;

/** Maps each field to the column named in `overrides`, or else to the only column with a known header for it. */
export function matchColumns(
  columns: Column[],
  overrides: ListMapping["columns"] = {},
): { matched: ColumnsByField; ambiguities: Ambiguity[] } {
  const matched: ColumnsByField = {};
  const looseFields = new Set<ListField>();
  const messages = new Map<ListField, string>();

  const overriddenColumns = new Set(
    Object.values(overrides).map((name) => name && findColumn(columns, name)),
  );
  const availableColumns = columns
    .filter(({ name, unit }) => !overriddenColumns.has(name) && unit !== "%")
    .map((column) => ({ ...column, headerField: findHeaderField(column.name) }));

  for (const field of LIST_FIELDS) {
    const override = overrides[field];
    if (override) matched[field] = findColumn(columns, override);
    if (override !== undefined) continue;

    const candidates = availableColumns.filter(({ headerField }) => headerField?.field === field);
    const exactCandidates = candidates.filter(({ headerField }) => headerField?.isExact);
    const [first, second] = exactCandidates.length > 0 ? exactCandidates : candidates;
    if (!first) continue;

    if (second && field !== "note") {
      messages.set(field, `Both ${quoted(first.name, 40)} and ${quoted(second.name, 40)} could be ${field}.`);
    } else if (field === "supplierName" && isNumeric(first)) {
      messages.set(
        field,
        `${quoted(first.name, 40)} holds numbers, and supplierName is the name that a payment goes to.`,
      );
    } else {
      matched[field] = first.name;
      if (exactCandidates.length === 0) looseFields.add(field);
    }
  }

  const missing = REQUIRED_FIELDS.filter((field) => !matched[field] && !messages.has(field));
  if (missing[0]) messages.set(missing[0], `No column is known as ${missing.join(" or ")}.`);

  const totalAmbiguity = findTotalAmbiguity(matched, looseFields);
  if (totalAmbiguity && !messages.has("gross")) messages.set("gross", totalAmbiguity);
  if (messages.size === 0) return { matched, ambiguities: [] };

  const message = [...messages.values(), `The columns are ${formatColumnNames(columns)}.`].join(" ");
  return { matched, ambiguities: [{ option: "columns", message }] };
}

function isNumeric({ type }: Column): boolean {
  return type === "integer" || type === "number";
}

function findTotalAmbiguity(
  { net, tax, gross, payable }: ColumnsByField,
  looseFields: Set<ListField>,
): string | undefined {
  if (gross && tax && !net && looseFields.has("gross")) {
    return `${quoted(gross, 40)} could be net or gross, since tax has a column too.`;
  }
  if (gross || payable) return undefined;
  if (!net || !tax) return "The gross, which is the total with tax, has no known column.";

  return looseFields.has("tax")
    ? `There is no gross, and ${quoted(tax, 40)} could be the tax or its rate.`
    : undefined;
}

function findColumn(columns: Column[], name: string): string {
  const match = columns.find((column) => column.name.toLowerCase() === name.trim().toLowerCase());
  if (match) return match.name;

  throw new OrielError(
    "invalid",
    `The list has no column ${quoted(name, 40)}. Its columns are ${formatColumnNames(columns)}.`,
  );
}

function formatColumnNames(columns: Column[]): string {
  const names = columns.slice(0, MAX_LISTED_COLUMNS).map(({ name }) => quoted(name, 30));
  return names.join(", ") + (columns.length > MAX_LISTED_COLUMNS ? " and more" : "");
}
