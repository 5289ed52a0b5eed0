import type { Db } from "@oriel/core";
import { eq } from "drizzle-orm";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { files, fingerprints, invoices, repeatedInvoices } from "./schema.ts";

export type OriginalFile = Omit<typeof files.$inferSelect, "seq">;

const statements = prepareOnce((db) => {
  const file = createPlaceholders("name", "sha256", "encoding", "text", "bytes");
  const { fileSeq, invoiceSeq, fingerprint } = createPlaceholders("fileSeq", "invoiceSeq", "fingerprint");

  return {
    insert: db.insert(files).values(file).prepare(),
    find: db.select({ seq: files.seq }).from(files).where(eq(files.sha256, file.sha256)).prepare(),
    metadata: db
      .select({ name: files.name, encoding: files.encoding })
      .from(files)
      .where(eq(files.seq, fileSeq))
      .prepare(),
    text: db.select({ text: files.text }).from(files).where(eq(files.seq, fileSeq)).prepare(),
    invoices: db
      .select({ seq: invoices.seq })
      .from(invoices)
      .where(eq(invoices.fileSeq, fileSeq))
      .unionAll(
        db
          .select({ seq: repeatedInvoices.invoiceSeq })
          .from(repeatedInvoices)
          .where(eq(repeatedInvoices.fileSeq, fileSeq)),
      )
      .prepare(),
    addRepeat: db.insert(repeatedInvoices).values({ fileSeq, invoiceSeq }).onConflictDoNothing().prepare(),
    addFingerprint: db.insert(fingerprints).values({ fingerprint, invoiceSeq }).prepare(),
    findFingerprint: db
      .select()
      .from(fingerprints)
      .where(eq(fingerprints.fingerprint, fingerprint))
      .prepare(),
  };
});

export function insertOriginal(db: Db, original: OriginalFile): number {
  return Number(statements(db).insert.run(original).lastInsertRowid);
}

export function findOriginalSeq(db: Db, sha256: string): number | undefined {
  return statements(db).find.get({ sha256 })?.seq;
}

export function getOriginal(db: Db, seq: number): OriginalFile {
  const original = db.select().from(files).where(eq(files.seq, seq)).get();
  if (!original) throw new Error(`No file has seq ${seq}.`);

  return original;
}

export function listInvoiceSeqsInFile(db: Db, fileSeq: number): number[] {
  return statements(db)
    .invoices.all({ fileSeq })
    .map(({ seq }) => seq);
}

export function recordRepeatedInvoice(db: Db, fileSeq: number, invoiceSeq: number): void {
  statements(db).addRepeat.run({ fileSeq, invoiceSeq });
}

/** Returns the `seq` of the invoice that was imported from a list row or transcription with `fingerprint`. */
export function findInvoiceByFingerprint(db: Db, fingerprint: string): number | undefined {
  return statements(db).findFingerprint.get({ fingerprint })?.invoiceSeq;
}

export function recordFingerprint(db: Db, fingerprint: string, invoiceSeq: number): void {
  statements(db).addFingerprint.run({ fingerprint, invoiceSeq });
}

export function getOriginalName(db: Db, fileSeq: number | null): string | null {
  return statements(db).metadata.get({ fileSeq })?.name ?? null;
}

/** Returns the page text of a PDF. Null for a scan, another file type or a null `fileSeq`. */
export function getOriginalText(db: Db, fileSeq: number | null): string | null {
  return statements(db).text.get({ fileSeq })?.text ?? null;
}

export function getOriginalEncoding(db: Db, fileSeq: number): string | null {
  return statements(db).metadata.get({ fileSeq })?.encoding ?? null;
}
