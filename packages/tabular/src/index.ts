export { EncodingError, LimitError, ReadError } from "./errors.ts";
export { EXTENSIONS, type Format, FORMAT_EXTENSIONS, FORMATS } from "./formats/extensions.ts";
export { uniqueNames } from "./layout/column-names.ts";
export { isBareLabel, labelColumn } from "./layout/total-labels.ts";
export { COLUMN_TYPES, TABLE_LIMITS } from "./model.ts";
export type {
  Cells,
  Column,
  ColumnType,
  Found,
  ReadOptions,
  RecordSource,
  SourceOptions,
  Table,
  Value,
} from "./model.ts";
export type { ColumnReading, GivenRows } from "./schemas.ts";
export { previewTable, readTable } from "./read-table.ts";
export { csvSource } from "./formats/csv/csv.ts";
export { formatOf, openSource } from "./formats/open-source.ts";
export { rowsSource } from "./formats/rows.ts";
export { xlsxSource } from "./formats/xlsx/xlsx.ts";
export { decodeText, decodeTextStream } from "./text/decode.ts";
export { type CsvWriting, writeCsv } from "./formats/csv/write-csv.ts";
