import type { Db } from "@oriel/core";
import { eq } from "drizzle-orm";
import { issuedFiles, type IssuedFile } from "./schema.ts";

export function insertIssuedFile(db: Db, file: IssuedFile): void {
  db.insert(issuedFiles).values(file).run();
}

/** Returns the file of the payment run or export `id`. */
export function getIssuedFile(db: Db, id: string): IssuedFile {
  const file = db.select().from(issuedFiles).where(eq(issuedFiles.id, id)).get();
  if (!file) throw new Error(`ID ${id} was issued, but no file has it.`);

  return file;
}
