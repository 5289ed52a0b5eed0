import * as z from "zod";
import { INTERVALS, MEASURES, QUERY_LIMITS } from "./query-rules.ts";

const shortText = z.string().max(QUERY_LIMITS.textCharacters);
const bound = z.union([z.number(), shortText]);
const columnName = z.string().max(400);
const columnNames = z.array(columnName).max(1000);

export const Filter = z.object({
  column: columnName,
  contains: shortText.optional().describe("For text; ignores case and accents"),
  oneOf: z
    .array(z.union([shortText, z.number(), z.boolean()]))
    .max(QUERY_LIMITS.values)
    .optional()
    .describe("Exact values"),
  min: bound.optional().describe("The minimum number or first ISO date, inclusive"),
  max: bound.optional().describe("The maximum number or last ISO date, inclusive"),
  empty: z.boolean().optional().describe("Only rows without a value, or only rows with one"),
  exclude: z.boolean().optional().describe("Keep the rows that do not match instead"),
});

/** Which rows are shown. */
export const RowFilter = z.object({
  filters: z.array(Filter).max(QUERY_LIMITS.filters).default([]).describe("A row must pass them all"),
  search: shortText.default("").describe("Words that must each be in some cell; ignores case and accents"),
});

/** Which rows are shown, and in what order. */
export const Query = z.object({
  sort: z
    .array(z.object({ column: columnName, descending: z.boolean().optional() }))
    .max(QUERY_LIMITS.sortKeys)
    .default([]),
  ...RowFilter.shape,
});

export const Grouping = z.object({
  by: columnName,
  interval: z.enum(INTERVALS).optional().describe("For numbers and dates; by default it suits their span"),
  measure: z.enum(MEASURES).default("count"),
  of: columnName.optional().describe("The column of numbers that is measured, unless rows are counted"),
});

/** A cell, whose `position` is its row's index in the query result. */
const CellAddress = z.object({ position: z.int().min(0), column: columnName });

/** The state of a view, from which it is described to the model and restored after a remount. */
export const ViewState = z.object({
  query: Query,
  top: z.int().min(0).default(0),
  /** How many rows are on screen; 0 until a view has reported. */
  visible: z.int().min(0).max(1000).default(0),
  /** The cursor, and the opposite corner if a range is selected. */
  selected: CellAddress.extend({ to: CellAddress.optional() }).optional(),
  hidden: columnNames.default([]),
  pinned: columnNames.default([]),
  widths: z
    .array(z.tuple([columnName, z.number()]))
    .max(1000)
    .default([]),
  tab: z.enum(["rows", "summary", "chart"]).default("rows"),
  grouping: Grouping.optional(),
  chart: z.enum(["bar", "line", "table"]).optional(),
});

export type Filter = z.infer<typeof Filter>;
export type RowFilter = z.infer<typeof RowFilter>;
export type Query = z.infer<typeof Query>;
export type Grouping = z.infer<typeof Grouping>;
export type ViewState = z.infer<typeof ViewState>;
