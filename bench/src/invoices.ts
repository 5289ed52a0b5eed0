// How the invoice app scales with the invoice count, through the official client and the built server on loopback.
// Calls: two servers hold 1,000 and 100,000 invoices, imported from CSV, with a tenth of them approved. Each result is
// the median of calls that alternate between the two, after an equal number of warm-up calls. A decision is both steps
// of the gate, on a different invoice each time. Import: a new, empty server imports a directory of UBL files; the
// result is the median of three.
import assert from "node:assert";
import { mkdtempSync } from "node:fs";
import path from "node:path";
import { connect, startServer } from "@oriel/host/testing";
import { createInvoice, writeInvoiceFiles, writeInvoiceList } from "./invoice-files.ts";
import { measureInterleaved, measureMs, ROOT, createTempDirectory } from "./measure.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";

const CALL_COUNT = 41;
const IMPORT_COUNT = 3;
const PAGE_SIZE = 50;
const ROWS_PER_CSV = 5000;
const TIMEOUT_MS = 600_000;

interface Row {
  id: string;
  revision: number;
  number: string;
  supplierName: string;
}

interface InvoiceServer {
  call<Result>(name: string, args: object): Promise<Result>;
  approve(rows: Row[]): Promise<void>;
  close(): Promise<void>;
}

interface BenchmarkCase {
  label: string;
  hasTarget: boolean;
  /** Does the untimed setup, and returns the call to time. That call checks its own result. */
  prepare: (
    server: InvoiceServer,
    size: number,
    iteration: number,
  ) => (() => Promise<unknown>) | Promise<() => Promise<unknown>>;
}

const CASES: BenchmarkCase[] = [
  {
    label: "Inbox, first page",
    hasTarget: true,
    prepare: (server) => () => fetchPage(server, {}, PAGE_SIZE),
  },
  {
    label: "Inbox, middle page",
    hasTarget: true,
    prepare: (server, size) => () => fetchPage(server, { offset: size / 2 }, PAGE_SIZE),
  },
  {
    label: "Inbox, for the model",
    hasTarget: true,
    prepare: (server, size) => async () => {
      const { counts } = await server.call<{ counts: { pending: number } }>("review_invoices", {});
      assert.equal(counts.pending, size - size / 10);
    },
  },
  createSearchCase("Search for a number", (n) => createInvoice(n).number, "number"),
  createSearchCase("Search for a supplier", (n) => createInvoice(n).supplier, "supplierName"),
  createSearchCase("Search for a common word", () => "Freight", "supplierName"),
  {
    label: "Search for two common words, no match",
    hasTarget: true,
    prepare: (server) => () => fetchPage(server, { search: "Freight Paper" }, 0),
  },
  {
    label: "Search for a common word and a common number, no match",
    hasTarget: true,
    prepare: (server) => () => fetchPage(server, { search: "Freight 2026" }, 0),
  },
  {
    label: "Decision",
    hasTarget: true,
    async prepare(server) {
      const rows = await fetchPage(server, { limit: 1 }, 1);
      return () => server.approve(rows);
    },
  },
  {
    label: "Payments tab, with a tenth unpaid",
    hasTarget: false,
    prepare: (server, size) => async () => {
      const { leftOutCount } = await server.call<{ leftOutCount: number }>("payment_plan", {});
      assert(leftOutCount >= size / 10);
    },
  },
];

export async function runInvoiceSuite(): Promise<void> {
  const directory = createTempDirectory();
  const createHeader = (small: string, large: string): string[] => ["Case", small, large, "Ratio", "Target"];

  printTable(
    "Invoices: one call, ms",
    createHeader("1,000 invoices", "100,000 invoices"),
    await measureCalls(directory),
  );
  printTable("Invoices: import, ms", createHeader("1,000 files", "10,000 files"), [
    await measureImport(directory),
  ]);
}

async function measureCalls(directory: string): Promise<(string | number)[][]> {
  const servers = await Promise.all(
    [1000, 100_000].map(async (size) => ({ size, server: await startInvoiceServer(directory) })),
  );
  const rows = [];

  try {
    for (const { server, size } of servers) await seedInvoices(server, directory, size);

    for (const { label, hasTarget, prepare } of CASES) {
      let iteration = 0;
      const measurements = servers.map(({ server, size }) => {
        return async () => measureMs(await prepare(server, size, iteration++));
      });

      await measureInterleaved(CALL_COUNT, measurements);
      const [small = NaN, large = NaN] = await measureInterleaved(CALL_COUNT, measurements);

      rows.push([
        label,
        small,
        large,
        formatRatio(large / small),
        hasTarget ? formatTarget("2×", large / small <= 2) : "",
      ]);
    }
  } finally {
    for (const { server } of servers) await server.close();
  }

  return rows;
}

async function measureImport(directory: string): Promise<(string | number)[]> {
  const measurements = [1000, 10_000].map((count) => {
    const files = path.join(directory, `files-${count}`);
    writeInvoiceFiles(files, count);

    return async () => {
      const server = await startInvoiceServer(directory);
      return measureMs(() => importAll(server, files, count)).finally(() => server.close());
    };
  });

  const [small = NaN, large = NaN] = await measureInterleaved(IMPORT_COUNT, measurements);
  return [
    "Import of UBL files",
    small,
    large,
    formatRatio(large / small),
    formatTarget("12×", large / small <= 12),
  ];
}

/** Searches for a different pending invoice in each iteration. */
function createSearchCase(
  label: string,
  getQuery: (n: number) => string,
  field: "number" | "supplierName",
): BenchmarkCase {
  return {
    label,
    hasTarget: true,
    prepare(server, size, iteration) {
      const query = getQuery(findPendingIndex(size, iteration));

      return async () => {
        const rows = await fetchPage(server, { search: query });
        assert(rows.length > 0 && rows.every((row) => row[field].includes(query)), `Wrong rows for ${query}`);
      };
    },
  };
}

/** The approved tenth has the earliest due dates, so an invoice issued in July or later is still pending. */
function findPendingIndex(size: number, iteration: number): number {
  let n = (iteration * 7919) % size;
  while (createInvoice(n).issued < "2026-07") n = (n + 1) % size;

  return n;
}

async function fetchPage(server: InvoiceServer, args: object, expected?: number): Promise<Row[]> {
  const { rows } = await server.call<{ rows: Row[] }>("invoice_rows", {
    list: "pending",
    limit: PAGE_SIZE,
    ...args,
  });
  if (expected !== undefined) assert.equal(rows.length, expected);

  return rows;
}

async function seedInvoices(server: InvoiceServer, directory: string, size: number): Promise<void> {
  const count = Math.min(size, ROWS_PER_CSV);

  for (let first = 0; first < size; first += count) {
    const file = path.join(directory, `list-${size}-${first}.csv`);

    writeInvoiceList(file, first, count);
    await importAll(server, file, count);
  }

  for (let approvedCount = 0; approvedCount < size / 10; approvedCount += 100)
    await server.approve(await fetchPage(server, { limit: 100 }, 100));
}

async function importAll(server: InvoiceServer, source: string, count: number): Promise<void> {
  const result = await server.call<{ imported: number }>("import_invoices", { paths: [source] });
  assert.equal(result.imported, count, JSON.stringify(result).slice(0, 1000));
}

async function startInvoiceServer(directory: string): Promise<InvoiceServer> {
  const main = path.join(ROOT, "apps/invoices/dist/main.js");
  const server = await startServer(main, [
    "--data",
    mkdtempSync(path.join(directory, "data-")),
    "--dir",
    directory,
  ]);
  const client = await connect(server.url);

  async function send(name: string, args: object): ReturnType<typeof client.callTool> {
    const result = await client.callTool({ name, arguments: { ...args } }, { timeout: TIMEOUT_MS });
    if (result.isError) assert.fail(`${name} failed: ${JSON.stringify(result.content)}`);

    return result;
  }

  // The benchmark does not import the app's types, so each caller declares the fields that it checks.
  const call = async <Result>(name: string, args: object): Promise<Result> =>
    (await send(name, args)).structuredContent as Result;

  return {
    call,

    async approve(rows) {
      const decisions = rows.map(({ id, revision }) => ({ id, revision, verdict: "approve" }));
      const ticket = (await send("decide_invoices", { decisions }))._meta?.["oriel/ticket"];

      assert.equal((await call<{ state: string }>("decide_invoices", { decisions, ticket })).state, "done");
    },

    async close() {
      await client.close();
      await server.stop();
    },
  };
}
