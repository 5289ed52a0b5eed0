import type { ErrorCode } from "@oriel/core";

/** A failed tool call. `message` is safe to show, and `code` is the server's error code if the host forwarded it. */
export class CallError extends Error {
  readonly code: ErrorCode | (string & {}) | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

/**
 * Returns the message of `error`, which can be any thrown value.
 *
 * @example catch (error) { errorMessage = messageOf(error); }
 */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
