import type { Context } from "@oriel/core";
import type { Actor } from "../approval/history.ts";
import { attachOriginal, flagConflictingTranscriptions } from "../approval/late-original.ts";
import { submitInvoice } from "../approval/submit.ts";
import { hasPrintedOriginal } from "../domain/checks/original.ts";
import type { InvoiceDocument } from "../domain/document.ts";
import type { ParseResult } from "../formats/parse-result.ts";
import type { FileError } from "../store/batches.ts";
import { getInvoiceBySeq, listInvoicesWithoutFile } from "../store/invoices.ts";
import {
  findInvoiceByFingerprint,
  getOriginalText,
  insertOriginal,
  listInvoiceSeqsInFile,
  recordFingerprint,
  recordRepeatedInvoice,
  type OriginalFile,
} from "../store/originals.ts";
import type { Invoice } from "../store/schema.ts";
import {
  findWaitingFile,
  insertWaitingFile,
  updateWaitingFile,
  type WaitingFile,
} from "../store/waiting-files.ts";
import { addFingerprints, type FingerprintedDocument } from "./fingerprints.ts";
import { findInvoiceByFields, findInvoiceByText } from "./match-original.ts";

/** Stores the documents of one import and collects its results. Call its methods inside a transaction. */
export class Importer {
  /** The invoices of the batch, both new and previously imported. */
  readonly invoiceSeqs = new Set<number>();
  readonly fileErrors: FileError[] = [];
  readonly waitingFiles = new Map<number, WaitingFile>();
  readonly attachedFiles: { file: string; id: string }[] = [];
  importedCount = 0;
  repeatedFileCount = 0;
  repeatedEntryCount = 0;

  readonly #context: Context;
  readonly #actor: Actor;
  #cachedInvoicesWithoutFile: Invoice[] | undefined;

  constructor(context: Context, actor: Actor) {
    this.#context = context;
    this.#actor = actor;
  }

  /** Loaded lazily: the list grows over time and is needed only when a file is imported. */
  get #invoicesWithoutFile(): Invoice[] {
    return (this.#cachedInvoicesWithoutFile ??= listInvoicesWithoutFile(this.#context.db));
  }

  /** Call at the start of each transaction, because another request may have written since the last one. */
  clearCache(): void {
    this.#cachedInvoicesWithoutFile = undefined;
  }

  addFile(original: OriginalFile, parseResult: ParseResult): number {
    const { documents, text = null, inputRequired } = parseResult;
    const fileSeq = insertOriginal(this.#context.db, { ...original, text });

    if (inputRequired) {
      const { reason, question = null } = inputRequired;
      const needs = question ? "mapping" : text === null ? "form" : "transcription";
      const file = insertWaitingFile(this.#context, {
        fileSeq,
        name: original.name,
        addedBy: this.#context.user,
        needs,
        reason,
        question,
      });

      this.#context.audit({
        action: "file_kept",
        subject: file.id,
        detail: { actor: this.#actor, name: file.name },
      });
      this.waitingFiles.set(fileSeq, file);
      this.attachIfMatching(file);
    } else if (documents[0]?.format === "list") {
      this.addDocuments(addFingerprints(documents), { fileSeq, name: original.name });
      this.reportSkipped(original.name, parseResult);
    } else {
      for (const document of documents) this.#addDocument(document, { fileSeq, name: original.name });
    }

    return fileSeq;
  }

  /** Handles a file that is already stored. A dismissed file is restored only if `isExplicitPath` is true. */
  addRepeatedFile(fileSeq: number, isExplicitPath: boolean): void {
    const { db, audit } = this.#context;
    const seqs = listInvoiceSeqsInFile(db, fileSeq);
    let file = findWaitingFile(db, fileSeq);

    if (file?.state === "dismissed" && isExplicitPath) {
      file = updateWaitingFile(db, file, { state: "waiting" });
      audit({ action: "file_kept", subject: file.id, detail: { actor: this.#actor, name: file.name } });
    }

    this.repeatedFileCount++;
    for (const seq of seqs) this.invoiceSeqs.add(seq);
    if (file?.state === "waiting") this.waitingFiles.set(fileSeq, file);
  }

  /** Adds list rows or transcriptions. A document with a known fingerprint creates no invoice. */
  addDocuments(documents: FingerprintedDocument[], source: SourceFile | null): void {
    const { db } = this.#context;

    for (const { document, fingerprint } of documents) {
      const knownSeq = findInvoiceByFingerprint(db, fingerprint);

      if (knownSeq === undefined) recordFingerprint(db, fingerprint, this.#addDocument(document, source));
      else this.#addRepeatedDocument(knownSeq, source);
    }
  }

  /** Attaches `file` to an invoice without an original, if exactly one matches. */
  attachIfMatching(file: WaitingFile): void {
    if (file.needs === "mapping" || this.#invoicesWithoutFile.length === 0) return;

    const text = getOriginalText(this.#context.db, file.fileSeq);
    const invoice = findInvoiceByText({ name: file.name, text }, this.#invoicesWithoutFile);
    if (!invoice) return;

    this.attachFile(invoice, file);
    this.markEntered(file);
  }

  attachFile(invoice: Invoice, { fileSeq, name }: SourceFile): void {
    attachOriginal(this.#context, getInvoiceBySeq(this.#context.db, invoice.seq), fileSeq, this.#actor);

    this.#cachedInvoicesWithoutFile = this.#cachedInvoicesWithoutFile?.filter(
      ({ seq }) => seq !== invoice.seq,
    );
    this.invoiceSeqs.add(invoice.seq);
    this.attachedFiles.push({ file: name, id: invoice.id });
  }

  reportSkipped(file: string, { skipped = [] }: ParseResult): void {
    this.fileErrors.push(...skipped.map((reason) => ({ file, reason })));
  }

  markEntered(file: WaitingFile): void {
    updateWaitingFile(this.#context.db, file, { state: "entered" });
    this.waitingFiles.delete(file.fileSeq);
  }

  #addDocument(document: InvoiceDocument, source: SourceFile | null): number {
    const transcribedInvoice =
      source &&
      hasPrintedOriginal(document.format) &&
      findInvoiceByFields(document.fields, this.#invoicesWithoutFile);

    if (transcribedInvoice) {
      this.attachFile(transcribedInvoice, source);
      return transcribedInvoice.seq;
    }

    const invoice = submitInvoice(this.#context, document, source, this.#actor);
    this.invoiceSeqs.add(invoice.seq);
    this.importedCount++;

    if (source) flagConflictingTranscriptions(this.#context, invoice, this.#invoicesWithoutFile);

    return invoice.seq;
  }

  #addRepeatedDocument(seq: number, source: SourceFile | null): void {
    const invoiceWithoutFile = source && this.#invoicesWithoutFile.find((invoice) => invoice.seq === seq);
    if (source && invoiceWithoutFile) return this.attachFile(invoiceWithoutFile, source);

    if (source) recordRepeatedInvoice(this.#context.db, source.fileSeq, seq);
    this.invoiceSeqs.add(seq);
    this.repeatedEntryCount++;
  }
}

interface SourceFile {
  fileSeq: number;
  name: string;
  addedBy?: string;
}
