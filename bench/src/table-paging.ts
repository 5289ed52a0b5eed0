import assert from "node:assert/strict";
import path from "node:path";
import { startServer } from "@oriel/host/testing";
import { type Datasette, serveOrders } from "./datasette.ts";
import { median, measureMs, ROOT, createTempDirectory } from "./measure.ts";
import { callTool } from "./raw-client.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";
import { writeOrders } from "./table-file.ts";

const ROW_COUNT = 1_000_000;
const DEEP_OFFSET = 900_000;
const WARM_ROUNDS = 21;

/** Query parameters that disable Datasette's row count, facets and facet suggestions. */
const NO_EXTRAS = "_nocount=1&_nofacet=1&_nosuggest=1";

/** Columns that both programs sort identically. Datasette orders accented and empty text differently. */
const COLUMNS = ["id", "ordered", "shipped_at", "customer", "sku", "quantity", "price"];
const SORTS = COLUMNS.flatMap((column) => [false, true].map((descending) => ({ column, descending })));

interface TableResult {
  datasetId: string;
  status: string;
  columns: { name: string }[];
  rows: unknown[][];
}

type CallTool = (tool: string, input?: object) => Promise<TableResult>;

async function openOrders(url: string, file: string): Promise<{ call: CallTool; columnNames: string[] }> {
  const send = (name: string, input: object): Promise<TableResult> => callTool(url, "legacy", name, input);

  let table = await send("show_table", { path: file });
  while (table.status === "loading") table = await send("show_table", { datasetId: table.datasetId });

  const call: CallTool = (tool, input) => send(tool, { datasetId: table.datasetId, ...input });

  return { call, columnNames: table.columns.map(({ name }) => name) };
}

function formatSortParameter({ column, descending }: (typeof SORTS)[number]): string {
  return `${descending ? "_sort_desc" : "_sort"}=${column}`;
}

/** Oriel caches results, so each sort is requested only once. */
async function compareFirstPages(call: CallTool, columnNames: string[], datasette: Datasette): Promise<void> {
  const [orielTimes, noExtrasTimes, defaultTimes]: [number[], number[], number[]] = [[], [], []];

  for (const key of SORTS)
    defaultTimes.push(await measureMs(() => datasette.getPage(formatSortParameter(key))));
  await call("table_rows", { sort: [{ column: "paid" }] });

  for (const key of SORTS) {
    const pages: unknown[][] = [];

    noExtrasTimes.push(
      await measureMs(async () => {
        pages.push(
          (await datasette.getPage(`${formatSortParameter(key)}&${NO_EXTRAS}`)).map((row) => row[key.column]),
        );
      }),
    );
    orielTimes.push(
      await measureMs(async () => {
        pages.push(
          (await call("table_rows", { sort: [key] })).rows.map((row) => row[columnNames.indexOf(key.column)]),
        );
      }),
    );

    assert.deepEqual(pages[0], pages[1]);
  }

  const rows = SORTS.map((key, index) => ({
    name: `${key.column} ${key.descending ? "descending" : "ascending"}`,
    timings: [orielTimes, noExtrasTimes, defaultTimes].map((timings) => timings[index] ?? NaN),
  }));
  rows.push({ name: "Median", timings: [orielTimes, noExtrasTimes, defaultTimes].map(median) });

  printTable(
    `The first 100 rows of a new sort, of ${ROW_COUNT.toLocaleString("en")} by 10 columns, ms`,
    ["Sort", "Oriel", "Datasette, extras off", "Datasette", "Faster than with extras off by"],
    rows.map(({ name, timings: [orielTime = NaN, noExtrasTime = NaN, defaultTime = NaN] }) => [
      name,
      orielTime,
      noExtrasTime,
      defaultTime,
      formatRatio(noExtrasTime / orielTime),
    ]),
  );
  console.log(
    formatTarget("No slower than Datasette with its extras off", median(orielTimes) <= median(noExtrasTimes)),
  );
}

async function measureDeepPages(call: CallTool): Promise<void> {
  const sort = [{ column: "price" }, { column: "customer" }];
  const measurePage = (offset: number): Promise<number> =>
    measureMs(() => call("table_rows", { sort, offset }));
  const [cold, coldDeep] = [await measurePage(0), await measurePage(DEEP_OFFSET)];
  const [first, deep]: [number[], number[]] = [[], []];

  for (let round = 0; round < WARM_ROUNDS; round++) {
    first.push(await measurePage(0));
    deep.push(await measurePage(DEEP_OFFSET + round * 100));
  }

  printTable(
    "A page of a sort on two columns, ms",
    ["Page", "The first time", "Warm"],
    [
      ["First", cold, median(first)],
      [`At row ${DEEP_OFFSET.toLocaleString("en")}`, coldDeep, median(deep)],
    ],
  );
  console.log(formatTarget("Warm, within twice the first page", median(deep) <= 2 * median(first)));
}

async function compareOtherOperations(call: CallTool, datasette: Datasette): Promise<void> {
  const operations: [name: string, tool: string, input: object, datasetteQuery?: string][] = [
    [
      "Filter by a value",
      "table_rows",
      { filters: [{ column: "city", oneOf: ["Mistral"] }] },
      "city=Mistral",
    ],
    ["Filter by a range", "table_rows", { filters: [{ column: "price", min: 9000 }] }, "price__gte=9000"],
    [
      "Filter by text",
      "table_rows",
      { filters: [{ column: "customer", contains: "p 77" }] },
      "customer__contains=p+77",
    ],
    ["The first search", "table_rows", { search: "elanport" }],
    ["A later search", "table_rows", { search: "wolkchen heron" }],
    ["The first search for a number", "table_rows", { search: "4711" }],
    ["Summary of numbers", "table_summary", { column: "price" }],
    ["Summary of dates", "table_summary", { column: "ordered" }],
    ["Summary of text", "table_summary", { column: "city" }, "_facet=city"],
    [
      "Sum by month",
      "table_groups",
      { grouping: { by: "ordered", interval: "month", measure: "sum", of: "price" } },
    ],
    ["Export as CSV", "export_table", { format: "csv" }],
    ["Export as XLSX", "export_table", { format: "xlsx" }],
  ];
  const rows = [];

  for (const [name, tool, input, datasetteQuery] of operations) {
    const orielTime = await measureMs(() => call(tool, input));
    const datasetteTime =
      datasetteQuery && (await measureMs(() => datasette.getPage(`${datasetteQuery}&_nosuggest=1`)));

    rows.push([
      name,
      orielTime,
      ...(datasetteTime ? [datasetteTime, formatRatio(datasetteTime / orielTime)] : ["", ""]),
    ]);
  }

  printTable(
    "Other operations on the same rows, once each, ms",
    ["Operation", "Oriel", "Datasette, with its count", "Faster by"],
    rows,
  );
}

export async function runTablePagingSuite(): Promise<void> {
  const directory = createTempDirectory();
  const file = path.join(directory, "orders.csv");
  await writeOrders(file, ROW_COUNT);

  const flags = ["--data", path.join(directory, "data"), "--dir", directory];
  const server = await startServer(path.join(ROOT, "apps/table/dist/main.js"), flags);
  const datasette = await serveOrders(file);

  try {
    const { call, columnNames } = await openOrders(server.url, file);

    await compareFirstPages(call, columnNames, datasette);
    await measureDeepPages(call);
    await compareOtherOperations(call, datasette);
  } finally {
    datasette.stop();
    await server.stop();
  }
}
