import * as z from "zod";

const RowCount = z.int().min(0).max(10_000);

const ColumnReading = z.enum(["text", "decimal-point", "decimal-comma", "dmy", "mdy", "ymd", "excel-date"]);

/** How the `readAs` option parses one column. */
export type ColumnReading = z.infer<typeof ColumnReading>;

/** The zod schema of the `rows` parameter of `rowsSource`, for a tool's input. */
export const GivenRows = z.union([
  z.array(z.record(z.string(), z.unknown())).min(1),
  z.array(z.array(z.unknown())).min(1),
]);

/** In-memory rows: objects, or arrays of which the first holds the column names. */
export type GivenRows = z.infer<typeof GivenRows>;

/**
 * The zod schema of the parse options, for a tool's input. The parsed value is valid for `openSource` and `readTable`.
 *
 * @example input: z.object({ path: z.string(), ...Reading.shape })
 */
export const Reading = z
  .object({
    sheet: z
      .union([z.string().max(400), z.int().min(1)])
      .describe("A workbook's sheet or a JSON file's list: its name, or its position from 1"),
    encoding: z.string().max(40).describe('For a file that is not UTF-8, such as "windows-1252"'),
    delimiter: z.string().length(1).describe("The character between cells"),
    headerRow: RowCount.describe("The row where the header starts, from 1; 0 for none"),
    headerLines: z.int().min(1).max(20).describe("How many rows the header takes"),
    footerRows: RowCount.describe("Non-empty rows to leave out at the end; 0 keeps all"),
    keepTotals: z.boolean().describe("Keep the rows that add up other rows"),
    decimalMark: z.enum([".", ","]).describe("Disambiguates numbers such as 1,234"),
    dateOrder: z.enum(["dmy", "mdy", "ymd"]).describe("Disambiguates dates such as 03/04/2026"),
    readAs: z
      .array(z.object({ column: z.string().max(400), as: ColumnReading }))
      .max(1000)
      .describe('How to read single columns; "text" keeps one exactly as written'),
    missingValues: z
      .array(z.string().max(100))
      .max(50)
      .describe('Extra missing-value markers, such as "tbd"'),
  })
  .partial();

/** The parse options that the `Reading` schema accepts. */
export type Reading = z.infer<typeof Reading>;
