import { stripVTControlCharacters } from "node:util";
import { messageOf } from "@oriel/core";

/** An error that the user can fix. It is printed without a stack trace. */
export class UsageError extends Error {}

/** Wraps a compiler's `error` about the user's code, without the compiler's own stack trace. */
export function toCompileError(error: unknown): UsageError {
  const message = stripVTControlCharacters(messageOf(error)).replace(/\n\s+at .*/g, "");

  return new UsageError(message, { cause: error });
}
