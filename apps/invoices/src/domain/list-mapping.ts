import * as z from "zod";
import { MAX_NAME_LENGTH } from "./limits.ts";
import { LIST_FIELDS, type ListField } from "./list-fields.ts";

/** Options that resolve the ambiguities of a CSV or XLSX invoice list. */
export const ListMapping = z.object({
  columns: z
    .partialRecord(z.enum(LIST_FIELDS), z.string().max(MAX_NAME_LENGTH).nullable())
    .optional()
    .describe("The column's name for a field, or null for none. Other fields keep their detected columns"),
  dateOrder: z.enum(["dmy", "mdy", "ymd"]).optional(),
  decimalMark: z.enum([".", ","]).optional(),
  currency: z
    .string()
    .regex(/^[A-Za-z]{3}$/)
    .optional()
    .describe("For rows that state none"),
  sheet: z.string().max(MAX_NAME_LENGTH).optional(),
});

export type ListMapping = z.infer<typeof ListMapping>;
type MappingOption = keyof ListMapping;

/** The options that a list needs before it can be parsed, with the data for the mapping form. Stored as JSON. */
export interface MappingRequest {
  /** The options that are still required. Empty once the import of the rows has started. */
  asks: MappingOption[];
  /** The options supplied so far. */
  given: ListMapping;
  columns: { name: string; example: string }[];
  /** The column name for each field that is already mapped. */
  matched: Partial<Record<ListField, string>>;
  sheets: string[];
}

export interface Ambiguity {
  option: MappingOption;
  message: string;
}
