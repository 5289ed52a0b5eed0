import { execFileSync, spawn } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import { getPeerProgram } from "./peers.ts";

const ORDERS_SCHEMA = `CREATE TABLE orders (id INTEGER, ordered TEXT, shipped_at TEXT, customer TEXT, city TEXT, sku TEXT,
  quantity INTEGER, price REAL, paid TEXT, remark TEXT)`;

export interface Datasette {
  /** Returns the rows of one page of the JSON API, for the query string `parameters`. */
  getPage(parameters: string): Promise<Record<string, unknown>[]>;
  stop(): void;
}

/** Serves the file `csv` from `writeOrders` on loopback, in immutable mode and with 60 s query time limits. */
export async function serveOrders(csv: string): Promise<Datasette> {
  const database = path.join(path.dirname(csv), "shop.db");
  execFileSync(getPeerProgram("sqlite3"), [
    database,
    ORDERS_SCHEMA,
    `.import --csv --skip 1 "${csv}" orders`,
  ]);

  const flags = [
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--setting",
    "sql_time_limit_ms",
    "60000",
    "--setting",
    "facet_time_limit_ms",
    "60000",
  ];
  const child = spawn(getPeerProgram("datasette"), ["--immutable", database, ...flags], {
    stdio: ["ignore", "ignore", "pipe"],
  });

  for await (const line of createInterface({ input: child.stderr })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!url) continue;

    return {
      async getPage(parameters) {
        const response = await fetch(`${url}/shop/orders.json?_shape=objects&${parameters}`);
        if (!response.ok)
          throw new Error(`Datasette request "${parameters}" failed: ${await response.text()}`);

        // The shape that `_shape=objects` documents.
        return ((await response.json()) as { rows: Record<string, unknown>[] }).rows;
      },
      stop: () => void child.kill(),
    };
  }

  throw new Error("Datasette exited without printing its URL.");
}
