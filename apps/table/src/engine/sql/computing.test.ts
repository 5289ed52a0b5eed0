import Sqlite from "better-sqlite3";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Mentions } from "./computing.ts";

const uses = (sql) => ["sums", "any"].filter((how) => new Mentions(sql).computesOn("Cost", how));

test.each([
  'SELECT sum(DISTINCT d."cost") FROM data d',
  "SELECT 2 * ([Cost]) FROM data",
  "SELECT avg(coalesce(cost, 0)) FROM data",
  "SELECT median(/* it */ `cost`) FROM data",
  "SELECT total(CAST(cost AS REAL)) FROM data",
  "SELECT sum(CASE WHEN paid THEN cost ELSE 0 END) FROM data",
  "SELECT sum(iif(paid, 0, cost)) FROM data",
  "SELECT sum(x) FROM (SELECT cost AS x FROM data)",
  "WITH a AS (SELECT trim(cost) x FROM data), b AS (SELECT x y FROM a) SELECT y / 2 FROM b",
  "SELECT sum(kilos) FROM (SELECT item, kilos FROM data UNION ALL SELECT item, d.cost FROM data d)",
  "SELECT sum(x) FROM (SELECT 1 AS 'x' UNION SELECT 2 EXCEPT SELECT DISTINCT trim(cost) FROM data)",
  "WITH t(a, b) AS (SELECT item, cost FROM data) SELECT avg(b) FROM t",
  "WITH t(a) AS NOT MATERIALIZED (SELECT cost || '' FROM data), u(b) AS (SELECT a FROM t) SELECT -b FROM u",
  "WITH RECURSIVE t(n) AS (SELECT cost FROM data UNION ALL SELECT n + 1 FROM t) SELECT n FROM t",
  "SELECT sum((SELECT cost FROM prices p WHERE p.item = d.item)) FROM data d",
  "SELECT c * 2 FROM (SELECT (SELECT cost FROM data LIMIT 1) AS c)",
  "SELECT sum(column2) FROM (VALUES (1, 2), (3, (SELECT cost FROM data)))",
  'SELECT sum("trim(cost)") FROM (SELECT trim(cost), item FROM data)',
  "SELECT lag(cost) OVER (ORDER BY item) - 1 FROM data",
  "SELECT sum(x) FROM (SELECT first_value(cost) OVER w AS x FROM data WINDOW w AS ())",
  "SELECT sum(x) FROM (SELECT cost COLLATE NOCASE AS x FROM data)",
  "SELECT kilos IS NOT cost + 1 FROM data",
  "SELECT sum(CASE WHEN paid THEN cost WHEN kilos THEN 0 END) FROM data",
  "SELECT * FROM data WHERE kilos = cost || '' + 1",
  "SELECT 2 * -1.5e+3 || item ->> 'a' || cost FROM data",
  "SELECT -cost ->> 'a' FROM data",
  "SELECT cost & 1 FROM data",
  "SELECT 2 * temp.data.cost FROM data",
])("%s adds the text up", (sql) => expect(uses(sql)).toEqual(["sums", "any"]));

test.each([
  "SELECT * FROM data WHERE cost BETWEEN 1 AND 2",
  "SELECT * FROM data WHERE 5 <= CAST(cost AS REAL)",
  "SELECT max(cost) FROM data",
  "SELECT sum(replace(cost, '$', '')) FROM data",
  "SELECT * FROM data WHERE cost NOT BETWEEN 1 AND 2",
  "SELECT sum(CASE WHEN 5 BETWEEN (1 AND 1) AND cost THEN 1 END) FROM data",
  "SELECT * FROM data WHERE cost || '0' > 5",
])("%s orders or cleans it", (sql) => expect(uses(sql)).toEqual(["any"]));

test.each([
  "SELECT cost, sum(kilos) FROM data GROUP BY cost ORDER BY cost",
  "SELECT *, cost FROM data WHERE cost <> 'tbd' -- sum(cost)",
  "SELECT sum(cost = 'tbd'), sum(cost IS NULL), avg(length(cost)), count(cost) * 2 FROM data",
  "SELECT sum(CASE cost WHEN 'tbd' THEN 1 END), sum(CASE WHEN cost LIKE '$%' THEN kilos END) FROM data",
  "SELECT 100 * count(*) / sum(count(*)) OVER (PARTITION BY item, cost) FROM data",
  "SELECT (SELECT count(*) FROM data GROUP BY item, cost) + 1",
  "SELECT 'cost + 1', cost ->> 'a', cost || '!' FROM data",
  "SELECT sum(kilos) AS cost FROM data",
  "SELECT cost AS label, kilos * 2 FROM data",
  "SELECT label, sum(n) FROM (SELECT item label, 1 n FROM data UNION ALL SELECT cost, kilos FROM data)",
  "WITH t(a, b) AS (SELECT cost, length(cost) FROM data) SELECT a, sum(b) FROM t GROUP BY a",
  "WITH t(a) AS (SELECT item = d.cost FROM data d) SELECT sum(a) FROM t",
  "SELECT sum((SELECT price FROM prices p WHERE p.cost = d.cost)) FROM data d",
  "SELECT sum(item IN (SELECT cost FROM data)), 1 + EXISTS (SELECT cost FROM data) FROM data",
  "SELECT cost FROM data UNION SELECT sum(kilos) FROM data",
  "SELECT sum(changed) FROM (SELECT cost IS NOT lag(cost) OVER (ORDER BY item) AS changed FROM data)",
  "SELECT sum(a.cost IS b.cost), sum(a.cost IS DISTINCT FROM b.cost) FROM data a JOIN data b USING (item)",
  "SELECT sum(CASE WHEN paid AND cost COLLATE NOCASE = 'tbd' THEN kilos END) FROM data",
  "SELECT sum(CASE WHEN paid AND cost || 'x' = 'y' THEN 1 END) FROM data",
  "SELECT sum(iif(item LIKE '%' || cost || '%' OR paid, 1, 0)) FROM data",
  "SELECT sum(kilos BETWEEN 1 AND 2 AND cost) FROM data",
  "SELECT sum(cost ->> 'net'), 1 + cost -> 'a' ->> 'b' FROM data",
  "SELECT -1 || cost, max(item) FILTER (WHERE paid) OVER () || cost FROM data",
])("%s does not compute on it", (sql) => expect(uses(sql)).toEqual([]));

test("in any nesting of texts, tests and numbers, just the arithmetic that the text reaches counts", async () => {
  const db = new Sqlite().exec("CREATE TABLE data (cost, item, kilos)");

  /** An expression in which `$` stands for each part. It hands on the text of the parts from `from` on. */
  const form = (pattern, parts, { from = Infinity, computes = false } = {}) =>
    fc.tuple(...parts).map((made) => {
      const left = made.map(({ sql }) => sql);
      const carries = made.slice(from).some((part) => part.carries);

      return {
        sql: pattern.replaceAll("$", () => left.shift()),
        carries: carries && !computes,
        computes: (carries && computes) || made.some((part) => part.computes),
      };
    });

  const { number } = fc.letrec((tie) => {
    const [text, truth, number] = ["text", "truth", "number"].map(tie);
    const oneOf = (...forms) => fc.oneof({ maxDepth: 4, depthIdentifier: "sql" }, ...forms);
    const plain = (...all) => fc.constantFrom(...all).map((sql) => ({ sql, carries: /cost/.test(sql) }));

    return {
      text: oneOf(
        plain("cost", "d.cost COLLATE NOCASE", "d.item", "'x'", "-1.5", "x'00'"),
        ...["$ || $", "($) || $", "coalesce($, $)"].map((one) => form(one, [text, text], { from: 0 })),
        form("CASE WHEN $ THEN $ WHEN 1 THEN $ END", [truth, text, text], { from: 1 }),
      ),
      truth: oneOf(
        plain("kilos"),
        ...["$ = $", "$ NOT LIKE $", "$ IS NOT $", "$ IN ($)", "$ < $"].map((one) => form(one, [text, text])),
        ...["$ AND $", "$ OR NOT $"].map((one) => form(one, [truth, truth])),
        form("$ > $", [number, number]),
      ),
      number: oneOf(
        plain("kilos"),
        ...["$ + 1", "2 * $", "abs($)"].map((one) => form(one, [text], { from: 0, computes: true })),
        ...["abs(CASE WHEN $ THEN 1 END)", "2 * iif($, 1, 0)", "abs($)"].map((one) => form(one, [truth])),
        form("1 + length($)", [text]),
      ),
    };
  });

  const property = fc.property(number, ({ sql, computes = false }) => {
    const { source } = db.prepare(`SELECT ${sql} FROM data d`);

    expect(new Mentions(source).computesOn("cost", "sums")).toBe(computes);
  });

  await fc.assert(property, { seed: 1, numRuns: 3000 });
  db.close();
});

test("a keyword is not the column of that name", () => {
  expect(new Mentions(`SELECT * FROM data WHERE "From" = 'Nimbury'`).computesOn("From", "any")).toBe(false);
  expect(new Mentions('SELECT sum("From") FROM data').computesOn("From", "sums")).toBe(true);
});
