import { quoted } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import { formatListing, joinLines, UNTRUSTED_TEXT_NOTICE } from "./listing-text.ts";
import type { OriginalPage } from "../import/original-page.ts";
import type { ImportResult, FileErrorPage, WaitingFileResult, WaitingFilePage } from "./import-result.ts";

const NEXT_STEPS: Record<WaitingFileResult["needs"], string> = {
  transcription:
    "For a transcription, call read_original with the file's id, then import_invoices with `invoices`, each with its `fileId`.",
  form: "A form is for the person to fill in, in the view. If you can see the scan in the chat, transcribe it with its `fileId`.",
  mapping:
    "For a mapping, call import_invoices with `mapping`, holding the `fileId` and the answers. Ask the person rather than guess.",
};

export function formatImportResult(result: ImportResult): string {
  const { imported, repeatedFiles, repeatedEntries, attachedCount, waitingCount, problemCount } = result;
  const attached = result.attached.map(({ file, id }) => `${quoted(file)} to ${id}`).join(", ");

  return joinLines([
    `Imported ${counted(imported, "new invoice")}.`,
    repeatedFiles > 0 &&
      `${counted(repeatedFiles, "file")} had been imported before and added nothing; the batch shows those invoices as they stand now.`,
    repeatedEntries > 0 &&
      `${counted(repeatedEntries, "invoice")} with the same fields had been imported before.`,
    attachedCount > 0 &&
      `Attached ${counted(attachedCount, "file")} to invoices that were transcribed earlier: ${attached}.`,
    waitingCount > 0 && formatWaitingFiles(result.waiting, waitingCount),
    result.waiting.length < waitingCount && "For the rest, call list_waiting_files.",
    problemCount > 0 && formatFileErrors({ offset: 0, total: problemCount, problems: result.problems }),
    result.matching > 0 ? formatListing(result) : `The batch is ${result.batchId}. ${UNTRUSTED_TEXT_NOTICE}`,
  ]);
}

export function formatFileErrorPage(page: FileErrorPage): string {
  return page.total === 0
    ? "Every file of this batch was read."
    : `${formatFileErrors(page)}\n${UNTRUSTED_TEXT_NOTICE}`;
}

export function formatWaitingFilePage({ offset, total, waiting }: WaitingFilePage): string {
  if (total === 0) return "No file is waiting to be entered.";

  const nextOffset = offset + waiting.length;
  return joinLines([
    formatWaitingFiles(waiting, total),
    nextOffset < total && `For the rest, call list_waiting_files with offset ${nextOffset}.`,
    UNTRUSTED_TEXT_NOTICE,
  ]);
}

export function formatOriginalPage({ id, name, offset, total, lines }: OriginalPage): string {
  if (name === null) return "This invoice was transcribed without a file. Importing its PDF attaches it.";
  if (total === 0)
    return `${quoted(name)} is a scan, with no text to read. A person can open it in the view.`;
  if (lines.length === 0) return `The text of ${quoted(name)} has only ${counted(total, "line")}.`;

  const nextOffset = offset + lines.length;
  return joinLines([
    `Lines ${offset + 1} to ${nextOffset} of ${total} of ${quoted(name)}. ${UNTRUSTED_TEXT_NOTICE}`,
    ...lines.map((line) => quoted(line, line.length)),
    nextOffset < total
      ? `For more, call read_original with the id ${id} and offset ${nextOffset}.`
      : "That is the end of the text.",
  ]);
}

function formatWaitingFiles(waiting: WaitingFileResult[], total: number): string {
  return joinLines([
    `Kept ${counted(total, "file")} to be entered:`,
    ...waiting.map(
      ({ fileId, file, needs, reason, asks }) =>
        `- ${fileId}: ${quoted(file, 300)} needs a ${needs}${asks?.length ? ` (${asks.join(", ")})` : ""}. ${reason}`,
    ),
    ...new Set(waiting.map(({ needs }) => NEXT_STEPS[needs])),
  ]);
}

function formatFileErrors({ offset, total, problems }: FileErrorPage): string {
  const nextOffset = offset + problems.length;

  return joinLines([
    `${counted(total, "file")} could not be imported:`,
    ...problems.map(({ file, reason }) => `- ${quoted(file, 400)}: ${reason}`),
    nextOffset < total && `For the rest, call list_import_problems with offset ${nextOffset}.`,
  ]);
}
