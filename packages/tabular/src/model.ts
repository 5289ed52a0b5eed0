import type { ColumnReading, Reading } from "./schemas.ts";

/** Every `ColumnType`. */
export const COLUMN_TYPES = ["text", "integer", "number", "boolean", "date", "datetime"] as const;
/** The inferred type of a column. */
export type ColumnType = (typeof COLUMN_TYPES)[number];

/** A typed cell value. Dates and datetimes are ISO 8601 strings, which sort chronologically within a column. */
export type Value = string | number | boolean | null;

/** The name, type and inferred format of a table column. */
export interface Column {
  /** Not empty, and unique in its table, ignoring case. */
  name: string;
  type: ColumnType;
  /** The currency, percent sign or unit of measure that was written with the numbers. */
  unit?: string;
  /** The maximum number of decimal places of any value. */
  decimals?: number;
  /** Whether the values had thousands separators, which distinguishes a quantity from a year or an ID. */
  grouped?: boolean;
  /** The distinct values of a low-cardinality text column. */
  choices?: string[];
  /** For a column that was kept as text because it has two interpretations, the option that selects one. */
  ambiguous?: "decimalMark" | "dateOrder";
  /** Why a column that resembles numbers or dates was kept as text. */
  doubt?: string;
  /** The `readAs` values that are valid for this column. */
  readings?: ColumnReading[];
}

export type DecimalMark = "." | ",";
export type DateOrder = "dmy" | "mdy" | "ymd";

/** The options of `readTable`. Each overrides a decision that is otherwise inferred from the file. */
export interface ReadOptions extends Omit<Reading, keyof SourceOptions> {
  /** Returns numbers as decimal strings such as "-1234.50", with every digit that the file has. */
  exactNumbers?: boolean;
}

/** The raw cell strings of one record. */
export type Cells = string[];

/** The options of `openSource`, `csvSource` and `xlsxSource`. */
export interface SourceOptions {
  /** The file name, if the input is bytes. */
  name?: string;
  /** The sheet of a workbook or the array of a JSON object, by name or one-based position. */
  sheet?: string | number;
  /** The encoding of a text file that has no byte order mark. Defaults to UTF-8. */
  encoding?: string;
  /** The character that separates the cells of a CSV file. */
  delimiter?: string;
  /** Called with the `fraction` of the file, from 0 to 1, that the current pass has read. */
  onProgress?: (fraction: number) => void;
}

/** The effective options, whether passed or detected. Options that do not apply to the format are absent. */
export type Found = { sheet?: string } & Pick<SourceOptions, "encoding" | "delimiter"> &
  Pick<ReadOptions, "headerRow" | "headerLines" | "footerRows">;

/** Type information about a column, from a format that has native types. */
export interface StoredAs {
  /** The column has native non-integer numbers, so "." is its decimal separator regardless of the options. */
  fractions?: boolean;
  /** The file stores the column as text. "always" keeps it as text; "times" does so only if it holds ISO datetimes. */
  text?: "always" | "times";
}

/** The interface that each file format implements. Layout detection and type inference are the same for all formats. */
export interface RecordSource {
  /** Yields all records from the first, including blank ones, in batches. Called once per pass. */
  batches(): AsyncIterable<Cells[]> | Iterable<Cells[]>;
  /** Returns the column names, if the format stores them separately from the rows. Every record is then data. */
  names?(): string[];
  /** Returns the native type information of the column at index `column`. */
  storedAs?(column: number): StoredAs;
  /** The default `ReadOptions` for this format. */
  defaults?: ReadOptions;
  /** The source options that were passed or detected. */
  found?: Found;
  /** The valid values of the `sheet` option. */
  sheets?: string[];
  /** The decimal separator to assume if no column determines one. */
  usualDecimalMark?: DecimalMark;
  /** Returns notes on the source's decisions. Like `names` and `storedAs`, complete only after `batches` is exhausted. */
  notes?(): string[];
}

/** The result of `readTable`: column metadata, and a method that reads the rows. */
export interface Table {
  columns: Column[];
  rowCount: number;
  /** Describes everything that was omitted, renamed or interpreted. Notes that call for an option come first. */
  notes: string[];
  found: Found;
  sheets: string[];
  /** Reads the source again and yields its typed rows in batches. */
  rows(): AsyncIterable<Value[][]>;
}

/** The input size limits. Exceeding one throws a `LimitError`, except that a long column name is truncated. */
export const TABLE_LIMITS = {
  fileBytes: 2 * 1024 ** 3,
  /** For formats that are read into memory: a workbook, or JSON that is one object. */
  wholeFileBytes: 50 * 1024 ** 2,
  unzippedBytes: 500 * 1024 ** 2,
  nesting: 200,
  columns: 1000,
  rowCharacters: 10_000_000,
  nameCharacters: 300,
} as const;
