import { OrielError } from "@oriel/core";
import { readTable, type Column, type RecordSource, type Table, type Value } from "@oriel/tabular";
import { MAX_INVOICES_IN_FILE } from "../../domain/limits.ts";
import { AMOUNT_FIELDS, DATE_FIELDS, type ListField } from "../../domain/list-fields.ts";
import type { Ambiguity, ListMapping } from "../../domain/list-mapping.ts";
import { assertWithinLimit } from "../count-limit.ts";
import type { ParseResult } from "../parse-result.ts";
import { validateDocuments } from "../validate-documents.ts";
import type { Cell } from "./cell.ts";
import { checkColumn } from "./check-column.ts";
import { findUnitCurrency, getHeaderUnit } from "./headers.ts";
import type { Sheet } from "./load-sheet.ts";
import { matchColumns } from "./match-columns.ts";
import { parseRows, type RowReader } from "./parse-rows.ts";
import { checkUnmappedColumns } from "./unmapped-columns.ts";

const MAX_FORM_COLUMNS = 200;
const EXAMPLE_LENGTH = 40;
const EMPTY_CELL: Cell = { text: "", value: null };

/** Parses one invoice from each row, or returns a mapping request. One invalid row rejects the whole list. */
export async function parseList(
  { source }: Sheet,
  mapping: ListMapping,
  checkLayout?: (table: Table) => void,
): Promise<ParseResult> {
  const table = await findTable(source, mapping);
  const { columns } = table;
  const { headerRow, headerLines } = table.found;

  assertWithinLimit(table.rowCount, MAX_INVOICES_IN_FILE, "rows");
  checkLayout?.(table);
  if (table.rowCount === 0) throw new OrielError("invalid", "The list has no rows below its header.");

  const readAs = columns.map(({ name }) => ({ column: name, as: "text" as const }));
  const values = await readAllRows(table);
  const texts = await readAllRows(await readTable(source, { headerRow, headerLines, readAs }));

  function getCells(name: string): Cell[] {
    const columnIndex = columns.findIndex((column) => column.name === name);
    return values.map((row, index) => ({
      text: String(texts[index]?.[columnIndex] ?? "").trim(),
      value: row[columnIndex] ?? null,
    }));
  }

  const { matched, ambiguities } = matchColumns(columns, mapping.columns);
  const cells = new Map(Object.entries(matched).map(([field, name]) => [field, getCells(name)]));
  const getColumn = (field: ListField): Column | undefined =>
    columns.find(({ name }) => name === matched[field]);
  const addAmbiguity = (ambiguity?: Ambiguity): unknown =>
    ambiguity &&
    !ambiguities.some(({ option }) => option === ambiguity.option) &&
    ambiguities.push(ambiguity);

  for (const field of [...DATE_FIELDS, ...AMOUNT_FIELDS, "paid"] as const) {
    addAmbiguity(checkColumn(field, getColumn(field), cells.get(field) ?? []));
  }

  addAmbiguity(checkUnmappedColumns(columns, getCells, matched, mapping.columns));

  const amountCurrency = getAmountCurrency(AMOUNT_FIELDS.map(getColumn));
  const lacksCurrency = (cells.get("currency") ?? [EMPTY_CELL]).some(({ text }) => !text || text === "$");
  if (lacksCurrency && !amountCurrency && !mapping.currency) {
    addAmbiguity({ option: "currency", message: "It does not say which currency its amounts are in." });
  }

  if (ambiguities.length > 0) {
    const formColumns = columns.slice(0, MAX_FORM_COLUMNS).map(({ name }) => ({
      name,
      example: (getCells(name).find(({ text }) => text) ?? EMPTY_CELL).text.slice(0, EXAMPLE_LENGTH),
    }));
    const asks = ambiguities.map(({ option }) => option);
    const mappingRequest = { asks, given: mapping, matched, columns: formColumns, sheets: table.sheets };

    return {
      documents: [],
      inputRequired: {
        reason: ambiguities.map(({ message }) => message).join(" "),
        question: mappingRequest,
      },
    };
  }

  const rows = values.map(
    (_, index): RowReader =>
      (field) =>
        cells.get(field)?.[index] ?? EMPTY_CELL,
  );
  const settings = {
    amountCurrency,
    defaultCurrency: mapping.currency,
    isWorkbook: table.sheets.length > 0,
    hasPayableValues: (cells.get("payable") ?? []).some(({ text }) => text !== ""),
    paidIsAmount: (cells.get("paid") ?? []).some(
      ({ text, value }) => typeof value === "number" && !/^[01]$/.test(text),
    ),
  };

  return { documents: validateDocuments(parseRows(rows, settings)) };
}

/** Reads the table. If the detected header row holds group names such as "Amounts", uses the next row instead. */
async function findTable(source: RecordSource, { dateOrder, decimalMark }: ListMapping): Promise<Table> {
  const hasKnownHeaders = ({ columns }: Table): boolean => matchColumns(columns).ambiguities.length === 0;

  const table = await readTable(source, { dateOrder, decimalMark });
  const { headerRow = 0 } = table.found;
  if (hasKnownHeaders(table) || table.rowCount === 0) return table;

  const nextRowTable = await readTable(source, {
    dateOrder,
    decimalMark,
    headerRow: headerRow + 1,
    headerLines: 1,
  });
  return hasKnownHeaders(nextRowTable) ? nextRowTable : table;
}

async function readAllRows(table: Table): Promise<Value[][]> {
  const rows = [];
  for await (const batch of table.rows()) rows.push(...batch);

  return rows;
}

/** Returns the currency in the cells or headers of `amountColumns`. Throws if there is more than one. */
function getAmountCurrency(amountColumns: (Column | undefined)[]): string | undefined {
  const units = amountColumns.map((column) => column && (column.unit ?? getHeaderUnit(column.name)));
  const codes = new Set(units.map((unit) => unit && findUnitCurrency(unit)).filter(Boolean));
  if (codes.size <= 1) return [...codes][0] ?? undefined;

  throw new OrielError(
    "invalid",
    `The amounts of one row are in different currencies: ${[...codes].join(", ")}.`,
  );
}
