import { setImmediate } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { PagedRows } from "./paged-rows.svelte.ts";

const createRange = (start, end) =>
  Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);

/** Mocks a paged tool whose row at each index is that index, with at most `maxPageSize` rows per page. */
const createLoader = (total, maxPageSize = Infinity) =>
  vi.fn(async ({ offset, limit }) => ({
    rows: createRange(offset, Math.min(total, offset + Math.min(limit, maxPageSize))),
    total,
  }));

test("the last requested range loads, for any sequence of ranges and any page size", async () => {
  const rangeRequests = fc.array(fc.tuple(fc.nat(400), fc.integer({ min: 1, max: 60 }), fc.boolean()), {
    minLength: 1,
  });

  await fc.assert(
    fc.property(
      fc.nat(400),
      fc.integer({ min: 1, max: 30 }),
      rangeRequests,
      async (total, maxPageSize, requests) => {
        const rows = new PagedRows(createLoader(total, maxPageSize), 20);

        for (const [start, count, shouldWait] of requests) {
          rows.want(start, start + count);
          if (shouldWait) await setImmediate();
        }
        await setImmediate();

        const [start, count] = requests.at(-1);
        const expected = createRange(start, Math.min(total, start + count));

        expect(expected.map((index) => rows.at(index))).toEqual(expected);
        expect([rows.total, rows.loading, rows.error]).toEqual([total, false, undefined]);
      },
    ),
    { seed: 1 },
  );
});

test("`firstPage` is available immediately, and is not fetched again", async () => {
  const load = createLoader(50);
  const rows = new PagedRows(load, 20, { rows: createRange(0, 20), total: 50 });
  expect([rows.total, rows.at(19)]).toEqual([50, 19]);

  rows.want(0, 30);
  await setImmediate();

  expect([load.mock.calls.map(([{ offset }]) => offset), rows.at(29)]).toEqual([[20], 29]);
});

test.each([1, -1])(
  "scrolling by %i row at a time makes one request per page, and evicts distant rows",
  async (step) => {
    const load = createLoader(10_000);
    const rows = new PagedRows(load, 100);

    for (const distance of createRange(0, 2000)) {
      rows.want(5000 + distance * step, 5020 + distance * step);
      await setImmediate();
    }

    expect(load.mock.calls.length).toBeLessThanOrEqual(27);
    expect(rows.at(5000)).toBeUndefined();
  },
);

test("an error is not retried until `refresh` is called", async () => {
  const load = createLoader(5).mockRejectedValueOnce(new Error("The line is down."));
  const rows = new PagedRows(load);

  for (const end of [3, 4]) {
    rows.want(0, end);
    await setImmediate();
  }
  expect([rows.error, load.mock.calls.length]).toEqual(["The line is down.", 1]);

  rows.refresh();
  await setImmediate();
  expect([rows.error, rows.at(3)]).toEqual([undefined, 3]);
});

test("`refresh` keeps the old rows until the new ones load, and finds rows in a previously empty list", async () => {
  let serverRows = [];
  const rows = new PagedRows(async () => ({ rows: serverRows, total: serverRows.length }));
  rows.want(0, 5);
  await setImmediate();

  for (const [nextRows, staleRow] of [
    [["old"], undefined],
    [["new"], "old"],
    [[], "new"],
  ]) {
    serverRows = nextRows;
    rows.refresh();
    expect(rows.at(0)).toBe(staleRow);

    await setImmediate();
    expect([rows.at(0), rows.total]).toEqual([nextRows[0], nextRows.length]);
  }
});
