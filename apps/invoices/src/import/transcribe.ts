import { OrielError, quoted, transaction, type Context } from "@oriel/core";
import * as z from "zod";
import type { InvoiceDocument } from "../domain/document.ts";
import { FieldInput, parseFieldInput } from "../formats/field-input.ts";
import { requireInvoice } from "../store/invoices.ts";
import { listWaitingFiles, requireWaitingFile, type WaitingFile } from "../store/waiting-files.ts";
import { addFingerprints } from "./fingerprints.ts";
import type { Importer } from "./importer.ts";

export const Transcription = FieldInput.extend({
  fileId: z
    .string()
    .nullish()
    .describe("The waiting file that this was read from. None for a file in the chat"),
});

export type Transcription = z.infer<typeof Transcription>;

/** Imports transcribed fields. An invalid item becomes a file error, or throws if `format` is "form". */
export function importTranscriptions(
  context: Context,
  importer: Importer,
  transcriptions: Transcription[],
  format: "transcription" | "form",
): void {
  const valid: { document: InvoiceDocument; file: WaitingFile | null }[] = [];

  for (const [index, { fileId, ...input }] of transcriptions.entries()) {
    try {
      valid.push({
        document: parseFieldInput(format, input),
        file: fileId ? requirePdfOrScan(context, fileId) : null,
      });
    } catch (error) {
      if (!(error instanceof OrielError) || format === "form") throw error;
      importer.fileErrors.push({ file: `invoices[${index}]`, reason: error.message });
    }
  }

  transaction(context.db, () => {
    importer.clearCache();

    for (const { document, file } of valid) {
      importer.addDocuments(addFingerprints([document]), file);
      if (file) importer.markEntered(file);
    }

    // The file that the model transcribed from the chat may already be stored as a waiting file.
    if (valid.every(({ file }) => file)) return;

    importer.clearCache();
    for (const file of listWaitingFiles(context.db)) importer.attachIfMatching(file);
  });
}

/** Attaches the waiting file `fileId` to `invoiceId`, for files that cannot be matched automatically. */
export function attachWaitingFile(
  context: Context,
  importer: Importer,
  fileId: string,
  invoiceId: string,
): void {
  transaction(context.db, () => {
    const file = requirePdfOrScan(context, fileId);
    const invoice = requireInvoice(context, invoiceId);

    if (invoice.fileSeq === file.fileSeq) return importer.addRepeatedFile(file.fileSeq, false);
    if (invoice.fileSeq !== null) {
      throw new OrielError(
        "conflict",
        "This invoice has its original already, and an original is never replaced.",
      );
    }

    importer.attachFile(invoice, file);
    importer.markEntered(file);
  });
}

function requirePdfOrScan(context: Context, fileId: string): WaitingFile {
  const file = requireWaitingFile(context, fileId);
  if (file.needs !== "mapping") return file;

  throw new OrielError("invalid", `fileId ${quoted(fileId)} is a list. Pass it as mapping.fileId instead.`);
}
