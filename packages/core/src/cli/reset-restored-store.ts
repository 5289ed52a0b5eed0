import { isNull, sql } from "drizzle-orm";
import { createAuditWriter } from "../store/audit.ts";
import { transaction, type Db } from "../store/db.ts";
import { charges, links, passkeys, tickets } from "../store/schema.ts";

/**
 * Invalidates each credential in a restored store, since any may have been revoked or spent after `backupTime`.
 * Audits the restore as `user`. Returns the number of disabled passkeys.
 */
export function resetRestoredStore(db: Db, user: string, backupTime: string): number {
  return transaction(db, () => {
    db.delete(links).run();
    db.delete(tickets).where(isNull(tickets.spent)).run();
    const disabledPasskeyCount = db
      .update(passkeys)
      .set({ disabledAt: new Date().toISOString() })
      .run().changes;

    // Backups exclude uploads, so nothing else would release their quota.
    db.delete(charges)
      .where(sql`${charges.id} GLOB 'upl_*'`)
      .run();

    const audit = createAuditWriter(() => db, user, "command");
    audit({ action: "store.restored", detail: { backupTime, disabledPasskeyCount } });

    return disabledPasskeyCount;
  });
}
