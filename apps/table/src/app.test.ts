import { truncate, utimes } from "node:fs/promises";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createNumberedCsv, startApp, createWideCsv } from "../test/app.ts";

let app;
beforeAll(async () => {
  app = await startApp();
  await app.open({ rows: [{ creates: "the datasets directory" }] });
});

afterAll(() => app.dispose());

const listStoredFiles = () => app.listStoredFiles();
const listStagedFiles = async () =>
  (await listStoredFiles()).filter((name) => name.endsWith(".draft/cells.sqlite"));

describe("show_table", () => {
  test("opens a listed file, and describes it in text for a host without views", async () => {
    expect((await app.call("list_files")).text).toContain("airship-freight.csv");

    const table = await app.open({ path: "airship-freight.csv" });

    expect(table).toMatchObject({ status: "ready", rowCount: 2400 });
    expect(table.text).toContain(`2,400 rows and 8 columns. Its datasetId is ${table.datasetId}`);
    expect(table.text).toContain('"Shipped" (date)');
    expect(table.text).toContain('["00417","2026-01-01","Cloudmere","Gale\'s End","Clocks",39,359.35,true]');
  });

  test("reads the European sample, and reports the omitted rows", async () => {
    const table = await app.open({ path: "wolkenernte-export.csv" });

    expect(table.rowCount).toBe(36);
    expect(table.rows[2]).toEqual(["01204", "Groß Wölkchen", "2026-01-28", 3452.2, null, 4833.08, 92.4]);
    expect(table.text).toContain('Left out the total row "Summe');
  });

  test("accepts inline rows, also from a legacy client on stdio", async () => {
    const client = await connect(
      { command: process.execPath, args: [app.main, "--stdio", ...app.args] },
      { era: "legacy", ui: false },
    );
    const rows = [
      ["moon", "radius"],
      ["Quill", 1.234],
    ];
    const result = await client
      .callTool({ name: "show_table", arguments: { rows } })
      .finally(() => client.close());

    expect(result.structuredContent.rows).toEqual([["Quill", 1.234]]);
    expect((await app.open({ rows })).datasetId).toBe(result.structuredContent.datasetId);
  });

  test("names the parse option that resolves each ambiguity, and applies it", async () => {
    const file = await app.write(
      "doubts.csv",
      Buffer.from("Ort;Tag;Menge\nKöln;03/04/2026;1,234\n", "latin1"),
    );
    await expect(app.open({ path: file })).rejects.toThrow("`encoding`");

    const ambiguous = await app.open({ path: file, encoding: "windows-1252" });
    expect(ambiguous.rows).toEqual([["Köln", "03/04/2026", "1,234"]]);
    expect(ambiguous.text).toMatch(/`dateOrder`[^]*`decimalMark`/);

    const resolved = await app.open({ datasetId: ambiguous.datasetId, dateOrder: "dmy", decimalMark: "," });
    expect(resolved.rows).toEqual([["Köln", "2026-04-03", 1.234]]);
  });

  test("reads nested JSON Lines, and keeps long ids", async () => {
    const { columns, rows } = await app.open({ path: "lighthouse-log.jsonl" });

    expect(columns.map(({ name }) => name)).toContain("station.harbour");
    expect(rows[0][0]).toBe("9100000000000000001");
  });

  test("opens with a sort and a filter, and keeps them when reopened by ID", async () => {
    const rows = [["n"], [1], [3], [2]];
    const query = { sort: [{ column: "n", descending: true }], filters: [{ column: "n", min: 2 }] };
    const { datasetId, ...table } = await app.open({ rows, ...query });

    expect(table).toMatchObject({ rowCount: 3, matching: 2, rows: [[3], [2]] });
    expect((await app.open({ datasetId })).rows).toEqual([[3], [2]]);
    expect((await app.call("load_table_view", { datasetId })).look.query).toMatchObject(query);
    await expect(app.open({ datasetId, sort: [{ column: "m" }] })).rejects.toThrow('"m"');
  });

  test("lists and deletes datasets", async () => {
    const { datasetId } = await app.open({ rows: [{ a: 1 }], title: "Brief" });
    expect((await app.call("list_tables")).text).toContain(`${datasetId}: "Brief", 1 row, 1 column`);

    await app.call("delete_table", { datasetId });

    expect((await app.call("list_tables")).text).not.toContain(datasetId);
    expect((await listStoredFiles()).join()).not.toContain(datasetId);
    await expect(app.open({ datasetId })).rejects.toThrow("not found. Expected an ID");
  });

  test("reuses the dataset of an unchanged file, and creates a new one for a changed file", async () => {
    const open = async () => (await app.open({ path: "same.csv" })).datasetId;
    const save = async (text) => utimes(path.join(app.files, await app.write("same.csv", text)), 1000, 1000);

    await save("a\n1\n");
    const [first, concurrent] = await Promise.all([open(), open()]);
    expect([concurrent, await open()]).toEqual([first, first]);

    await save("a\n2\n");
    expect(await open()).not.toBe(first);
    expect((await app.open({ datasetId: first })).rows).toEqual([[1]]);
  });

  test("rejects invalid input, and stores nothing", async () => {
    await truncate(path.join(app.files, await app.write("huge.csv", "a\n")), 2 * 1024 ** 3 + 1);
    const before = [await listStoredFiles(), await app.call("list_tables")];

    for (const [args, message] of [
      [{}, "exactly one"],
      [{ path: "a.csv", datasetId: "ds_x" }, "exactly one"],
      [{ datasetId: "ds_x" }, "not found. Expected an ID"],
      [{ rows: [{ a: 1 }], sql: "SELECT 1" }, "needs a `datasetId`"],
      [{ path: app.main }, "--dir"],
      [{ path: "huge.csv" }, "2 GB"],
      [{ path: await app.write("book.xlsx", "PK\x03\x04") }, "damaged or incomplete"],
      [{ path: await app.write("empty.csv", "") }, "every row is empty"],
      [
        {
          path: await app.write(
            "too-wide.csv",
            createWideCsv(1001, 1, () => 1),
          ),
        },
        "1,000 columns",
      ],
    ]) {
      await expect(app.open(args)).rejects.toThrow(message);
    }

    await expect.poll(async () => [await listStoredFiles(), await app.call("list_tables")]).toEqual(before);
  });
});

describe("results stay within their limits", () => {
  test.each([
    ["a thousand columns of escapes", createWideCsv(1000, 6, () => "\u0001".repeat(150)), 1000],
    [
      "a thousand columns with a note each",
      createWideCsv(1000, 6, (row, index) => (row ? -1.2345678901234e-100 : `word ${index}`)),
      1000,
    ],
    ["a thousand columns of long numbers", createWideCsv(1000, 6, () => -1.2345678901234567e-100), 1000],
    ["long names", createWideCsv(50, 6, () => "y".repeat(900)).replaceAll("field", "\\".repeat(900)), 50],
  ])("%s", async (name, csv, columnCount) => {
    const { datasetId, ...table } = await app.open({
      path: await app.write(`${name}.csv`, csv),
    });
    const viewState = {
      query: { search: "" },
      top: 0,
      visible: 6,
      selected: { position: 0, column: table.columns[0].name },
    };
    await app.call("save_table_view", { datasetId, look: viewState });

    expect(table.columnCount).toBe(columnCount);
    expect(table.rows.length).toBeGreaterThan(0);
    expect((await app.call("table_rows", { datasetId })).rows[0]).toHaveLength(columnCount);
    expect((await app.call("table_rows", { datasetId, search: "1 absent" })).total).toBe(0);
    expect((await app.call("get_table_view", { datasetId })).selected.rowNumber).toBe(1);
    expect(
      (await app.call("get_table_view", { datasetId, columnOffset: columnCount - 1 })).columns,
    ).toHaveLength(1);
  });

  test("a very long cell is truncated in a page, searched in full and read in chunks", async () => {
    const file = await app.write("essay.csv", `id,essay\n1,${"word ".repeat(200_000)}finale\n2,short\n`);
    const { datasetId } = await app.open({ path: file });
    const { rows } = await app.call("table_rows", { datasetId, search: "finale" });

    expect(rows).toEqual([[1, expect.stringMatching(/^word .{494}…$/)]]);
    expect(
      await app.client.callTool({
        name: "table_cell",
        arguments: { datasetId, rowNumber: 1, column: "essay", offset: 1_000_000 },
      }),
    ).toMatchObject({ structuredContent: { text: "finale", length: 1_000_006 } });
  });
});

describe("a large import", () => {
  beforeAll(() => app.write("large.csv", createNumberedCsv(400_000)));

  const startImport = (options?) =>
    app.call("show_table", { path: "large.csv" }, options).catch((error) => error);
  const findListed = async () =>
    (await app.call("list_tables")).tables.find(({ name }) => name === "large.csv");
  const waitForStagedFile = () =>
    expect.poll(listStagedFiles, { interval: 10, timeout: 50_000 }).toHaveLength(1);

  test("stores nothing when its call is cancelled", async () => {
    const before = await listStoredFiles();
    const controller = new AbortController();
    const importing = startImport({ signal: controller.signal });

    await expect.poll(findListed, { interval: 10, timeout: 50_000 }).toMatchObject({ status: "loading" });
    controller.abort();
    await importing;

    await expect.poll(findListed).toBeUndefined();
    await expect.poll(listStoredFiles, { timeout: 20_000 }).toEqual(before);
  });

  test("is previewed by any server, and leaves no partial dataset when its server is killed", async () => {
    const { datasetId: earlierId } = await app.open({ path: "airship-freight.csv" });
    const other = await connect({ command: process.execPath, args: [app.main, "--stdio", ...app.args] });
    const callOther = (name, args) => other.callTool({ name, arguments: args });
    const importing = startImport();

    await waitForStagedFile();
    const { datasetId } = await findListed();
    app.suspend(app.server);

    const { structuredContent: loading } = await callOther("show_table", { datasetId });
    expect(loading).toMatchObject({ status: "loading", rows: expect.arrayContaining([[1, "item 1"]]) });
    expect((await callOther("table_rows", { datasetId })).content[0].text).toContain("still loading");

    await app.stop("SIGKILL");
    await importing;
    expect((await callOther("show_table", { datasetId })).content[0].text).toContain("interrupted");
    await other.close();

    await app.start();
    expect(await findListed()).toBeUndefined();
    expect(await app.open({ path: "large.csv" })).toMatchObject({ datasetId, rowCount: 400_000 });
    expect(await listStagedFiles()).toEqual([]);
    expect((await app.call("table_rows", { datasetId: earlierId })).total).toBe(2400);
  }, 180_000);
});
