import { takeWithin, type Context, type Db } from "@oriel/core";
import * as z from "zod";
import type { Importer } from "../import/importer.ts";
import { listFileErrors, saveBatch } from "../store/batches.ts";
import type { Batch } from "../store/schema.ts";
import { listWaitingFiles, countWaitingFiles, type WaitingFile } from "../store/waiting-files.ts";
import { MAX_LIST_LENGTH, MAX_LIST_ROWS, Listing, createListing } from "./listing-result.ts";

/** Max serialized length of each file list in an import result. The invoice list gets the remaining length. */
const MAX_PROBLEMS_LENGTH = 2_400;
const MAX_WAITING_LENGTH = 2_400;
const MAX_ATTACHED_LENGTH = 600;
const MAX_WAITING_REASON_LENGTH = 1_400;

const FileErrors = z.array(z.object({ file: z.string(), reason: z.string() }));

const WaitingFileResult = z.object({
  fileId: z.string(),
  file: z.string(),
  needs: z
    .enum(["transcription", "form", "mapping"])
    .describe(
      "transcription: call read_original, then give the fields in import_invoices.invoices with the fileId. " +
        "form: a scan, for the person to type in the view. mapping: answer in import_invoices.mapping.",
    ),
  reason: z.string(),
  asks: z.array(z.string()).optional().describe("The arguments that would answer a list's question"),
});

export const ImportResult = Listing.extend({
  batchId: z.string(),
  imported: z.int().describe("How many invoices are new"),
  repeatedFiles: z.int().describe("Files that had been imported before, and added nothing"),
  repeatedEntries: z
    .int()
    .describe("Rows and transcriptions that had been imported before, and added nothing"),
  attachedCount: z.int(),
  attached: z
    .array(z.object({ file: z.string(), id: z.string() }))
    .describe("The first few files that became the original of an earlier transcription"),
  waitingCount: z.int(),
  waiting: z
    .array(WaitingFileResult)
    .describe("The first few files that are stored, but not yet entered as invoices"),
  problemCount: z.int(),
  problems: FileErrors.describe("The first few files that were not imported"),
});

export const FileErrorPage = z.object({ offset: z.int(), total: z.int(), problems: FileErrors });
export const WaitingFilePage = z.object({
  offset: z.int(),
  total: z.int(),
  waiting: z.array(WaitingFileResult),
});

export type WaitingFileResult = z.infer<typeof WaitingFileResult>;
export type ImportResult = z.infer<typeof ImportResult>;
export type FileErrorPage = z.infer<typeof FileErrorPage>;
export type WaitingFilePage = z.infer<typeof WaitingFilePage>;

export function createImportResult(context: Context, importer: Importer): ImportResult {
  const batch = saveBatch(context, importer.invoiceSeqs, importer.fileErrors);
  const files = {
    attached: takeWithin(importer.attachedFiles, MAX_ATTACHED_LENGTH),
    waiting: takeWithin([...importer.waitingFiles.values()].map(toWaitingFileResult), MAX_WAITING_LENGTH),
    problems: getFileErrorPage(context.db, batch, 0, MAX_PROBLEMS_LENGTH).problems,
  };

  return {
    ...createListing(context, { batch, status: null }, 0, MAX_LIST_LENGTH - JSON.stringify(files).length),
    ...files,
    batchId: batch.id,
    imported: importer.importedCount,
    repeatedFiles: importer.repeatedFileCount,
    repeatedEntries: importer.repeatedEntryCount,
    attachedCount: importer.attachedFiles.length,
    waitingCount: importer.waitingFiles.size,
    problemCount: batch.problemCount,
  };
}

export function getFileErrorPage(
  db: Db,
  batch: Batch,
  offset: number,
  maxLength = MAX_LIST_LENGTH,
): FileErrorPage {
  const problems = takeWithin(listFileErrors(db, batch, { offset, limit: MAX_LIST_ROWS }), maxLength);
  return { offset, total: batch.problemCount, problems };
}

export function getWaitingFilePage(db: Db, offset: number): WaitingFilePage {
  const waiting = takeWithin(
    listWaitingFiles(db, { offset, limit: MAX_LIST_ROWS }).map(toWaitingFileResult),
    MAX_LIST_LENGTH,
  );
  return { offset, total: countWaitingFiles(db), waiting };
}

export function toWaitingFileResult({ id, name, needs, reason, question }: WaitingFile): WaitingFileResult {
  return {
    fileId: id,
    file: name,
    needs,
    reason: reason.slice(0, MAX_WAITING_REASON_LENGTH),
    asks: question?.asks,
  };
}
