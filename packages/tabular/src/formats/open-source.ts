import { ReadError } from "../errors.ts";
import { type Format, FORMAT_EXTENSIONS } from "./extensions.ts";
import type { RecordSource, SourceOptions } from "../model.ts";
import { csvSource } from "./csv/csv.ts";
import { validateInputSize, type Input, readFirstBytes } from "./common/input.ts";
import { openJsonSource } from "./json/json.ts";
import { xlsxSource } from "./xlsx/xlsx.ts";

const SOURCE_FACTORIES: Record<Format, (input: Input, options: SourceOptions) => Promise<RecordSource>> = {
  csv: csvSource,
  xlsx: xlsxSource,
  json: openJsonSource,
  // Imported lazily: the decompressors are large, and one compiles WebAssembly on load.
  parquet: async (input, options) => (await import("./parquet/parquet.ts")).parquetSource(input, options),
};

/** Text-like formats that are often mistaken for tables, matched by their first bytes as Latin-1. */
const UNSUPPORTED_FORMATS: [start: RegExp, message: string][] = [
  [/^%PDF-/, "a PDF. Export its table as CSV or XLSX."],
  [
    /^(?:ï»¿)?\s*<(?:\?xml|!doctype|html|table)/i,
    "HTML or XML. Open it in a spreadsheet, and save it as XLSX or CSV.",
  ],
];

/** The start of a JSON array or object. Does not match a CSV header such as `[unit],[name]`. */
const JSON_START = /^(?:ï»¿)?\s*(?:\{\s*["}]|\[\s*[[{])/;

/** Detects the format of `input` (a file or bytes) from its first bytes. The extension of `name` only resolves ambiguous cases. */
export async function formatOf(input: Input, name = typeof input === "string" ? input : ""): Promise<Format> {
  validateInputSize(input);

  const prefix = Buffer.from(await readFirstBytes(input)).toString("latin1");
  const hasExtension = (format: Format): boolean =>
    FORMAT_EXTENSIONS[format].some((extension) => name.toLowerCase().endsWith(extension));

  if (prefix.startsWith("PK\x03\x04")) return "xlsx";
  if (prefix.startsWith("PAR1") && (hasExtension("parquet") || /[^\P{Cc}\s]/u.test(prefix))) return "parquet";

  const unsupported = UNSUPPORTED_FORMATS.find(([pattern]) => pattern.test(prefix));
  if (unsupported) throw new ReadError(`The file is ${unsupported[1]}`);

  return hasExtension("json") || JSON_START.test(prefix) ? "json" : "csv";
}

/**
 * Opens `input` (a file or bytes) in any supported format. `options` select the sheet, encoding or delimiter.
 *
 * @example const table = await readTable(await openSource("sales.xlsx", { sheet: "2026" }));
 */
export async function openSource(input: Input, options: SourceOptions = {}): Promise<RecordSource> {
  const name = options.name ?? (typeof input === "string" ? input : undefined);

  return SOURCE_FACTORIES[await formatOf(input, name)](input, { ...options, name });
}
