import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { startApp } from "../../test/app.ts";

let app;

beforeEach(async () => void (app = await startApp()));
afterEach(() => app.dispose());

const getPath = (...segments) => path.join(app.root, "data/table", ...segments);
const getDatasetPath = ({ datasetId }) => getPath("datasets", `${datasetId}.sqlite`);
const findFilesWith = (text) => spawnSync("grep", ["-rlF", text, getPath()], { encoding: "utf8" }).stdout;

async function uploadFile(name, content) {
  return app.call("oriel_upload", { name, size: content.length, offset: 0, data: btoa(content) });
}

test("a store that is older than the files deletes none of them", async () => {
  const olderStore = path.join(app.root, "older.sqlite");
  await app.stop();
  copyFileSync(getPath("store.sqlite"), olderStore);

  await app.start();
  const table = await app.open({ rows: [{ a: 1 }] });
  await app.stop();
  copyFileSync(olderStore, getPath("store.sqlite"));

  await app.start();
  await app.open({ rows: [{ b: 2 }] });

  expect(existsSync(getDatasetPath(table))).toBe(true);
});

test("a missing file is imported again from a path, rows or a query", async () => {
  const file = await app.write("a.csv", "a\n1\n2\n");
  const fromPath = await app.open({ path: file });
  const fromRows = await app.open({ rows: [{ b: 3 }], title: "Rows" });
  const fromQuery = await app.open({
    datasetId: fromPath.datasetId,
    sql: "SELECT sum(a) AS total FROM data",
  });

  for (const [table, name, args, rows] of [
    [fromPath, "show_table", { path: file, datasetId: undefined }, [[1], [2]]],
    [fromPath, "table_rows", {}, [[1], [2]]],
    [fromPath, "get_table_view", {}, [[1], [2]]],
    [fromRows, "query_table", { sql: "SELECT b FROM data" }, [[3]]],
    [fromQuery, "show_table", {}, [[3]]],
  ]) {
    for (const dataset of [fromPath, fromRows, fromQuery]) rmSync(getDatasetPath(dataset), { force: true });

    expect((await app.call(name, { datasetId: table.datasetId, ...args })).rows).toEqual(rows);
    expect(existsSync(getDatasetPath(table))).toBe(true);
  }
});

test("a missing file whose source changed or is gone gives an error, and the table can be deleted", async () => {
  const file = await app.write("a.csv", "a\n1\n");
  const table = await app.open({ path: file });
  const { datasetId } = table;
  rmSync(getDatasetPath(table));

  await app.write(file, "a\n2\n");
  await expect(app.open({ datasetId })).rejects.toThrow(/is missing.*source has changed.*delete_table/);

  rmSync(path.join(app.files, file));
  await expect(app.open({ datasetId })).rejects.toThrow(/is missing.*a\.csv.*delete_table/);

  await app.call("delete_table", { datasetId });
  expect((await app.call("list_tables")).total).toBe(0);
});

test("no file in the data directory has the cells of a deleted table", async () => {
  const tables = [];

  for (let index = 0; index < 12; index++) {
    const cell = `marker-${index}-end`;
    const rows = Array.from({ length: 1 + ((index * index * 7) % 90) }, (_, row) => [`${cell} ${row}`]);
    const source =
      index % 3 ? { rows: [["a"], ...rows] } : await uploadFile("a.csv", `a\n${rows.join("\n")}\n`);
    const { datasetId } = await app.open({ rows: source.rows, path: source.path, search: cell });

    tables.push({ datasetId, cell });
  }

  for (const { datasetId, cell } of tables.map((_, index) => tables[(index * 5) % tables.length])) {
    expect(findFilesWith(cell)).not.toBe("");
    await app.call("delete_table", { datasetId });
    expect(findFilesWith(cell)).toBe("");
  }
}, 120_000);

test("an upload stays until the last table that was read from it is deleted", async () => {
  const { path: uploadPath } = await uploadFile("a.csv", "a\n1\n2\n");
  const first = await app.open({ path: uploadPath });
  const second = await app.open({ datasetId: first.datasetId, headerRow: 0 });

  await app.call("delete_table", { datasetId: first.datasetId });
  expect(existsSync(getPath("uploads", uploadPath))).toBe(true);

  await app.call("delete_table", { datasetId: second.datasetId });
  expect(existsSync(getPath("uploads", uploadPath))).toBe(false);
});
