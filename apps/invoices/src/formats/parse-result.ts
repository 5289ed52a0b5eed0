import type { InvoiceDocument } from "../domain/document.ts";
import type { ListMapping, MappingRequest } from "../domain/list-mapping.ts";

export interface InputFile {
  name: string;
  bytes: Buffer;
  encoding?: string | undefined;
  mapping?: ListMapping | undefined;
}

export interface ParseResult {
  documents: InvoiceDocument[];
  /** The page text of a PDF. */
  text?: string | null;
  /** Set if the file yields no invoices without a transcription or a mapping. */
  inputRequired?: { reason: string; question?: MappingRequest };
  /** One message for each part of the file that was not parsed. */
  skipped?: string[];
}
