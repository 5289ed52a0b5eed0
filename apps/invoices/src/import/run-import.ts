import { OrielError, type Context } from "@oriel/core";
import * as z from "zod";
import type { Actor } from "../approval/history.ts";
import { MAX_FILES, MAX_PATH_LENGTH, MAX_TRANSCRIPTIONS } from "../domain/limits.ts";
import { ListMapping } from "../domain/list-mapping.ts";
import { importFiles } from "./import-files.ts";
import { importListWithMapping } from "./import-list.ts";
import { Importer } from "./importer.ts";
import { attachWaitingFile, importTranscriptions, Transcription } from "./transcribe.ts";

export const ImportRequest = z.object({
  paths: z.array(z.string().max(MAX_PATH_LENGTH)).max(MAX_FILES).optional().describe("Files or directories"),
  invoices: z
    .array(Transcription)
    .max(MAX_TRANSCRIPTIONS)
    .optional()
    .describe(
      "Fields that you transcribed, exactly as printed. Leave out what is not stated; never compute or guess",
    ),
  mapping: ListMapping.extend({
    fileId: z.string().optional().describe("A waiting list. Without it, the lists in paths"),
  })
    .optional()
    .describe(
      "Resolves the ambiguities of a CSV or XLSX list. Ask the person if the content does not settle them",
    ),
  attach: z
    .object({ fileId: z.string(), id: z.string().describe("The invoice") })
    .optional()
    .describe("Makes a waiting file the original of an invoice that was transcribed without one"),
  encoding: z.string().max(40).optional().describe("Only for files that were rejected for their encoding"),
});

/** Imports the files, list mapping, attachment and transcriptions in `request`, in that order. */
export async function runImport(
  context: Context,
  request: z.infer<typeof ImportRequest>,
  actor: Actor,
): Promise<Importer> {
  const { paths = [], invoices = [], attach, encoding } = request;
  const { fileId, ...mapping } = request.mapping ?? {};

  if (paths.length + invoices.length === 0 && !fileId && !attach) {
    throw new OrielError(
      "invalid",
      "There is nothing to import. Give `paths`, or `invoices` that you transcribed.",
    );
  }

  const importer = new Importer(context, actor);

  if (paths.length > 0)
    await importFiles(context, importer, paths, { encoding, mapping: fileId ? undefined : request.mapping });
  if (fileId) await importListWithMapping(context, importer, fileId, mapping);
  if (attach) attachWaitingFile(context, importer, attach.fileId, attach.id);
  if (invoices.length > 0)
    importTranscriptions(context, importer, invoices, actor === "app" ? "form" : "transcription");

  return importer;
}
