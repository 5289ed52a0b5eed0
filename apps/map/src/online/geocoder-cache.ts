import type { Context, Db } from "@oriel/core";
import { and, eq, gt, lte, or } from "drizzle-orm";
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { geocoderCache, geocoderLock } from "../store/schema.ts";
import { TIMEOUT_MS } from "./service-client.ts";

/** Nominatim's usage policy allows one request at a time, and at most one a second. */
const REQUEST_INTERVAL_MS = 1000;

/** The lock of a killed process expires after this long. */
const LOCK_TIMEOUT_MS = TIMEOUT_MS + 2 * REQUEST_INTERVAL_MS;
const POLL_INTERVAL_MS = 100;
const CACHE_TTL_MS = 30 * 86_400_000;

export function deleteExpiredAddresses(db: Db): void {
  db.delete(geocoderCache)
    .where(lte(geocoderCache.requestedAt, Date.now() - CACHE_TTL_MS))
    .run();
}

function tryAcquireLock(db: Db): boolean {
  const now = Date.now();
  const lock = { id: 1, availableAt: now + LOCK_TIMEOUT_MS };

  // The second condition releases a lock that was acquired before the clock was set back.
  const isFree = or(
    lte(geocoderLock.availableAt, now),
    gt(geocoderLock.availableAt, now + 2 * LOCK_TIMEOUT_MS),
  );
  const upsert = db
    .insert(geocoderLock)
    .values(lock)
    .onConflictDoUpdate({ target: geocoderLock.id, set: lock, setWhere: isFree });

  return upsert.run().changes > 0;
}

/**
 * Returns the cached response to `query`, or else calls `sendRequest` under a rate limit shared by all processes.
 * The cache is per user: otherwise a fast response would reveal that another user had sent the same query.
 */
export async function getOrFetch(
  { db, user, signal }: Pick<Context, "db" | "user" | "signal">,
  query: string,
  sendRequest: () => Promise<string>,
): Promise<string> {
  const key = createHash("sha256")
    .update(JSON.stringify([user, query]))
    .digest("hex");
  const minTimestamp = Date.now() - CACHE_TTL_MS;
  const selectCached = db
    .select()
    .from(geocoderCache)
    .where(and(eq(geocoderCache.key, key), gt(geocoderCache.requestedAt, minTimestamp)));

  for (;;) {
    const cached = selectCached.get();
    if (cached) return cached.response;
    if (tryAcquireLock(db)) break;

    await sleep(POLL_INTERVAL_MS, undefined, { signal });
  }

  const response = await sendRequest().finally(() =>
    db
      .update(geocoderLock)
      .set({ availableAt: Date.now() + REQUEST_INTERVAL_MS })
      .run(),
  );

  deleteExpiredAddresses(db);
  db.insert(geocoderCache).values({ key, response, requestedAt: Date.now() }).onConflictDoNothing().run();

  return response;
}
