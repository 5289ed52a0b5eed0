import { setImmediate } from "node:timers/promises";
import { logFault, OrielError, transaction, type Context } from "@oriel/core";
import type { ListMapping } from "../domain/list-mapping.ts";
import type { ParseResult } from "../formats/parse-result.ts";
import { findOriginalSeq, getOriginalEncoding, type OriginalFile } from "../store/originals.ts";
import { findWaitingFile } from "../store/waiting-files.ts";
import { findFiles } from "./find-files.ts";
import {
  createInProgressResult,
  importListRows,
  isLongList,
  mergeMapping,
  type ParsedList,
} from "./import-list.ts";
import type { Importer } from "./importer.ts";
import { loadFile } from "./load-file.ts";
import { withParserProcess, type ParserProcess } from "./parser-process.ts";

/** Files are committed in groups: one fsync each, yielding to the event loop in between. */
const MAX_GROUP_FILES = 100;
const MAX_GROUP_BYTES = 2 * 1024 * 1024;

interface ParseOptions {
  encoding?: string | undefined;
  mapping?: ListMapping | undefined;
}

/** `parseResult` is null for a file that was already stored and so was not parsed. */
type ParsedFile = { path: string } & (
  { original: OriginalFile; parseResult: ParseResult | null; mapping: ListMapping } | { reason: string }
);

/** Imports the files and directories at `paths`. Cancellation keeps the committed files; repeating the call adds the rest. */
export async function importFiles(
  context: Context,
  importer: Importer,
  paths: string[],
  options: ParseOptions,
): Promise<void> {
  const { db, signal, progress } = context;
  const { filePaths, explicitPaths, fileErrors } = await findFiles(context, paths);
  importer.fileErrors.push(...fileErrors);

  /** Stores `file`, or returns it if it is a list that `importListRows` must import in separate transactions. */
  function storeFile(file: ParsedFile): ParsedList | undefined {
    if ("reason" in file) {
      return void importer.fileErrors.push({
        file: explicitPaths.get(file.path) ?? file.path,
        reason: file.reason,
      });
    }

    const { path, original, parseResult, mapping } = file;
    let fileSeq = findOriginalSeq(db, original.sha256);

    if (fileSeq === undefined && parseResult) {
      if (!isLongList(parseResult)) return void importer.addFile(original, parseResult);
      fileSeq = importer.addFile(original, createInProgressResult(mapping));
    }
    if (fileSeq === undefined)
      throw new Error(`${path} was not parsed because it was already stored, but is not in the store.`);

    const list = parseResult && findWaitingFile(db, fileSeq);
    if (list?.state === "waiting" && list.needs === "mapping" && parseResult)
      return { file: list, parseResult, mapping };

    return void importer.addRepeatedFile(fileSeq, explicitPaths.has(path));
  }

  await withParserProcess(context, async (parser) => {
    let startedCount = 0;
    let doneCount = 0;

    function parseNextGroup(): Promise<ParsedFile[]> {
      const group: Promise<ParsedFile>[] = [];
      let bytes = 0;

      for (const path of filePaths.slice(startedCount, startedCount + MAX_GROUP_FILES)) {
        if (bytes >= MAX_GROUP_BYTES) break;
        group.push(loadAndParseFile(context, parser, path, options, (size) => (bytes += size)));
      }

      startedCount += group.length;
      return Promise.all(group);
    }

    // The parser process works on the next group while this one is stored.
    for (let nextGroup = parseNextGroup(); doneCount < filePaths.length;) {
      const group = await nextGroup;
      signal.throwIfAborted();
      nextGroup = parseNextGroup();

      const lists = transaction(db, () => {
        importer.clearCache();
        context.ids.charge("originals", countNewBytes(group));

        return group.flatMap((file) => storeFile(file) ?? []);
      });

      for (const [index, list] of lists.entries()) {
        await importListRows(context, importer, list, (fraction, message) =>
          progress(doneCount + (index + fraction) / lists.length, filePaths.length, message),
        );
      }

      doneCount += group.length;
      progress(doneCount, filePaths.length, `Read ${doneCount} of ${filePaths.length} files`);
      await setImmediate();
    }
  });
}

function countNewBytes(group: ParsedFile[]): number {
  return group.reduce(
    (sum, file) => sum + ("parseResult" in file && file.parseResult ? file.original.bytes.length : 0),
    0,
  );
}

async function loadAndParseFile(
  { db }: Context,
  parser: ParserProcess,
  path: string,
  options: ParseOptions,
  onLoaded: (bytes: number) => void,
): Promise<ParsedFile> {
  try {
    const original = loadFile(path, options.encoding);
    const { name, bytes, sha256 } = original;
    onLoaded(bytes.length);

    const knownSeq = findOriginalSeq(db, sha256);
    const waitingFile = knownSeq === undefined ? undefined : findWaitingFile(db, knownSeq);
    const mappingRequest = waitingFile?.question;
    const mapping = mergeMapping(mappingRequest, options.mapping);
    const shouldResume =
      waitingFile?.state === "waiting" &&
      mappingRequest &&
      (options.mapping ?? mappingRequest.asks.length === 0);
    if (knownSeq !== undefined && !shouldResume) return { path, original, mapping, parseResult: null };

    const encoding =
      knownSeq === undefined ? options.encoding : (getOriginalEncoding(db, knownSeq) ?? undefined);
    const parseResult = await parser.run("read", { name, bytes, mapping, encoding });

    return { path, original, mapping, parseResult };
  } catch (error) {
    if (error instanceof OrielError) return { path, reason: error.message };

    logFault("reading_failed", error);
    return { path, reason: "Reading the file failed unexpectedly. The server's log has the details." };
  }
}
