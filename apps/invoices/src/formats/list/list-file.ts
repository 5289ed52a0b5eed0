import { OrielError, quoted } from "@oriel/core";
import { csvSource, LimitError, ReadError, readTable, xlsxSource, type RecordSource } from "@oriel/tabular";
import { toSingleLine } from "../../domain/text.ts";
import type { InputFile, ParseResult } from "../parse-result.ts";
import { assertRowWidths, loadSheet, type Sheet } from "./load-sheet.ts";
import { matchColumns } from "./match-columns.ts";
import { parseList } from "./parse-list.ts";

type ListType = "csv" | "xlsx";

/** A workbook with more sheets requires `mapping.sheet`, because not all of them are inspected. */
const MAX_INSPECTED_SHEETS = 20;

export function parseListFile(file: InputFile, type: ListType): Promise<ParseResult> {
  return convertReadError(type === "csv" ? parseCsvList(file) : parseWorkbook(file));
}

/** Returns the raw rows, with " | " between cells. */
export async function extractListText(file: InputFile, type: ListType): Promise<string> {
  const { records, source } = await convertReadError(
    type === "csv" ? openSource(file, type).then(loadSheet) : selectSheet(file).then(({ sheet }) => sheet),
  );
  const lines = records.map((cells) => cells.map(toSingleLine).join(" | "));

  return (type === "xlsx" ? [`[The sheet ${source.found?.sheet ?? ""}]`, ...lines] : lines).join("\n");
}

function openSource({ bytes, encoding }: InputFile, type: ListType, sheet?: string): Promise<RecordSource> {
  return type === "csv" ? csvSource(bytes, { encoding }) : xlsxSource(bytes, { sheet });
}

async function parseCsvList(file: InputFile): Promise<ParseResult> {
  const sheet = await loadSheet(await openSource(file, "csv"));
  const endsWithNewline = /[\r\n]\0?$/.test(file.bytes.subarray(-2).toString("latin1"));

  return parseList(sheet, file.mapping ?? {}, (table) => assertRowWidths(sheet, table, endsWithNewline));
}

/** Parses one sheet only: another sheet may list invoices that are already paid. */
async function parseWorkbook(file: InputFile): Promise<ParseResult> {
  const mapping = file.mapping ?? {};
  const { sheet, lists } = await selectSheet(file);
  const sheets = sheet.source.sheets ?? [];
  const hasMultipleLists = lists.length > 1;
  const name = sheet.source.found?.sheet;

  if (mapping.sheet === undefined && (hasMultipleLists || sheets.length > MAX_INSPECTED_SHEETS)) {
    const reason = `More than one sheet may list invoices: ${formatSheetNames(hasMultipleLists ? lists : sheets)}.`;
    const mappingRequest = { asks: ["sheet" as const], given: mapping, matched: {}, columns: [], sheets };

    return { documents: [], inputRequired: { reason, question: mappingRequest } };
  }

  const otherLists = lists.filter((listName) => listName !== name);
  const skippedMessage = `Only the sheet ${quoted(name ?? "", 40)} was imported. To import ${formatSheetNames(otherLists)} too, save each as a file of its own.`;

  return {
    ...(await parseList(sheet, { ...mapping, sheet: name })),
    skipped: otherLists.length > 0 ? [skippedMessage] : [],
  };
}

/** Selects `mapping.sheet`, or else the first sheet that looks like an invoice list, or else the first sheet. */
async function selectSheet(file: InputFile): Promise<{ sheet: Sheet; lists: string[] }> {
  const requestedName = file.mapping?.sheet;
  const source = await openSource(file, "xlsx", requestedName);
  const { sheets = [] } = source;

  const lists = await findListSheets(file, sheets.length > 1 ? sheets : []);
  const [firstList] = requestedName === undefined ? lists.values() : [];

  return { sheet: firstList ?? (await loadSheet(source)), lists: [...lists.keys()] };
}

/** Returns the sheets that have both an invoice number column and an amount column. */
async function findListSheets(file: InputFile, names: string[]): Promise<Map<string, Sheet>> {
  const lists = new Map<string, Sheet>();

  for (const name of names.slice(0, MAX_INSPECTED_SHEETS)) {
    try {
      const sheet = await loadSheet(await openSource(file, "xlsx", name));
      const { columns, rowCount } = await readTable(sheet.source);
      const { number, gross, net, payable } = matchColumns(columns).matched;

      if (rowCount > 0 && number && (gross ?? net ?? payable)) lists.set(name, sheet);
    } catch (error) {
      // A ReadError here means that the sheet is empty.
      if (!(error instanceof ReadError) || error instanceof LimitError) throw error;
    }
  }

  return lists;
}

function formatSheetNames(sheets: string[]): string {
  return sheets
    .slice(0, MAX_INSPECTED_SHEETS)
    .map((name) => quoted(name, 40))
    .join(", ");
}

async function convertReadError<Result>(promise: Promise<Result>): Promise<Result> {
  try {
    return await promise;
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    throw new OrielError(error.code, error.message);
  }
}
