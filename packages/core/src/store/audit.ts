import { eq, gt, sql } from "drizzle-orm";
import { once } from "../lib/once.ts";
import type { Db } from "./db.ts";
import { audit } from "./schema.ts";

/** A row of the audit trail. `seq` increases with each entry, and `at` is an ISO timestamp. */
export type AuditEntry = typeof audit.$inferSelect;

export interface AuditEvent {
  action: string;
  /** The ID of the record that changed. */
  subject?: string;
  detail?: object;
}

/** Returns a function that appends an event to the audit trail, with `user` and `channel`. */
export function createAuditWriter(
  db: () => Db,
  user: string,
  channel: AuditEntry["channel"],
): (event: AuditEvent) => void {
  const insert = once(() =>
    db()
      .insert(audit)
      .values({
        user,
        channel,
        at: sql.placeholder("at"),
        action: sql.placeholder("action"),
        subject: sql.placeholder("subject"),
        detail: sql.placeholder("detail"),
      })
      .prepare(),
  );

  return ({ action, subject = null, detail = null }) => {
    insert().run({ at: new Date().toISOString(), action, subject, detail });
  };
}

/**
 * The audit entries of `subject` in `db`, oldest first.
 *
 * @example auditTrail(db, invoice.id).map((entry) => `${entry.user}: ${entry.action}`)
 */
export function auditTrail(db: Db, subject: string): AuditEntry[] {
  return db.select().from(audit).where(eq(audit.subject, subject)).orderBy(audit.seq).all();
}

/**
 * Up to `limit` audit entries whose `seq` is above `after`, oldest first. Includes the gate's entries, which hold
 * each confirmed summary.
 *
 * @example auditEntries(db, { after: lastSeen.seq, limit: 1000 })
 */
export function auditEntries(db: Db, { after = 0, limit }: { after?: number; limit: number }): AuditEntry[] {
  return db.select().from(audit).where(gt(audit.seq, after)).orderBy(audit.seq).limit(limit).all();
}
