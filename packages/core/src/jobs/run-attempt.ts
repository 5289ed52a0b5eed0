import type { Context } from "../app/context.ts";
import { OrielError, toStorageError } from "../lib/errors.ts";
import { logFault } from "../lib/log.ts";
import { requireSync } from "../lib/require-sync.ts";
import { assertSync, transaction } from "../store/db.ts";
import { localAttempts, localErrors, type Problem } from "./attempts.ts";
import { createStaging, deleteStaging, getStagingPath, touchStaging } from "./staging.ts";

export interface Attempt<Built> {
  /** An ID from `newAttempt`. */
  attempt: string;
  /** The record ID whose owner's storage quota the staged files count against. */
  id: string;
  /** The output directory. The staging directory, `<attempt>.draft`, is created in it. */
  folder: string;
  /** Whether the files already count against the quota, so that the staged ones do not. */
  isCharged?: boolean;
  /** Cancels the attempt, without calling `fail`. */
  signal?: AbortSignal;
  /**
   * Writes files into `stagingPath`, and must not write after it settles. `record(work)` runs `work` in a
   * transaction, unless `beat` returns false.
   */
  build: (stagingPath: string, signal: AbortSignal, record: (work: () => void) => void) => Promise<Built>;
  /** Stores a heartbeat. Returns false if any process has deleted or claimed the row, which cancels the attempt. */
  beat: () => boolean;
  /** Charges for the files, renames them out of `stagingPath` and marks the row ready, in one transaction. */
  publish: (built: Built, stagingPath: string) => void;
  /** Stores the `error` of a failed attempt. */
  fail: (error: Problem) => void;
}

const HEARTBEAT_INTERVAL_MS = 400;

function toProblem(error: unknown, id: string): Problem {
  if (error instanceof OrielError) return { code: error.code, message: error.message };

  logFault("import_failed", error, { id });

  const fallbackMessage = "The import failed unexpectedly. The server's log has the details.";
  return { code: "unavailable", message: toStorageError(error)?.message ?? fallbackMessage };
}

/**
 * Builds files with `build` and publishes them atomically with `publish`. It may outlive the call of `context`.
 * An error is passed to `fail` and returned. Rejects only if `beat`, `publish` or `fail` is an async function.
 */
export async function runAttempt<Built>(
  { db, ids }: Pick<Context, "db" | "ids">,
  { attempt, id, folder, isCharged, signal, build, beat, publish, fail }: Attempt<Built>,
): Promise<Problem | undefined> {
  for (const [name, callback] of Object.entries({ beat, publish, fail }))
    assertSync(callback, `The ${name} callback of runAttempt`);

  const stagingPath = getStagingPath(folder, attempt);
  const controller = new AbortController();
  const jobSignal = signal ? AbortSignal.any([signal, controller.signal]) : controller.signal;
  let heartbeat: NodeJS.Timeout | undefined;
  let failure: Problem | undefined;

  function runIfActive(work: () => void): void {
    assertSync(work, "The callback of record()");
    transaction(db, () =>
      requireSync(beat(), "The beat callback of runAttempt") ? work() : controller.abort(),
    );
  }

  /** A store that is temporarily busy or full does not end the attempt. */
  function record(work: () => void): void {
    try {
      runIfActive(work);
    } catch (error) {
      if (error instanceof OrielError) controller.abort(error);
      else logFault("import_record_failed", error, { id });
    }
  }

  /** Stops the attempt as soon as the staged files exceed the quota. */
  function checkQuota(): void {
    const bytes = touchStaging(stagingPath);
    if (isCharged) return;

    ids.charge(id, bytes);
    ids.charge(id, -bytes);
  }

  localAttempts.add(attempt);

  try {
    await createStaging(stagingPath);
    heartbeat = setInterval(() => record(checkQuota), HEARTBEAT_INTERVAL_MS);

    const built = await build(stagingPath, jobSignal, record);
    runIfActive(() => publish(built, stagingPath));
  } catch (error) {
    // An abort whose `reason` is not an `OrielError` means that the attempt was cancelled, deleted or claimed
    // by another process.
    const cause: unknown = jobSignal.aborted ? jobSignal.reason : error;
    if (!jobSignal.aborted || cause instanceof OrielError) failure = toProblem(cause, id);
  }

  clearInterval(heartbeat);
  deleteStaging(stagingPath);
  localAttempts.delete(attempt);

  if (failure) {
    localErrors.set(attempt, failure);
    // On a full disk, the error can be stored only after the staged files are deleted.
    record(fail.bind(undefined, failure));
  }

  return failure;
}
