import { and, desc, eq, gte, lt, sql, type SQL } from "drizzle-orm";
import { sha256 } from "../lib/hash.ts";
import type { Db } from "./db.ts";
import { cachedResults, resultRecordHash } from "./schema.ts";
import type { RecallResponse, RecallRequest, ResultStamp } from "../lib/wire.ts";

export const RESULT_TTL_DAYS = 30;

interface CacheOwner {
  db: Db;
  user: string;
}

export interface CacheKey {
  tool: string;
  argumentsHash: string;
  text: string;
}

export function cacheResult(
  { db, user }: CacheOwner,
  { tool, argumentsHash, text }: CacheKey,
  result: RecallResponse & { stamp: Required<ResultStamp> },
): void {
  const { resultId: id, at } = result.stamp;

  db.insert(cachedResults)
    .values({ id, user, tool, argumentsHash, textHash: sha256(text), at, result })
    .run();
}

export function deleteExpiredResults(db: Db): void {
  db.delete(cachedResults)
    .where(lt(cachedResults.at, Date.now() - RESULT_TTL_DAYS * 24 * 60 * 60_000))
    .run();
}

/** Deletes every user's cached results for which the tool's `record` returned `recordId`. */
export function deleteCachedResults(db: Db, recordId: string): void {
  db.delete(cachedResults)
    .where(eq(resultRecordHash, sha256(recordId)))
    .run();
}

/**
 * The cached result that best matches a recall request. Two calls with the same arguments can have different
 * results, as when a file is imported twice; their `text` then distinguishes them.
 */
export function findCachedResult(
  { db, user }: CacheOwner,
  { tool, resultId, argumentsHash, text, within }: RecallRequest & { argumentsHash?: string },
): RecallResponse | undefined {
  function findNewest(condition: SQL | undefined, limit: number): RecallResponse[] {
    return db
      .select({ result: cachedResults.result })
      .from(cachedResults)
      .where(and(eq(cachedResults.user, user), eq(cachedResults.tool, tool), condition))
      .orderBy(desc(sql`rowid`))
      .limit(limit)
      .all()
      .map(({ result }) => result);
  }

  function findUnique(condition: SQL | undefined): RecallResponse | undefined {
    const [match, otherMatch] = condition ? findNewest(condition, 2) : [];

    return otherMatch ? undefined : match;
  }

  if (resultId) return findUnique(eq(cachedResults.id, resultId));

  const sameText = text === undefined ? undefined : eq(cachedResults.textHash, sha256(text));
  if (!argumentsHash) return findUnique(sameText);

  const sameArguments = eq(cachedResults.argumentsHash, argumentsHash);
  if (within !== undefined)
    return findNewest(and(sameArguments, gte(cachedResults.at, Date.now() - within)), 1)[0];

  // A host may rewrite the text. The arguments then suffice, if they match exactly one call.
  return (sameText && findNewest(and(sameArguments, sameText), 1)[0]) ?? findUnique(sameArguments);
}
