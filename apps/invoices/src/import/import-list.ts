import { setImmediate } from "node:timers/promises";
import { OrielError, quoted, transaction, type Context } from "@oriel/core";
import type { ListMapping, MappingRequest } from "../domain/list-mapping.ts";
import type { ParseResult } from "../formats/parse-result.ts";
import { getOriginal } from "../store/originals.ts";
import { requireWaitingFile, updateWaitingFile, type WaitingFile } from "../store/waiting-files.ts";
import { addFingerprints } from "./fingerprints.ts";
import type { Importer } from "./importer.ts";
import { withParserProcess } from "./parser-process.ts";

/** The import yields to the event loop between transactions. */
const ROWS_PER_TRANSACTION = 250;

export interface ParsedList {
  file: WaitingFile;
  parseResult: ParseResult;
  mapping: ListMapping;
}

/** Parses the waiting list `fileId` again with `requestedMapping`, and imports its rows. */
export async function importListWithMapping(
  context: Context,
  importer: Importer,
  fileId: string,
  requestedMapping: ListMapping,
): Promise<void> {
  const file = requireWaitingFile(context, fileId);
  if (file.needs !== "mapping") {
    throw new OrielError(
      "invalid",
      `mapping.fileId ${quoted(fileId)} is not a list. Pass its fields in invoices, each with that fileId.`,
    );
  }

  const { name, bytes, encoding } = getOriginal(context.db, file.fileSeq);
  const mapping = mergeMapping(file.question, requestedMapping);
  const parseResult = await withParserProcess(context, (parser) =>
    parser.run("read", { name, bytes, mapping, encoding: encoding ?? undefined }),
  );

  await importListRows(context, importer, { file, parseResult, mapping }, (fraction, message) =>
    context.progress(fraction, 1, message),
  );
}

/** Merges `mapping` into the stored one, unless the import has started: a different mapping would import the rows twice. */
export function mergeMapping(
  mappingRequest: MappingRequest | null | undefined,
  mapping: ListMapping = {},
): ListMapping {
  if (mappingRequest?.asks.length === 0) return mappingRequest.given;

  const previous = mappingRequest?.given ?? {};
  const isSameSheet = (mapping.sheet ?? previous.sheet) === previous.sheet;

  return { ...previous, ...mapping, columns: { ...(isSameSheet && previous.columns), ...mapping.columns } };
}

export function isLongList({ documents }: ParseResult): boolean {
  return documents.length > ROWS_PER_TRANSACTION && documents[0]?.format === "list";
}

/** Marks a list as waiting while its rows are imported, so that it stays visible after a crash or cancellation. */
export function createInProgressResult(
  mapping: ListMapping,
): Required<Pick<ParseResult, "documents" | "inputRequired">> {
  const reason = "Its import is under way, or was interrupted. Importing it again adds the remaining rows.";
  return {
    documents: [],
    inputRequired: { reason, question: { asks: [], given: mapping, columns: [], matched: {}, sheets: [] } },
  };
}

/** Imports the rows of a waiting list, or stores its new mapping request. */
export async function importListRows(
  context: Context,
  importer: Importer,
  { file, parseResult, mapping }: ParsedList,
  onProgress: (fraction: number, message: string) => void,
): Promise<void> {
  const { db, signal } = context;

  transaction(db, () => {
    const { question, state } = requireWaitingFile(context, file.id);
    const hasStarted = question?.asks.length === 0;

    if (hasStarted && JSON.stringify(question.given) !== JSON.stringify(mapping)) {
      throw new OrielError(
        "conflict",
        "Someone else has just answered for this list. Import it again to see its invoices.",
      );
    }
    if (state === "entered") return;

    const inputRequired = parseResult.inputRequired ?? createInProgressResult(mapping).inputRequired;
    importer.waitingFiles.set(
      file.fileSeq,
      updateWaitingFile(db, file, { ...inputRequired, state: "waiting" }),
    );
  });
  if (parseResult.inputRequired) return;

  const documents = addFingerprints(parseResult.documents);

  for (let offset = 0; offset < documents.length; offset += ROWS_PER_TRANSACTION) {
    if (offset > 0) onProgress(offset / documents.length, `Entered ${offset} of ${documents.length} rows`);
    await setImmediate();
    signal.throwIfAborted();

    transaction(db, () => {
      importer.clearCache();
      importer.addDocuments(documents.slice(offset, offset + ROWS_PER_TRANSACTION), file);
    });
  }

  transaction(db, () => importer.markEntered(file));
  importer.reportSkipped(file.name, parseResult);
}
