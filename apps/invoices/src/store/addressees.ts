import type { Db } from "@oriel/core";
import { eq } from "drizzle-orm";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { addressees } from "./schema.ts";

const statements = prepareOnce((db) => {
  const params = createPlaceholders("key");

  return {
    add: db.insert(addressees).values(params).onConflictDoNothing().prepare(),
    find: db.select().from(addressees).where(eq(addressees.key, params.key)).prepare(),
    first: db.select().from(addressees).prepare(),
  };
});

export function recordAddressees(db: Db, keys: string[]): void {
  for (const key of keys) statements(db).add.run({ key });
}

/** Whether at least one addressee is recorded and none of them is in `keys`. */
export function isUnknownAddressee(db: Db, keys: string[]): boolean {
  const { find, first } = statements(db);
  return first.get() !== undefined && !keys.some((key) => find.get({ key }));
}
