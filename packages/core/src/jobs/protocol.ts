import { type ErrorCode, messageOf, OrielError, getSystemErrorCode } from "../lib/errors.ts";

/** The result or error of a function, as data that can be posted to another thread or process. */
export type Outcome =
  | { result: unknown }
  | { orielError: { code: ErrorCode; message: string } }
  // Structured cloning of an `Error` would drop the `code` that identifies a full disk.
  | { exception: { name?: string; message: string; stack?: string; code?: string } };

/** What a worker thread or process sends for each request: any number of events, and then one `Outcome`. */
export type WorkerMessage<Event = unknown> =
  { percent: number } | { news: Event } | { liftTimeLimit: true } | Outcome;

/** A worker process adds its resident set size to each message. */
export type ProcessMessage = WorkerMessage & { memoryBytes: number };

export interface JobRequest {
  name: string;
  input: unknown;
}

/** The pipe on which a worker process reports that it has exceeded its memory limit. */
export const MEMORY_LIMIT_FD = 4;

/** Calls `work`, and returns its result or error as an `Outcome`. Never rejects. */
export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { result: await work() };
  } catch (error) {
    if (error instanceof OrielError) return { orielError: { code: error.code, message: error.message } };

    const details = error instanceof Error && { name: error.name, stack: error.stack };
    return { exception: { ...details, message: messageOf(error), code: getSystemErrorCode(error) } };
  }
}

/** Returns the result in `outcome`, or throws its error. */
export function resultOf(outcome: Outcome): unknown {
  if ("orielError" in outcome) throw new OrielError(outcome.orielError.code, outcome.orielError.message);
  if ("exception" in outcome) throw Object.assign(new Error(outcome.exception.message), outcome.exception);

  return outcome.result;
}
