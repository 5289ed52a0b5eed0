import path from "node:path";
import { startServer } from "@oriel/host/testing";
import { getMainPath } from "../support/servers.ts";

export const APPS = ["invoices", "table", "map"];

export const ERAS = { legacy: "2025-11-25", modern: "2026-07-28" };

/** Starts the built app `name` with an empty data directory and read access to its samples. */
export async function startApp(name: string) {
  const main = getMainPath(`apps/${name}`);
  const server = await startServer(main, ["--dir", path.join(main, "../../samples")]);

  // `startServer` allows every localhost origin. With 127.0.0.1, the conformance tools test the app's default rule.
  return { ...server, url: server.url.replace("localhost", "127.0.0.1") };
}
