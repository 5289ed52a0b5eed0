import { transaction, type Db } from "@oriel/core";
import { prepareOnce } from "./prepared.ts";
import { policyFiles } from "./schema.ts";

const selectPolicyFile = prepareOnce((db) => db.select().from(policyFiles).prepare());

export function getLastPolicyFile(db: Db): string | undefined {
  return selectPolicyFile(db).get()?.path;
}

export function savePolicyFile(db: Db, path: string): void {
  transaction(db, () => {
    db.delete(policyFiles).run();
    db.insert(policyFiles).values({ path }).run();
  });
}
