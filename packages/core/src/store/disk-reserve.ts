// SQLite needs free space to open a WAL database and to commit a deletion. A file beside the store holds that space.
import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, statfsSync, statSync, truncateSync } from "node:fs";
import path from "node:path";
import type Sqlite from "better-sqlite3";
import { storageFault } from "../lib/errors.ts";
import { withBusyTimeout } from "./busy-timeout.ts";

/** It is truncated, never deleted, so it also shows that its directory has had a store. */
export const RESERVE_FILE = "reserved-space";

/** The 32 KiB WAL index and about 120 WAL frames. */
const RESERVE_BYTES = 512 * 1024;

/** The connections whose reserve needs a refill. */
const states = new WeakMap<Sqlite.Database, "released" | "incomplete">();

function getReservePath(sqlite: Sqlite.Database): string {
  return path.join(path.dirname(sqlite.name), RESERVE_FILE);
}

export function getFreeBytes(file: string): number {
  const { bavail, bsize } = statfsSync(file);

  return bavail * bsize;
}

/** Frees the reserve of `sqlite` until `refillReserve`, if the disk is nearly full. */
export function releaseReserveIfDiskFull(sqlite: Sqlite.Database): void {
  const file = getReservePath(sqlite);
  if (!existsSync(file) || getFreeBytes(file) >= RESERVE_BYTES) return;

  truncateSync(file);
  states.set(sqlite, "released");
}

/** Creates or completes the reserve of `sqlite`, as far as the free space allows. */
export function fillReserve(sqlite: Sqlite.Database): void {
  const file = getReservePath(sqlite);
  const isReleased = states.get(sqlite) === "released";
  states.set(sqlite, "incomplete");

  try {
    if (isReleased) withBusyTimeout(sqlite, 0, () => truncateWal(sqlite));

    // Random bytes, because a compressing file system allocates nothing for zeros.
    const missingBytes = RESERVE_BYTES - (statSync(file, { throwIfNoEntry: false })?.size ?? 0);
    if (missingBytes > 0) appendFileSync(file, randomBytes(missingBytes), { mode: 0o600 });

    states.delete(sqlite);
  } catch (error) {
    if (!storageFault(error)) throw error;
  }
}

/** Takes back released space before ordinary writes use it up. Does no I/O while the reserve is complete. */
export function refillReserve(sqlite: Sqlite.Database): void {
  if (states.has(sqlite)) fillReserve(sqlite);
}

/** Checkpoints and empties the WAL, unless the disk is too full or another connection outlasts the busy timeout. */
export function truncateWal(sqlite: Sqlite.Database): void {
  const getPragma = (name: string): number => Number(sqlite.pragma(name, { simple: true }));

  // A checkpoint that runs out of space keeps what it has allocated and frees nothing.
  const growthBytes = getPragma("page_count") * getPragma("page_size") - statSync(sqlite.name).size;
  if (growthBytes > getFreeBytes(sqlite.name)) return;

  sqlite.pragma("wal_checkpoint(TRUNCATE)");
}
