import { createHash } from "node:crypto";
import { transaction, type Context, type Db } from "@oriel/core";
import { and, eq, gte } from "drizzle-orm";
import type { PageRange } from "./page-range.ts";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { batches, batchFileErrors, batchInvoices, type Batch } from "./schema.ts";

const BATCH_PREFIX = "batch";

/** A file that was not imported, with the reason. */
export interface FileError {
  file: string;
  reason: string;
}

type Store = Pick<Context, "db" | "ids">;

const statements = prepareOnce((db) => ({
  addInvoice: db.insert(batchInvoices).values(createPlaceholders("batchSeq", "invoiceSeq")).prepare(),
  addFileError: db
    .insert(batchFileErrors)
    .values(createPlaceholders("batchSeq", "position", "file", "reason"))
    .prepare(),
}));

/** Returns the batch with exactly these invoices and `fileErrors`, creating it if necessary. */
export function saveBatch({ db, ids }: Store, seqs: Set<number>, fileErrors: FileError[]): Batch {
  const invoiceSeqs = [...seqs].sort((a, b) => a - b);
  const fingerprint = createHash("sha256")
    .update(JSON.stringify([invoiceSeqs, fileErrors]))
    .digest("hex");

  return transaction(db, () => {
    const existing = db.select().from(batches).where(eq(batches.fingerprint, fingerprint)).get();
    if (existing) return existing;

    const id = ids.issue(BATCH_PREFIX, { team: true });
    const batch = db
      .insert(batches)
      .values({ id, fingerprint, problemCount: fileErrors.length })
      .returning()
      .get();

    const { addInvoice, addFileError } = statements(db);
    for (const invoiceSeq of invoiceSeqs) addInvoice.run({ batchSeq: batch.seq, invoiceSeq });
    fileErrors.forEach((fileError, position) =>
      addFileError.run({ batchSeq: batch.seq, position, ...fileError }),
    );

    return batch;
  });
}

export function requireBatch({ db, ids }: Store, id: string): Batch {
  const batch = db
    .select()
    .from(batches)
    .where(eq(batches.id, ids.require(BATCH_PREFIX, id)))
    .get();
  if (!batch) throw new Error(`ID ${id} was issued, but no batch has it.`);

  return batch;
}

export function listFileErrors(db: Db, batch: Batch, range: PageRange): FileError[] {
  return db
    .select({ file: batchFileErrors.file, reason: batchFileErrors.reason })
    .from(batchFileErrors)
    .where(and(eq(batchFileErrors.batchSeq, batch.seq), gte(batchFileErrors.position, range.offset)))
    .orderBy(batchFileErrors.position)
    .limit(range.limit)
    .all();
}
