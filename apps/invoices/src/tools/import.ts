import { appTool, gatedTool, listFiles, pageInput, SavedFile, takePage, tool } from "@oriel/core";
import * as z from "zod";
import { dismissFile, getDismissalSummary } from "../import/dismiss.ts";
import { IMPORT_EXTENSIONS } from "../import/extensions.ts";
import { OriginalPage, getOriginalPage, saveOriginal } from "../import/original-page.ts";
import { ImportRequest, runImport } from "../import/run-import.ts";
import {
  ImportResult,
  createImportResult,
  FileErrorPage,
  getFileErrorPage,
  toWaitingFileResult,
  WaitingFilePage,
  getWaitingFilePage,
} from "../presenters/import-result.ts";
import {
  formatImportResult,
  formatOriginalPage,
  formatFileErrorPage,
  formatWaitingFilePage,
} from "../presenters/import-text.ts";
import { APP_CALLER } from "../presenters/invoice-text.ts";
import { formatSavedFile } from "../presenters/saved-file-text.ts";
import { requireBatch } from "../store/batches.ts";
import { listInvoicesWithoutFile } from "../store/invoices.ts";
import { listWaitingFiles, requireWaitingFile, countWaitingFiles } from "../store/waiting-files.ts";

const MAX_MODEL_PAGE_LENGTH = 8_000;
const MAX_VIEW_PAGE_LENGTH = 40_000;
const MAX_ATTACH_CANDIDATES = 50;

const { offset } = pageInput;
const id = z.string().describe("An invoice's id, or a waiting file's");

export const importTools = {
  list_files: listFiles({ extensions: IMPORT_EXTENSIONS }),

  import_invoices: tool({
    description:
      "Import invoices, check them, and show them for approval. `paths` are files or folders on the server: UBL, CII, " +
      "Factur-X, ZUGFeRD, KSeF, Facturae, CSV or XLSX lists, plain PDFs and scans. A plain PDF is kept for you to " +
      "transcribe. A file attached to the chat never reaches the server: transcribe it into `invoices` with no fileId. " +
      "A file that cannot be read is listed with its cause. Importing anything again adds nothing.",
    input: ImportRequest,
    output: ImportResult,
    view: "Invoices",
    destructive: false,
    idempotent: true,
    examples: [{ paths: ["sample-invoices"] }, { paths: ["sample-plain-pdfs"] }],
    record: (result) => result.batchId,
    run: async (request, context) => createImportResult(context, await runImport(context, request, "model")),
    text: formatImportResult,
  }),

  read_original: tool({
    description:
      "Read the text of an invoice's original, or of a file that waits to be entered, a page at a time.",
    input: z.object({ id, offset }),
    output: OriginalPage,
    readOnly: true,
    run: ({ id, offset }, context) => getOriginalPage(context, id, offset, MAX_MODEL_PAGE_LENGTH),
    text: formatOriginalPage,
  }),

  save_original: tool({
    description: "Save a copy of an invoice's original, byte for byte, and give its path.",
    input: z.object({ id }),
    output: SavedFile,
    destructive: false,
    run: ({ id }, context) => saveOriginal(context, id),
    text: formatSavedFile,
  }),

  list_waiting_files: tool({
    description: "List the plain PDFs, scans and lists that are kept but not yet entered as invoices.",
    input: z.object({ offset }),
    output: WaitingFilePage,
    readOnly: true,
    run: ({ offset }, { db }) => getWaitingFilePage(db, offset),
    text: formatWaitingFilePage,
  }),

  list_import_problems: tool({
    description: "List the files of an import that could not be read, each with its cause.",
    input: z.object({ batchId: z.string(), offset }),
    output: FileErrorPage,
    readOnly: true,
    run: ({ batchId, offset }, context) =>
      getFileErrorPage(context.db, requireBatch(context, batchId), offset),
    text: formatFileErrorPage,
  }),

  dismiss_file: gatedTool({
    description:
      "Take a file that is no invoice off the list of files to enter, once a person has confirmed.",
    input: z.object({ fileId: z.string() }),
    summary: ({ fileId }, context) => getDismissalSummary(context, fileId),
    commit: ({ fileId }, context) => dismissFile(context, fileId),
  }),

  add_invoices: appTool({
    description: "Import what was dropped or typed in the view.",
    input: ImportRequest,
    destructive: false,
    idempotent: true,
    async run(request, context) {
      const result = createImportResult(context, await runImport(context, request, "app"));
      return { result, report: `${APP_CALLER} added files or fields.\n${formatImportResult(result)}` };
    },
  }),

  waiting_rows: appTool({
    description: "A page of the files that wait to be entered.",
    input: z.object(pageInput),
    readOnly: true,
    run: (range, { db }) =>
      takePage(listWaitingFiles(db, range).map(toWaitingFileResult), countWaitingFiles(db)),
  }),

  waiting_detail: appTool({
    description:
      "What the form for a waiting file offers: a list's columns, or the invoices that have no original.",
    input: z.object({ fileId: z.string() }),
    readOnly: true,
    run({ fileId }, context) {
      const { question, reason } = requireWaitingFile(context, fileId);
      const withoutFile = listInvoicesWithoutFile(context.db)
        .slice(-MAX_ATTACH_CANDIDATES)
        .map(({ id, fields }) => ({ id, supplierName: fields.supplierName, number: fields.number }));

      return { question, reason, withoutFile };
    },
  }),

  original_text: appTool({
    description: "A page of an original's text.",
    input: z.object({ id, offset }),
    readOnly: true,
    run: ({ id, offset }, context) => getOriginalPage(context, id, offset, MAX_VIEW_PAGE_LENGTH),
  }),
};
