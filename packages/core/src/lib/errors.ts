/** The `code` of an `OrielError`. */
export type ErrorCode = "invalid" | "not_found" | "forbidden" | "conflict" | "too_large" | "unavailable";

/**
 * An error that the caller can act on. The caller receives its `code` and `message`, so the message should say what
 * to do. Any other error that a tool throws is logged on stderr and masked.
 *
 * @example throw new OrielError("not_found", "No such city. Check the spelling.");
 */
export class OrielError extends Error {
  override readonly name = "OrielError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The `code` of a system or SQLite error, such as `ENOENT` or `SQLITE_BUSY`. */
export function getSystemErrorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/**
 * The message of `error`, or its string form if it is not an `Error`.
 *
 * @example const reason = messageOf(error);
 */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const STORAGE_ERRORS: [code: RegExp, message: string][] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|EFBIG)/, "The server's disk is full. Free some space"],
  [/^(SQLITE_READONLY|EROFS)/, "The server's data directory is read-only. Make it writable"],
  [/^(SQLITE_IOERR|SQLITE_CANTOPEN)/, "The server cannot write to its data directory. Check the disk"],
  [/^(EACCES|EPERM)/, "The server lacks permission for a file or directory. Check its data directory"],
  [/^SQLITE_BUSY/, "Another process has kept the server's store locked. Wait"],
];

/**
 * An `unavailable` error if `error` or one of its causes reports a full, read-only or locked store, or else undefined.
 *
 * @example throw storageFault(error) ?? error;
 */
export function storageFault(error: unknown): OrielError | undefined {
  if (!(error instanceof Error)) return undefined;

  const message = STORAGE_ERRORS.find(([code]) => code.test(getSystemErrorCode(error) ?? ""))?.[1];
  if (!message) return storageFault(error.cause);

  return new OrielError("unavailable", `${message}, then try again. What was stored before is intact.`);
}

/** Whether `error` or one of its causes reports a damaged SQLite file. SQLite does not say which file. */
export function isCorruptionError(error: unknown): boolean {
  if (!(error instanceof Error)) return false;

  return /^SQLITE_(CORRUPT|NOTADB)/.test(getSystemErrorCode(error) ?? "") || isCorruptionError(error.cause);
}

const CORRUPTION_MESSAGE =
  "A database file on the server is damaged. If this concerns one dataset or layer, delete it and open its source " +
  "again. Otherwise the server's store is damaged: restore a backup.";

/** The error that a caller receives for a damaged database file or a `storageFault`, or else undefined. */
export function toStorageError(error: unknown): OrielError | undefined {
  return isCorruptionError(error) ? new OrielError("unavailable", CORRUPTION_MESSAGE) : storageFault(error);
}
