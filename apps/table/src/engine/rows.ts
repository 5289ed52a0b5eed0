import { statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { Context } from "@oriel/core";
import type { Value } from "@oriel/tabular";
import { getDatasetPath } from "../store/dataset-files.ts";
import type { Dataset } from "../store/catalog.ts";
import { readRowsByNumber, withCellsDatabase } from "../store/cells.ts";
import { compileQuery, type Criteria } from "./query/compile.ts";
import type { Sorting } from "./query/order.ts";
import type { Query } from "../schemas/query.ts";
import { halves, joined, type Scope, countRows } from "./query/scope.ts";
import { SharedWork } from "./query/shared-work.ts";
import { type Caller, runOnThread, threadOf } from "./threads.ts";

type Asker = Pick<Context, "appDir" | "dataDir" | "signal">;

/** So many rows at the start of a sort are found without sorting the rest. */
const HEAD_ROWS = 200;

/** Up to this many rows, the whole order takes no longer than its head. */
const FEW_ROWS = 5000;

/** A person who clicks through a column's directions needs none of the orders in between. */
const ORDER_AFTER_MS = 400;

const BLOCK_BYTES = 1_000_000;

/** Row numbers by the question that they answer. Datasets never change. */
const answers = new SharedWork<Uint32Array>(256 * 1024 * 1024, (rowNumbers) => rowNumbers.byteLength);

/** The one sort whose whole order is being worked out before anyone needs it. */
let ahead: { key: string; stop: AbortController } | undefined;

/** Starts the threads of a first sort or filter, so that it does not wait for them. */
export function startQueryThreads({ appDir }: Pick<Context, "appDir">): void {
  threadOf(appDir, "firstHalf");
  threadOf(appDir, "secondHalf");
}

/** The rows that meet the criteria. */
export async function findScope(asker: Asker, dataset: Dataset, criteria?: Criteria): Promise<Scope> {
  const { appDir, dataDir } = asker;
  const { id, columns, rowCount } = dataset;
  const whole = { file: getDatasetPath(dataDir, id), first: 1, last: rowCount };
  if (!criteria) return whole;

  const rows = await answers.get(JSON.stringify([id, criteria]), asker.signal, async (signal) => {
    const blockRows = Math.max(1, Math.ceil((BLOCK_BYTES * rowCount) / statSync(whole.file).size));
    const [first, second] = halves(whole);
    const job = { columns, criteria, blockRows };

    return joined(
      await Promise.all([
        runOnThread({ appDir, signal }, "firstHalf", "matchRows", { ...job, scope: first }),
        runOnThread({ appDir, signal }, "secondHalf", "matchRows", { ...job, scope: second }),
      ]),
    );
  });

  return { ...whole, rows };
}

async function headOf(caller: Caller, { scope, keys }: Sorting): Promise<Uint32Array> {
  const [first, second] = halves(scope);
  const heads = await Promise.all([
    runOnThread(caller, "firstHalf", "findHead", { scope: first, keys, count: HEAD_ROWS }),
    runOnThread(caller, "secondHalf", "findHead", { scope: second, keys, count: HEAD_ROWS }),
  ]);

  return runOnThread(caller, "firstHalf", "findOrder", {
    scope: { ...scope, rows: joined(heads).sort() },
    keys,
  });
}

function wholeOrder({ appDir, signal }: Caller, key: string, sorting: Sorting): Promise<Uint32Array> {
  const lane = countRows(sorting.scope) <= FEW_ROWS ? "firstHalf" : "order";

  return answers.get(key, signal, (stop) =>
    runOnThread({ appDir, signal: stop }, lane, "findOrder", sorting),
  );
}

function stopLookingAhead(unlessAt: string): void {
  if (ahead?.key === unlessAt) return;

  ahead?.stop.abort();
  ahead = undefined;
}

function lookAhead(appDir: string, key: string, sorting: Sorting, afterMs: number): void {
  stopLookingAhead(key);
  if (ahead) return;

  const own = (ahead = { key, stop: new AbortController() });
  const { signal } = own.stop;

  // If this fails, the page that needs the order asks again and gets the error.
  void pause(afterMs, undefined, { signal, ref: false })
    .then(() => wholeOrder({ appDir, signal }, key, sorting))
    .catch(() => undefined)
    .finally(() => {
      if (ahead === own) ahead = undefined;
    });
}

/** The rows of a sort from `offset` to `end`. Until its whole order is known, only what a page needs is sorted. */
async function sortedRows(
  { appDir, signal }: Asker,
  key: string,
  sorting: Sorting,
  [offset, end]: [number, number],
): Promise<number[]> {
  const within = (order: Uint32Array): number[] => [...order.subarray(offset, end)];
  const caller = { appDir, signal };

  if (countRows(sorting.scope) <= FEW_ROWS || answers.has(key))
    return within(await wholeOrder(caller, key, sorting));

  stopLookingAhead(key);

  if (end <= HEAD_ROWS) {
    const head = await answers.get(`head ${key}`, signal, (stop) =>
      headOf({ appDir, signal: stop }, sorting),
    );
    lookAhead(appDir, key, sorting, ORDER_AFTER_MS);

    return within(head);
  }

  const stretch = await runOnThread(caller, "secondHalf", "findStretch", { ...sorting, offset, end });
  lookAhead(appDir, key, sorting, 0);

  return stretch ?? within(await wholeOrder(caller, key, sorting));
}

/** The rows of a query by their numbers in the file, counted from 1. */
export async function findRows(
  asker: Asker,
  dataset: Dataset,
  query: Query,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ total: number; rowNumbers: number[] }> {
  const { criteria, keys } = compileQuery(dataset.columns, query);
  const scope = await findScope(asker, dataset, criteria);
  const total = countRows(scope);
  const end = Math.min(total, offset + limit);

  const rowNumbers =
    keys.length > 0 && offset < end
      ? await sortedRows(asker, JSON.stringify([dataset.id, criteria, keys]), { scope, keys }, [offset, end])
      : Array.from({ length: end - offset }, (_, at) => scope.rows?.[offset + at] ?? offset + at + 1);

  return { total, rowNumbers };
}

/** Hands `take` the numbered rows, which are read only as far as it goes. */
export function readRows<Result>(
  { dataDir }: Pick<Context, "dataDir">,
  { id, columns }: Dataset,
  rowNumbers: number[],
  take: (rows: Iterable<Value[]>) => Result,
): Result {
  return withCellsDatabase(getDatasetPath(dataDir, id), (db) =>
    take(readRowsByNumber(db, columns, rowNumbers)),
  );
}
