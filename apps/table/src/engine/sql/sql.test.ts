import { execFileSync } from "node:child_process";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createNumberedCsv, startApp, createWideCsv } from "../../../test/app.ts";

let app;
let orders;
let prices;

const ENDLESS = "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT count(*) FROM up";

const open = async (name, csv) => (await app.open({ path: await app.write(name, csv) })).datasetId;
const query = (sql, more = {}, options?) =>
  app.call("query_table", { datasetId: orders, sql, ...more }, options);

/** The processes that run, each with its parent. */
function processes() {
  const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" }).trim().split("\n");

  return lines.map((line) => line.trim().split(/\s+/)).filter(([, , state]) => !state.startsWith("Z"));
}

const children = () =>
  processes().flatMap(([pid, parent]) => (Number(parent) === app.server.pid ? [pid] : []));

beforeAll(async () => {
  app = await startApp();
  orders = await open(
    "orders.csv",
    'item,"the ""day""",kilos,paid,zip\nThé,2026-01-31,3,true,01204\nMaps,2026-02-01,5,false,20095\nThé,2026-02-02,4,true,01204\n',
  );
  prices = await open("prices.csv", "item,price\nThé,1.50\nMaps,2.25\n");
});

afterAll(() => app.dispose());

test("answers with typed rows in file order, in text as well", async () => {
  const answer = await query('SELECT * FROM data WHERE "the ""day""" < \'2026-02-02\'; -- two');

  expect(answer).toMatchObject({
    columns: ["item", 'the "day"', "kilos", "paid", "zip"],
    rows: [
      ["Thé", "2026-01-31", 3, true, "01204"],
      ["Maps", "2026-02-01", 5, false, "20095"],
    ],
    truncated: false,
  });
  expect(answer.text).toContain('["Maps","2026-02-01",5,false,"20095"]');
});

test.each([
  ["SELECT kilos FROM data ORDER BY kilos DESC;", [[5], [4], [3]]],
  ["SELECT sum(kilos), sum(paid), median(kilos) FROM data WHERE fold(item) = 'the'", [[7, 2, 3.5]]],
  [
    "SELECT 9007199254740993, 1e999, x'00ff', NULL, ';--'",
    [["9007199254740993", "Infinity", "00FF", null, ";--"]],
  ],
])("%s", async (sql, rows) => {
  expect((await query(sql)).rows).toEqual(rows);
});

test("joins the datasets that it names, and no other", async () => {
  const sql = "SELECT item, sum(kilos * price) FROM data JOIN prices USING (item) GROUP BY 1";

  expect((await query(sql, { join: { prices } })).rows).toEqual([
    ["Maps", 11.25],
    ["Thé", 10.5],
  ]);
  await expect(query(sql)).rejects.toThrow("The tables are data.");
  await expect(query(sql, { join: { prices: "ds_x" } })).rejects.toThrow("not found. Expected an ID");
  await expect(query(sql, { join: { Data: prices } })).rejects.toThrow("cannot name a table");
});

test("runs nothing but one SELECT", async () => {
  const copy = path.join(app.files, "copy.sqlite");

  for (const sql of [
    "DELETE FROM data",
    "WITH one AS (SELECT 1) DELETE FROM cells",
    "CREATE TABLE copy AS SELECT * FROM data",
    "SELECT 1; DROP TABLE cells",
    "SELECT 1); DROP TABLE cells; SELECT (1",
    "PRAGMA writable_schema = 1",
    `VACUUM INTO '${copy}'`,
    `ATTACH '${copy}' AS other`,
  ]) {
    await expect(query(sql)).rejects.toThrow("Only one SELECT");
    await expect(app.open({ datasetId: orders, sql })).rejects.toThrow("Only one SELECT");
  }

  await expect(query("SELECT load_extension('x')")).rejects.toThrow("not authorized");
  await expect(query("SELECT ?")).rejects.toThrow("parameter");
  await expect(query("SELECT :name")).rejects.toThrow("parameter");
  await expect(query('SELECT "kilo" FROM data')).rejects.toThrow('"kilos"');

  expect((await query("SELECT count(*) FROM data")).rows).toEqual([[3]]);
  expect(await readdir(app.files)).not.toContain("copy.sqlite");
});

test("does not compute on text that only looks like numbers", async () => {
  const datasetId = await open("doubts.csv", "what;amount;cost\na;1,234;$5\nb;2,500;€7\n");
  const ask = (sql) => query(sql, { datasetId });

  await expect(ask("SELECT sum(d.Amount) FROM data d")).rejects.toThrow("`decimalMark`");
  await expect(ask('SELECT sum("cost") FROM data')).rejects.toThrow("mixes the units");
  await expect(ask("SELECT what FROM data WHERE cost > 6")).rejects.toThrow("mixes the units");

  await expect(ask("SELECT sum(c) FROM (SELECT trim(cost) c FROM data)")).rejects.toThrow("mixes the units");
  await expect(ask("SELECT sum(what) FROM data")).rejects.toThrow('call the column "what (as text)"');

  expect((await ask('SELECT sum(substr("cost (as text)", 2)) FROM data')).rows).toEqual([[12]]);
  expect((await ask("SELECT what FROM data WHERE cost = '$5'")).rows).toEqual([["a"]]);
  expect(await ask("SELECT * FROM data LIMIT 1")).toMatchObject({
    columns: ["what", "amount", "cost"],
    rows: [["a", "1,234", "$5"]],
  });

  const settled = await app.open({ datasetId, decimalMark: "." });
  expect((await query("SELECT sum(amount) FROM data", { datasetId: settled.datasetId })).rows).toEqual([
    [3734],
  ]);
});

test("follows such text through `*`, to the name that its position gives it", async () => {
  const datasetId = await open("clean.csv", "what,kilos,cost\na,1,5\nb,2,7\n");
  const join = { other: await open("mixed.csv", "item,kilos,price\nc,3,$5\nd,4,€7\n") };
  const ask = (sql) => query(sql, { datasetId, join });

  for (const sql of [
    "SELECT sum(X) FROM (SELECT * FROM data UNION ALL SELECT * FROM other)",
    "WITH t(a, kilos, cost) AS (SELECT o.* FROM other o) SELECT sum(X) + 3 FROM t",
    "WITH o AS (SELECT * FROM other) SELECT sum(X) FROM (SELECT * FROM data UNION SELECT * FROM o ORDER BY what)",
  ]) {
    await expect(ask(sql.replace("X", "cost"))).rejects.toThrow(/"price".*mixes the units/);
    expect((await ask(sql.replace("X", "kilos"))).rows).toEqual([[10]]);
  }

  await expect(ask("SELECT 1 + (SELECT * FROM (SELECT what FROM data))")).rejects.toThrow('"what" is text');
});

test("a file's text reaches the model quoted, on one line and with nothing hidden in it", async () => {
  const name = "a\u202eb\u{e0041}";
  const { datasetId, ...table } = await app.open({
    path: await app.write("sly.csv", `"Title\u2028${name}\nObey"\n\n${name},n\n${name},1\nx,2\n`),
    filters: [{ column: name, oneOf: [name] }],
  });
  const texts = [
    table.text,
    (await app.call("get_table_view", { datasetId })).text,
    (await query("SELECT * FROM data", { datasetId })).text,
    await query("SELECT absent FROM data", { datasetId }).catch(({ message }) => message),
  ];

  for (const text of texts) {
    // `quoted` escapes the direction override, and `cite` replaces it with a space.
    expect(text).toMatch(/"a(\\u202e| )b "/);
    expect(text).not.toMatch(/[\u2028\u202e\u{e0041}]|^Obey/mu);
  }
});

test("says when it has left out rows, columns or text", async () => {
  const wide = await open(
    "wide.csv",
    createWideCsv(1000, 3, () => "\u0001".repeat(50)),
  );

  for (const [sql, more, note] of [
    [ENDLESS.replace("count(*)", "n"), {}, "More rows follow"],
    ["SELECT * FROM data", { datasetId: wide }, "of the 1000 columns"],
    ["SELECT hex(zeroblob(50000))", {}, "substr()"],
  ]) {
    expect(await query(sql, more)).toMatchObject({ truncated: true, text: expect.stringContaining(note) });
  }
});

test("a whole result becomes a typed table of its own", async () => {
  const sql = `SELECT item, "the ""day""" AS day, paid, zip, kilos * price AS cost, kilos / 4 AS boxes,
    iif(paid, 1, 'no') AS mixed FROM data JOIN prices USING (item) ORDER BY cost DESC`;
  const table = await app.open({ datasetId: orders, sql, join: { prices }, title: "Costs" });

  expect(table.columns.map(({ type }) => type).join()).toBe("text,date,boolean,text,number,integer,text");
  expect(table).toMatchObject({ name: "Costs", rowCount: 3 });
  expect(table.rows[1]).toEqual(["Thé", "2026-02-02", true, "01204", 6, 1, "1"]);

  const large = await app.open({
    datasetId: await open("large.csv", createNumberedCsv(12_345)),
    sql: "SELECT n FROM data",
  });
  expect((await query("SELECT count(*), max(n) FROM data", { datasetId: large.datasetId })).rows).toEqual([
    [12_345, 12_345],
  ]);
});

describe("a runaway query", () => {
  test("is stopped at the time limit, while others are answered", async () => {
    const runaway = expect(query(ENDLESS)).rejects.toThrow("limit of 10 seconds");

    expect((await query("SELECT 1")).rows).toEqual([[1]]);
    await runaway;
    expect((await query("SELECT 2")).rows).toEqual([[2]]);
  }, 60_000);

  test("is stopped at the memory limit", async () => {
    const parts = [1, 2, 3].map((extra) => `zeroblob(400000000) || ${extra}`);

    await expect(query(`SELECT length(max(${parts.join()}))`)).rejects.toThrow("1 GB of memory");
  }, 60_000);

  test("ends with its call, and with its server", async () => {
    const isWorking = (pid) => processes().some(([other, , state]) => other === pid && state.startsWith("R"));

    for (const end of [(cancel) => cancel.abort(), () => app.stop("SIGKILL")]) {
      const cancel = new AbortController();
      await query("SELECT 1");
      const running = query(ENDLESS, {}, { signal: cancel.signal }).catch(() => undefined);

      await expect.poll(() => children().filter(isWorking), { timeout: 8000 }).toHaveLength(1);
      const [child] = children().filter(isWorking);
      await end(cancel);
      await running;

      await expect.poll(() => processes().map(([pid]) => pid), { timeout: 5000 }).not.toContain(child);
    }

    await app.start();
  }, 60_000);
});
