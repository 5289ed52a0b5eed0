import { randomBytes } from "node:crypto";
import { and, eq, isNull, or, sql } from "drizzle-orm";
import { OrielError } from "../lib/errors.ts";
import { once } from "../lib/once.ts";
import { quoted } from "../lib/quoted.ts";
import { chargeQuota } from "./storage-quota.ts";
import { transaction, type Db } from "./db.ts";
import { releaseReserveIfDiskFull } from "./disk-reserve.ts";
import { charges, ids } from "./schema.ts";

/** Crockford's base 32, which has no letters that are easy to miscopy. Twenty of them make 100 bits. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH = 20;

/** Matches any ID that `createRandomId` returns. */
export const ID_GLOB = `*_${`[${ALPHABET}]`.repeat(ID_LENGTH)}`;

/** `context.ids`: unguessable IDs with an owner, an optional JSON value and a share of the storage quota. */
export interface Ids {
  /** Issues an ID of the form `prefix_…`. It belongs to the user, or with `team` to all users of this server. */
  issue(prefix: string, options?: { team?: boolean }): string;
  /** Returns `id` if it has `prefix` and the user may use it. Another user's ID gets the same error as an unknown one. */
  require(prefix: string, id: string): string;
  /** The IDs with `prefix` that the user may use, oldest first. */
  list(prefix: string): string[];
  /** Stores `value` as JSON under `id`, for state that needs no table. It counts against the user's quota. */
  save(id: string, value: object): void;
  /** The value saved under `id`, after the check of `require`. Its type is not validated. */
  load<Value>(prefix: string, id: string): Value;
  /** Adds `bytes`, which may be negative, to the user's storage under `id`. Throws if that exceeds the quota. */
  charge(id: string, bytes: number): void;
  /** Deletes `id` and frees its quota. `anyOwner` skips the ownership check, for cleanup. */
  release(id: string, options?: { anyOwner?: boolean }): void;
}

export function createRandomId(prefix: string): string {
  return `${prefix}_${Array.from(randomBytes(ID_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join("")}`;
}

/**
 * Every ID with `prefix` in `db`, without checking ownership. For a user's request, call `context.ids.list`.
 *
 * @example for (const id of listAllIds(db, "note")) ids.release(id, { anyOwner: true });
 */
export function listAllIds(db: Db, prefix: string): string[] {
  return db
    .select({ id: ids.id })
    .from(ids)
    .where(eq(ids.prefix, prefix))
    .all()
    .map(({ id }) => id);
}

export function createIds(db: () => Db, user: string, storageLimit?: number): Ids {
  const isAccessible = or(eq(ids.owner, user), isNull(ids.owner));
  const placeholders = {
    id: sql.placeholder("id"),
    prefix: sql.placeholder("prefix"),
    owner: sql.placeholder("owner"),
  };

  const insert = once(() => db().insert(ids).values(placeholders).prepare());
  const find = once(() =>
    db()
      .select()
      .from(ids)
      .where(and(eq(ids.id, placeholders.id), eq(ids.prefix, placeholders.prefix), isAccessible))
      .prepare(),
  );

  function requireRow(prefix: string, id: string): typeof ids.$inferSelect {
    const row = find().get({ id, prefix });
    if (row) return row;

    throw new OrielError(
      "not_found",
      `ID ${quoted(id, 60)} not found. Expected an ID with prefix "${prefix}_" from an earlier tool call.`,
    );
  }

  return {
    issue(prefix, { team = false } = {}) {
      const id = createRandomId(prefix);
      insert().run({ id, prefix, owner: team ? null : user });

      return id;
    },

    require: (prefix, id) => requireRow(prefix, id).id,

    // The caller chooses `Value`: see `Ids.load`.
    load: <Value>(prefix: string, id: string) => requireRow(prefix, id).value as Value,

    save(id, value) {
      const getJsonSize = (json: unknown): number =>
        json === null ? 0 : Buffer.byteLength(JSON.stringify(json));

      transaction(db(), () => {
        const previousValue = requireRow(id.slice(0, -ID_LENGTH - 1), id).value;

        chargeQuota(db(), { id, user, bytes: getJsonSize(value) - getJsonSize(previousValue) }, storageLimit);
        db().update(ids).set({ value }).where(eq(ids.id, id)).run();
      });
    },

    list(prefix) {
      return db()
        .select({ id: ids.id })
        .from(ids)
        .where(and(eq(ids.prefix, prefix), isAccessible))
        .orderBy(sql`rowid`)
        .all()
        .map(({ id }) => id);
    },

    charge: (id, bytes) => chargeQuota(db(), { id, user, bytes }, storageLimit),

    release(id, { anyOwner = false } = {}) {
      transaction(db(), () => {
        const { changes } = db()
          .delete(ids)
          .where(and(eq(ids.id, id), anyOwner ? undefined : isAccessible))
          .run();

        if (changes === 0) return;

        releaseReserveIfDiskFull(db().$client);
        db().delete(charges).where(eq(charges.id, id)).run();
      });
    },
  };
}
