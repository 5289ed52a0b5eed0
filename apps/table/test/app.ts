import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { connect, startServer } from "@oriel/host/testing";
import Sqlite from "better-sqlite3";

const MAIN_PATH = path.join(import.meta.dirname, "../dist/main.js");
const SAMPLES_DIRECTORY = path.join(import.meta.dirname, "../samples");

/** Returns functions that call tools on the client from `getClient`. */
export function createToolCalls(getClient) {
  /** Returns the structured result with its `text`. Rejects with the message of an error result. */
  async function call(name, args = {}, options?) {
    const result = await getClient().callTool({ name, arguments: args }, options);
    if (result.isError) throw new Error(result.content[0].text);

    return { ...result.structuredContent, text: result.content[0].text };
  }

  /** Calls `show_table` until the table is ready. */
  async function open(args) {
    let table = await call("show_table", args);
    while (table.status === "loading") table = await call("show_table", { datasetId: table.datasetId });

    return table;
  }

  return { call, open };
}

/** Starts the built app with temporary data and files directories, and connects the official client. */
export async function startApp() {
  const root = await mkdtemp(path.join(tmpdir(), "oriel-table-"));
  const [data, files] = ["data", "files"].map((name) => path.join(root, name));
  await mkdir(files);

  const app = {
    root,
    files,
    main: MAIN_PATH,
    args: ["--data", data, "--dir", files, "--dir", SAMPLES_DIRECTORY],

    async start(extraFlags = []) {
      app.server = await startServer(MAIN_PATH, [...app.args, ...extraFlags]);
      app.client = await connect(app.server.url);
    },

    async stop(signal?) {
      await app.server.stop(signal);
      await app.client.close();
    },

    async dispose() {
      await app.stop();
      await rm(root, { recursive: true });
    },

    /** Suspends process `pid` until SIGCONT, while it does not hold the store's write lock. */
    suspend({ pid }) {
      const db = new Sqlite(path.join(data, "table/store.sqlite"), { fileMustExist: true });

      db.transaction(() => process.kill(pid, "SIGSTOP")).immediate();
      db.close();
    },

    /** The names of the dataset files, including staged ones. */
    listStoredFiles: () => readdir(path.join(data, "table/datasets"), { recursive: true }),

    async write(name, content) {
      await writeFile(path.join(files, name), content);
      return name;
    },

    ...createToolCalls(() => app.client),
  };

  await app.start();
  return app;
}

/** Returns CSV with the columns `n,label`, where the label of row 7 is `item 7`. */
export function createNumberedCsv(rowCount) {
  return `n,label\n${Array.from({ length: rowCount }, (_, index) => `${index + 1},item ${index + 1}\n`).join("")}`;
}

export function createWideCsv(columnCount, rowCount, getCell) {
  const formatLine = (getField) => Array.from({ length: columnCount }, (_, index) => getField(index)).join();

  return [
    formatLine((index) => `field ${index}`),
    ...Array.from({ length: rowCount }, (_, row) => formatLine((index) => getCell(row, index))),
  ].join("\n");
}
