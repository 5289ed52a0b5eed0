import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { openSource, readTable } from "../src/index.ts";

export async function readSource(source, options = {}) {
  const table = await readTable(source, options);
  const rows = [];
  for await (const batch of table.rows()) rows.push(...batch);

  return {
    ...table,
    rows,
    names: table.columns.map(({ name }) => name),
    types: table.columns.map(({ type }) => type),
    notesText: table.notes.join("\n"),
  };
}

export async function readFile(file, options = {}) {
  return readSource(await openSource(file, options), options);
}

export async function readCsv(content, options = {}) {
  const directory = await mkdtemp(path.join(tmpdir(), "oriel-tabular-"));

  try {
    await writeFile(path.join(directory, "table.csv"), content);
    return await readFile(path.join(directory, "table.csv"), options);
  } finally {
    await rm(directory, { recursive: true });
  }
}
