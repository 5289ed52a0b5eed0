import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { resolveColumn } from "../query/compile.ts";
import { getIntervals, isNumeric, MEASURES } from "../../schemas/query-rules.ts";
import { halves, scanning } from "../query/scope.ts";
import { writeCells } from "../../store/cells.ts";
import { findSpan, groupRows, isOrdered } from "./groups.ts";
import { sortedNumbers, summaryOfNumbers } from "./summarise.ts";
import { talliedGroups, tallyRows } from "./tally.ts";

/** More than one block in each half. */
const ROWS = 36_000;

const moment = fc
  .integer({ min: 0, max: 60_000_000 })
  .map((seconds) => new Date(Date.UTC(2025, 9, 1) + seconds * 1000).toISOString());

const KINDS = {
  text: fc.string({ unit: fc.constantFrom(...'aA"\\\n\0é\uffee😀'), minLength: 1, maxLength: 2 }),
  integer: fc.oneof(fc.integer({ min: -40, max: 40 }), fc.maxSafeInteger()),
  number: fc.integer({ min: -1e9, max: 1e9 }).map((sevenths) => sevenths / 7000),
  boolean: fc.boolean(),
  date: moment.map((iso) => iso.slice(0, 10)),
  datetime: moment.map((iso) => iso.slice(0, 19)),
};

const columns = Object.keys(KINDS).map((type) => ({ name: type, type }));
const located = columns.map(({ name }) => resolveColumn(columns, name));
const watch = { check() {}, progress() {} };

const folder = mkdtempSync(path.join(tmpdir(), "oriel-tally-"));
const file = path.join(folder, "cells.sqlite");

beforeAll(async () => {
  const pools = await Promise.all(
    Object.values(KINDS).map((kind) =>
      fc.sample(fc.option(kind, { freq: 8 }), { seed: 1, numRuns: 499, unbiased: true }),
    ),
  );
  const rows = Array.from({ length: ROWS }, (_, row) =>
    pools.map((pool, at) => pool[(row * row * (at + 1) + (row >> 6)) % pool.length]),
  );

  await writeCells(file, { columns, rows: () => [rows] });
});

afterAll(() => rmSync(folder, { recursive: true }));

/** Every row, most, a few, one or none. */
const scopes = fc.constantFrom(1, 2, 7, 100, ROWS, Infinity).map((step) => ({
  file,
  first: 1,
  last: ROWS,
  rows: step === 1 ? undefined : Uint32Array.from({ length: ROWS / step }, (_, at) => (at + 1) * step),
}));

test("the groups that are tallied in halves are those that SQLite finds", async () => {
  const groupings = located.flatMap((by) => getIntervals(by).map((interval) => ({ by, interval })));

  const property = fc.property(
    scopes,
    fc.constantFrom(...groupings),
    fc.constantFrom(...MEASURES),
    fc.constantFrom(...located.filter(isNumeric)),
    fc.constantFrom(5, 500),
    (scope, { by, interval }, measure, of, limit) => {
      const span = isOrdered(by) ? findSpan({ scope, column: by }) : undefined;
      const job = { scope, by, interval, span, measure, of, limit };
      const parts = halves(scope).map((half) => tallyRows({ ...job, scope: half }, watch));

      expect(talliedGroups(job, parts)).toEqual(groupRows(job, watch));
    },
  );

  await fc.assert(property, { seed: 1, numRuns: 150, unbiased: true });
});

test("the figures of numbers that are sorted in halves are those that SQLite finds", async () => {
  const property = fc.property(scopes, fc.constantFrom(...located.filter(isNumeric)), (scope, column) => {
    const sorted = halves(scope).map((half) => sortedNumbers({ scope: half, column }, watch));
    const { rows, ...figures } = scanning(scope, watch, (scan) =>
      scan
        .select(
          `count(*) AS rows, count(*) - count(x) AS empty, count(DISTINCT x) AS "distinct", min(x) AS min, max(x) AS max,
            sum(x) AS sum, avg(x) AS mean, median(x) AS median`.replaceAll("x)", `${column.sql} + 0.0)`),
        )
        .get(),
    );

    expect(summaryOfNumbers({ column, rows, halves: sorted })).toMatchObject(
      Object.fromEntries(Object.entries(figures).filter(([, figure]) => figure !== null)),
    );
  });

  await fc.assert(property, { seed: 1, numRuns: 30, unbiased: true });
});
