import { createHash } from "node:crypto";
import type { InvoiceDocument } from "../domain/document.ts";

/** A list row or transcription. `fingerprint` detects a repeated import, as the SHA-256 of a file does. */
export interface FingerprintedDocument {
  document: InvoiceDocument;
  fingerprint: string;
}

/** Identical rows in `documents` get distinct fingerprints, so that both are imported and flagged as duplicates. */
export function addFingerprints(documents: InvoiceDocument[]): FingerprintedDocument[] {
  const occurrenceCounts = new Map<string, number>();

  return documents.map((document) => {
    const fields = JSON.stringify([document.format === "list", document.fields]);
    const occurrence = occurrenceCounts.get(fields) ?? 0;
    occurrenceCounts.set(fields, occurrence + 1);

    return { document, fingerprint: createHash("sha256").update(`${occurrence} ${fields}`).digest("hex") };
  });
}
