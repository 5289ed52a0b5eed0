import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "better-sqlite3";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { findHead } from "./head.ts";
import { findOrder } from "./order.ts";
import { findStretch } from "./stretch.ts";

const ROWS = 400;
const watch = { check() {}, progress() {} };

test("the head and any stretch of a sort are those of its whole order, for text of any case, accent and shared start", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "oriel-order-"));
  const scope = { file: path.join(folder, "cells.sqlite"), first: 1, last: ROWS };
  const db = new Sqlite(scope.file).exec("PRAGMA synchronous = OFF; CREATE TABLE cells (c0 TEXT)");
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const letter = fc.constantFrom(..."aAbZz@[_{~ \t1ÉéßωΩ\u0301\u00a0😀");
  const text = fc.string({ unit: letter, maxLength: 3 });

  const property = fc.property(text, fc.integer(), fc.boolean(), async (start, seed, descending) => {
    const cell = fc
      .tuple(fc.constantFrom(start, start, start, start.toUpperCase()), text)
      .map((parts) => parts.join(""));
    const cells = await fc.sample(fc.option(cell, { freq: 20 }), { seed, numRuns: ROWS, unbiased: true });

    db.exec("DELETE FROM cells");
    db.prepare("INSERT INTO cells SELECT value FROM json_each(?)").run(JSON.stringify(cells));

    const sorting = { scope, keys: [{ sql: "c0", isText: true, descending }] };
    const order = [...findOrder(sorting, watch)];

    for (const count of [5, 40])
      expect(findHead({ ...sorting, count }, watch)).toEqual(order.slice(0, count));

    const choices = [...new Set(cells)].filter((cell) => cell !== null);
    const knowing = { scope, keys: [{ ...sorting.keys[0], choices }], count: 5 };
    expect(findHead(knowing, watch)).toEqual(order.slice(0, 5));

    // The sample holds every one of so few rows, so it cannot mislead.
    const offset = Math.abs(seed) % (ROWS - 10);
    expect(findStretch({ ...sorting, offset, end: offset + 10 }, watch)).toEqual(
      order.slice(offset, offset + 10),
    );
  });

  await fc.assert(property, { seed: 1, numRuns: 200 });
  db.close();
});
