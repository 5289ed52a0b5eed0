import { connect, startServer } from "@oriel/host/testing";
import Sqlite from "better-sqlite3";
import { readdirSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll } from "vitest";

export const MAIN = path.join(import.meta.dirname, "../dist/main.js");
const SAMPLES = path.join(import.meta.dirname, "../samples");

/**
 * Runs the built app and a client for the duration of a test file. The server starts with an empty store, and can read
 * the samples, `extraDirectories` and the temporary directory `files`.
 */
export function useMapServer(...extraDirectories: string[]) {
  const root = path.join(tmpdir(), `oriel-map-${crypto.randomUUID()}`);
  const [data, files] = [path.join(root, "data"), path.join(root, "files")];
  const directories = [files, SAMPLES, ...extraDirectories];
  const flags = ["--data", data, ...directories.flatMap((directory) => ["--dir", directory])];
  let server, client;

  async function start() {
    server = await startServer(MAIN, flags);
    client = await connect(server.url);
  }

  beforeAll(async () => {
    await mkdir(files, { recursive: true });
    await start();
  });

  afterAll(async () => {
    await client.close();
    await server.stop();
    await rm(root, { recursive: true });
  });

  const listDataFiles = () => readdirSync(data, { recursive: true });
  const isStore = (name) => /\.(db|sqlite)$/.test(name) && !name.includes("layers");

  return {
    files,
    data,
    flags,
    get url() {
      return server.url;
    },
    get client() {
      return client;
    },
    callTool: (name: string, args: object) => client.callTool({ name, arguments: args }),
    async writeFile(name: string, content: string | Buffer | object) {
      const isBytes = typeof content === "string" || Buffer.isBuffer(content);
      await writeFile(path.join(files, name), isBytes ? content : JSON.stringify(content));

      return name;
    },
    /** Counts the stored maps and layers, and the layer and staging files. */
    getRowCounts() {
      const db = new Sqlite(path.join(data, listDataFiles().find(isStore)));
      const countRows = (table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
      const counts = { maps: countRows("maps"), layers: countRows("layers") };

      db.close();
      return { ...counts, files: listDataFiles().filter((name) => /layers./.test(name)).length };
    },
    /** Kills the server with SIGKILL, starts it again and reconnects. */
    async restart() {
      await server.stop("SIGKILL");
      await client.close();
      await start();
    },
  };
}
