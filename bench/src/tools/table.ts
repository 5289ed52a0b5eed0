// The table app's tools. The first cases import each kind of input; the others use the table from the CSV file.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import path from "node:path";
import type { SavedFile } from "@oriel/core";
import type { Overview } from "../../../apps/table/src/presenters/overview.ts";
import type { AppCases, Case, Session } from "./case.ts";
import { createLibraryCases } from "./library-cases.ts";
import { createCrossing, FILES, PORTS, ROW_COUNTS, writeTableFiles } from "./table-files.ts";
import { createRowCases, createSummaryCases } from "./table-read-cases.ts";

type ShowTable = (args: object) => Promise<Overview>;

interface ExportResult {
  file: SavedFile;
  rowCount: number;
}

/** Calls `showTable` with `args`, and repeats the call until the import has finished. */
async function showAndWait(showTable: ShowTable, args: object): Promise<Overview> {
  let table = await showTable(args);
  while (table.status === "loading") table = await showTable({ datasetId: table.datasetId });

  return table;
}

function createShowCase(note: string, rowCount: number, getArgs: () => object | Promise<object>): Case {
  return {
    tool: "show_table",
    note,
    iterations: 1,
    run: async (timedCall) =>
      assert.equal((await showAndWait(timedCall, await getArgs())).rowCount, rowCount),
  };
}

function createImportCases({ size, inputDirectory, call }: Session, datasetId: string): Case[] {
  const counts = ROW_COUNTS[size];

  async function exportWorkbook(): Promise<object> {
    const filters = [{ column: "number", max: counts.xlsx }];
    const { file } = await call<ExportResult>("export_table", { datasetId, filters, format: "xlsx" });
    const copy = path.join(inputDirectory, "crossings.xlsx");
    copyFileSync(file.path, copy);

    return { path: copy };
  }

  return [
    // The redundant `delimiter` prevents reuse of the existing dataset.
    createShowCase("CSV", counts.csv, () => ({ path: FILES.csv, delimiter: ";" })),
    createShowCase("JSON Lines", counts.jsonl, () => ({ path: FILES.jsonl })),
    createShowCase("Parquet", counts.parquet, () => ({ path: FILES.parquet })),
    createShowCase("XLSX", counts.xlsx, exportWorkbook),
    createShowCase("inline rows", counts.inline, () => ({
      rows: Array.from({ length: counts.inline }, (_, index) => createCrossing(index)),
    })),
    createShowCase("a query's result", counts.csv / 2, () => ({
      datasetId,
      sql: "SELECT * FROM data WHERE number % 2",
    })),
    { ...createShowCase("a known file", counts.csv, () => ({ path: FILES.csv })), iterations: 3 },
  ];
}

function createCatalogCases({ size, call }: Session, datasetId: string): Case[] {
  const createCase = <Result>(tool: string, args: object, isExpected: (result: Result) => unknown): Case => ({
    tool,
    run: async (timedCall) => assert(isExpected(await timedCall<Result>(args)), tool),
  });
  const hasAllRows = ({ rowCount }: Overview): boolean => rowCount === ROW_COUNTS[size].csv;

  return [
    createCase("open_table", { source: { datasetId }, reading: {} }, hasAllRows),
    createCase("table_progress", { datasetId }, hasAllRows),
    createCase("table_reading", { datasetId }, (result: object) => JSON.stringify(result).includes('";"')),
    createCase("table_notes", { datasetId }, ({ total }: { total: number }) => total > 0),
    createCase("table_columns", { datasetId }, ({ total }: { total: number }) => total === 7),
    createCase("list_tables", {}, ({ total }: { total: number }) => total === 7),
    createCase("request_table_file", {}, ({ accepts }: { accepts: string[] }) => accepts.includes(".csv")),
    {
      tool: "delete_table",
      iterations: 3,
      async run(timedCall, iteration) {
        const sql = `SELECT * FROM data LIMIT ${ROW_COUNTS[size].inline + iteration}`;
        const { datasetId: copy } = await showAndWait((args) => call("show_table", args), { datasetId, sql });

        assert.match((await timedCall<{ name: string }>({ datasetId: copy })).name, /^Query of/);
      },
    },
  ];
}

function createExportCases({ size }: Session, datasetId: string): Case[] {
  const createExportCase = (note: string, args: object, rowCount: number): Case => ({
    tool: "export_table",
    note,
    iterations: 1,
    run: async (timedCall) =>
      assert.equal((await timedCall<ExportResult>({ datasetId, ...args })).rowCount, rowCount),
  });
  const { csv } = ROW_COUNTS[size];

  return [
    createExportCase("CSV", {}, csv),
    createExportCase("CSV, sorted", { sort: [{ column: "fare" }] }, csv),
    createExportCase(
      "XLSX, a quarter",
      { format: "xlsx", filters: [{ column: "port", oneOf: PORTS.slice(1, 3) }] },
      csv / 4,
    ),
  ];
}

async function createCases(session: Session): Promise<Case[]> {
  const { call } = session;
  const { datasetId, columns } = await showAndWait((args) => call("show_table", args), { path: FILES.csv });
  assert.equal(columns.map(({ type }) => type).join(), "integer,text,datetime,text,number,number,text");

  return [
    ...createImportCases(session, datasetId),
    ...createCatalogCases(session, datasetId),
    ...createRowCases(session, datasetId),
    ...createSummaryCases(session, datasetId),
    ...createExportCases(session, datasetId),
    ...createLibraryCases(session, {
      viewCall: ["show_table", { datasetId }],
      exportFile: async () =>
        (await call<ExportResult>("export_table", { datasetId, columns: ["ticket"] })).file,
    }),
  ];
}

export const tableCases: AppCases = {
  inputDescription:
    "Small is 400 rows by 7 columns. Large is 160,000, but 30,000 as JSON Lines and XLSX and 5,000 as inline rows",
  writeInputs: writeTableFiles,
  createCases,
};
