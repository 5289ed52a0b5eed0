import { OrielError, quoted } from "@oriel/core/worker";
import yauzl from "yauzl";
import { MAX_FILES, MAX_UNZIPPED_BYTES } from "../limits.ts";
import { ACCEPTED_EXTENSIONS } from "./extensions.ts";
import { assertFileSize, formatMegabytes, getExtension, readBytes, type FileEntry } from "./file-entry.ts";

/** macOS resource forks and other hidden files. */
const HIDDEN_FILE = /(^|\/)(__MACOSX\/|\.[^./])/;

function toArchiveError(cause: unknown): OrielError {
  if (cause instanceof OrielError) return cause;

  const reason = quoted(cause instanceof Error ? cause.message : String(cause), 100);
  return new OrielError("invalid", `The archive is damaged or incomplete: ${reason}.`, { cause });
}

async function* readChunks(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted()) throw new OrielError("invalid", "The archive has a password. Unpack it first.");

  try {
    yield* await zip.openReadStreamPromise(entry);
  } catch (error) {
    throw toArchiveError(error);
  }
}

async function listEntries(bytes: Buffer): Promise<FileEntry[] | "workbook"> {
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  const entries: FileEntry[] = [];
  let unzippedBytes = 0;

  for await (const entry of zip.eachEntry()) {
    const { generalPurposeBitFlag, fileNameRaw, extraFields, uncompressedSize: size } = entry;
    const name = yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);

    if (name === "[Content_Types].xml") return "workbook";
    if (HIDDEN_FILE.test(name) || !ACCEPTED_EXTENSIONS.includes(getExtension(name))) continue;

    // yauzl rejects an entry that exceeds its declared size, so `size` can be trusted.
    if ((unzippedBytes += size) > MAX_UNZIPPED_BYTES || entries.length === MAX_FILES) {
      const limit = `${formatMegabytes(MAX_UNZIPPED_BYTES)} in ${MAX_FILES} files`;
      throw new OrielError("too_large", `The archive unpacks to more than the limit of ${limit}.`);
    }

    entries.push({ name, size, chunks: () => readChunks(zip, entry) });
  }

  return entries;
}

/** Lists the readable files of a ZIP or KMZ `archive`, in memory. An XLSX workbook is returned unchanged. */
export async function unpackArchive(archive: FileEntry): Promise<FileEntry[]> {
  assertFileSize(archive);

  const entries = await listEntries(await readBytes(archive)).catch((error: unknown) => {
    throw toArchiveError(error);
  });

  if (entries === "workbook") return [archive];

  // A KMZ's main file is always doc.kml, so it takes the name of the archive.
  return entries.map((entry) => ({
    ...entry,
    name:
      entry.name === "doc.kml"
        ? `${archive.name.replace(/\.\w+$/, "")}.kml`
        : `${archive.name}/${entry.name}`,
  }));
}
