import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  type Dir,
} from "node:fs";
import { opendir } from "node:fs/promises";
import { OrielError } from "../lib/errors.ts";
import { quoted } from "../lib/quoted.ts";

/** Without `O_NONBLOCK`, opening a FIFO that has replaced the file would block until it has a writer. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK;

/** Only Linux gives Node a path for an open descriptor. Other systems must resolve `realPath` again. */
const HAS_DESCRIPTOR_PATHS = process.platform === "linux";

const getDescriptorPath = (descriptor: number): string => `/proc/self/fd/${descriptor}`;

/** Whether `descriptor` is the entry at `realPath`, and was reached through no symbolic link. */
function isOpenAt(descriptor: number, realPath: string): boolean {
  const openedPath = HAS_DESCRIPTOR_PATHS
    ? readlinkSync(getDescriptorPath(descriptor))
    : realpathSync.native(realPath);

  // A case-insensitive file system may report another spelling of the same path.
  if (openedPath.toLowerCase() !== realPath.toLowerCase()) return false;

  const opened = fstatSync(descriptor, { bigint: true });
  const entry = lstatSync(realPath, { bigint: true });

  return opened.ino === entry.ino;
}

function openVerified(realPath: string, type: "isFile" | "isDirectory"): number {
  const descriptor = openSync(realPath, OPEN_FLAGS);

  try {
    if (isOpenAt(descriptor, realPath) && fstatSync(descriptor)[type]()) return descriptor;

    throw new OrielError(
      "conflict",
      `${quoted(realPath)} was moved or replaced after its path was checked, and was not read. Try again.`,
    );
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

/**
 * Opens `realPath`, a result of `files.resolve`, `expand` or `walk`, for reading, and returns a descriptor that the
 * caller must close. Throws if the file or a parent directory has since become a symbolic link, which could lead out
 * of the allowed directories.
 *
 * @example createReadStream("", { fd: openResolvedFile(await files.resolve(path)) })
 */
export function openResolvedFile(realPath: string): number {
  return openVerified(realPath, "isFile");
}

/** Opens the directory `realPath` for listing, with the check of `openResolvedFile`. */
export async function openResolvedDirectory(realPath: string): Promise<Dir> {
  const descriptor = openVerified(realPath, "isDirectory");

  try {
    return await opendir(HAS_DESCRIPTOR_PATHS ? getDescriptorPath(descriptor) : realPath, {
      bufferSize: 512,
    });
  } finally {
    closeSync(descriptor);
  }
}
