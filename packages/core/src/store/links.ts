import { randomBytes } from "node:crypto";
import { and, eq, gt, lt } from "drizzle-orm";
import { sha256 } from "../lib/hash.ts";
import type { Db } from "./db.ts";
import { links, type LinkTarget } from "./schema.ts";

export type Link<Kind extends LinkTarget["kind"]> = Extract<LinkTarget, { kind: Kind }> & { user: string };

export function createSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** Creates a link to a page for `user`, valid for `ttlMinutes`. Returns its path. Only a hash of `secret` is stored. */
export function createLink(
  db: Db,
  { user, ...target }: LinkTarget & { user: string },
  ttlMinutes: number,
  secret = createSecret(),
): string {
  db.insert(links)
    .values({ hash: sha256(secret), user, target, expiresAt: Date.now() + ttlMinutes * 60_000 })
    .run();

  return `/${target.kind}/${secret}`;
}

export function deleteExpiredLinks(db: Db): void {
  db.delete(links).where(lt(links.expiresAt, Date.now())).run();
}

export function findLink<Kind extends LinkTarget["kind"]>(
  db: Db,
  kind: Kind,
  secret: string,
): Link<Kind> | undefined {
  const row = db
    .select()
    .from(links)
    .where(and(eq(links.hash, sha256(secret)), gt(links.expiresAt, Date.now())))
    .get();

  // TypeScript does not narrow a union by a comparison with a type parameter.
  return row?.target.kind === kind ? ({ ...row.target, user: row.user } as Link<Kind>) : undefined;
}

/** Returns whether the link existed. */
export function deleteLink(db: Db, secret: string): boolean {
  const { changes } = db
    .delete(links)
    .where(eq(links.hash, sha256(secret)))
    .run();

  return changes > 0;
}
