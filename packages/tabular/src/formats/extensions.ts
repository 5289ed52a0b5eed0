/** Every `Format`. */
export const FORMATS = ["csv", "xlsx", "json", "parquet"] as const;
/** A supported file format. */
export type Format = (typeof FORMATS)[number];

/** The file extensions of each format. */
export const FORMAT_EXTENSIONS: Record<Format, string[]> = {
  csv: [".csv", ".tsv", ".tab", ".psv", ".txt"],
  xlsx: [".xlsx", ".xlsm"],
  json: [".json", ".jsonl", ".ndjson"],
  parquet: [".parquet"],
};

/** The file extensions of all formats. */
export const EXTENSIONS = Object.values(FORMAT_EXTENSIONS).flat();
