import type { BuiltInTool, DownloadChunk, SavedFile, UploadChunk, UploadResponse } from "@oriel/core";
import { fromBase64, toBase64 } from "./base64.ts";
import { messageOf } from "./errors.ts";

/** In base64 this is a third of the request size limit, which leaves a margin for hosts with a lower one. */
const CHUNK_BYTES = 1024 * 1024;

export interface BuiltInCalls extends Partial<Record<BuiltInTool, unknown>> {
  oriel_upload: (chunk: UploadChunk, options: { signal: AbortSignal }) => Promise<UploadResponse>;
  oriel_download: (request: { fileId: string; name: string; offset: number }) => Promise<DownloadChunk>;
}

/** Uploaded files. Tools accept the directory `folder` and the file `paths` like any other allowed path. */
export interface Upload {
  folder: string;
  paths: string[];
}

/** Uploads `files` sequentially. A failed file adds a message to `errors` and does not stop the others. */
export async function uploadFiles(
  call: BuiltInCalls,
  files: File[],
  { signal, onBytes }: { signal: AbortSignal; onBytes: (count: number) => void },
): Promise<{ upload?: Upload; errors: string[] }> {
  const paths: string[] = [];
  const errors: string[] = [];
  const usedNames = new Set<string>();
  let uploadId: string | undefined;

  for (const file of files) {
    const name = reserveUniqueName(file.name, usedNames);

    try {
      for (let offset = 0; offset === 0 || offset < file.size; offset += CHUNK_BYTES) {
        const bytes = new Uint8Array(await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer());
        const chunk = { uploadId, name, size: file.size, offset, data: toBase64(bytes) };
        const receipt = await call.oriel_upload(chunk, { signal });

        uploadId = receipt.uploadId;
        onBytes(bytes.length);
        if (offset + CHUNK_BYTES >= file.size) paths.push(receipt.path);
      }
    } catch (error) {
      if (signal.aborted) return { errors: [] };

      const message = messageOf(error);
      errors.push(message.includes(name) ? message : `${name}: ${message}`);
    }
  }

  return { upload: uploadId && paths.length > 0 ? { folder: uploadId, paths } : undefined, errors };
}

/** Files from different directories can share a name, and some file systems are case-insensitive. */
function reserveUniqueName(requestedName: string, usedNames: Set<string>): string {
  let name = requestedName;
  for (let suffix = 2; usedNames.has(name.toLowerCase()); suffix++)
    name = requestedName.replace(/(\.[^.]*)?$/, ` (${suffix})$1`);

  usedNames.add(name.toLowerCase());
  return name;
}

/** Returns the dropped files, and those inside dropped directories. Call it during the drop event: `items` is cleared afterwards. */
export async function getDroppedFiles({
  items,
}: DataTransfer): Promise<{ topLevelFiles: File[]; nestedFiles: File[] }> {
  const droppedItems = Array.from(items, (item) => ({
    file: item.getAsFile(),
    entry: item.webkitGetAsEntry(),
  }));
  const topLevelFiles = droppedItems.flatMap(({ file, entry }) =>
    file && !entry?.isDirectory ? [file] : [],
  );
  const filesByDirectory = await Promise.all(
    droppedItems.flatMap(({ entry }) => (entry?.isDirectory ? [readEntryFiles(entry)] : [])),
  );

  return { topLevelFiles, nestedFiles: filesByDirectory.flat() };
}

// Chromium has no global classes for the entry types, so they are distinguished by `isFile` and cast.
async function readEntryFiles(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [
      await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    ];

  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];

  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files;

    for (const child of batch) if (!child.name.startsWith(".")) files.push(...(await readEntryFiles(child)));
  }
}

export async function downloadSavedFile(
  call: BuiltInCalls,
  { fileId, name, bytes }: SavedFile,
): Promise<Uint8Array> {
  const content = new Uint8Array(bytes);

  for (let offset = 0; offset < bytes;) {
    const chunk = fromBase64((await call.oriel_download({ fileId, name, offset })).data);
    if (chunk.length === 0) throw new Error("The file has changed on the server. Export it again.");

    content.set(chunk, offset);
    offset += chunk.length;
  }

  return content;
}
