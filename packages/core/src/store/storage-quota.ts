import { eq, sql, sum } from "drizzle-orm";
import { OrielError } from "../lib/errors.ts";
import { transaction, type Db } from "./db.ts";
import { releaseReserveIfDiskFull } from "./disk-reserve.ts";
import { charges } from "./schema.ts";

/** Adds `entry.bytes` to the user's storage. Throws, and adds nothing, if the total would exceed `limit`. */
export function chargeQuota(db: Db, entry: typeof charges.$inferInsert, limit: number | undefined): void {
  transaction(db, () => {
    if (limit !== undefined && entry.bytes > 0) assertWithinQuota(db, entry, limit);
    if (entry.bytes < 0) releaseReserveIfDiskFull(db.$client);

    db.insert(charges)
      .values(entry)
      .onConflictDoUpdate({
        target: [charges.id, charges.user],
        set: { bytes: sql`${charges.bytes} + ${entry.bytes}` },
      })
      .run();
  });
}

function assertWithinQuota(db: Db, { user, bytes }: typeof charges.$inferInsert, limit: number): void {
  const total = db
    .select({ bytes: sum(charges.bytes) })
    .from(charges)
    .where(eq(charges.user, user))
    .get();

  const usedBytes = Number(total?.bytes ?? 0);
  if (usedBytes + bytes <= limit) return;

  const [usedMb, neededMb, limitMb] = [usedBytes, bytes, limit].map((size) =>
    (size / 1e6).toLocaleString("en", { maximumFractionDigits: 1 }),
  );

  throw new OrielError(
    "too_large",
    `This needs ${neededMb} MB, and you use ${usedMb} MB of your limit of ${limitMb} MB. ` +
      "Delete what you no longer need, or ask for a higher --storage-limit.",
  );
}
