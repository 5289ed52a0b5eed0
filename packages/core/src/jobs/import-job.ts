import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../app/context.ts";
import { OrielError } from "../lib/errors.ts";
import { newAttempt, type Problem } from "./attempts.ts";
import { type Attempt, runAttempt } from "./run-attempt.ts";
import type { ThreadOptions } from "./thread.ts";

/** An `Attempt` whose `build` gets the options for its worker, and whose `beat` gets that worker's progress. */
interface ImportJob<Built> extends Omit<Attempt<Built>, "build" | "beat" | "signal"> {
  build: (stagingPath: string, options: WorkerOptions, record: (work: () => void) => void) => Promise<Built>;
  beat: (percent: number) => boolean;
}

/** The options that `startImport` provides for `inThread`, or for the function that `jobProcesses` returns. */
export type WorkerOptions = Pick<ThreadOptions<never>, "appDir" | "signal" | "onPercent">;

/** An import that `startImport` has started in this process. */
export interface RunningImport {
  /** Returns whether the import has ended, and throws its error if it failed. */
  checkDone: () => boolean;
  cancel: () => void;
}

const POLL_INTERVAL_MS = 100;
const REBUILD_TIMEOUT_MS = 20_000;

const inFlightImports = new Set<Promise<void>>();
const rebuildsByFile = new Map<string, RunningImport>();

/** Starts `job` with `runAttempt`. It continues after the call of `context` has returned, and then calls `onEnd`. */
export function startImport<Built>(
  context: Pick<Context, "db" | "ids" | "appDir">,
  { build, beat, ...job }: ImportJob<Built>,
  onEnd?: () => void,
): RunningImport {
  const controller = new AbortController();
  let percent = 0;
  let error: Problem | undefined;

  const inFlight = runAttempt(context, {
    ...job,
    signal: controller.signal,
    build: (stagingPath, signal, record) =>
      build(stagingPath, { appDir: context.appDir, signal, onPercent: (value) => (percent = value) }, record),
    beat: () => beat(percent),
  }).then((result) => {
    error = result;
    inFlightImports.delete(inFlight);
    onEnd?.();
  });
  inFlightImports.add(inFlight);

  function checkDone(): boolean {
    if (error) throw new OrielError(error.code, error.message);

    return !inFlightImports.has(inFlight);
  }

  return { checkDone, cancel: () => controller.abort() };
}

/**
 * Polls `isDone` until it is true or `timeoutMs` has passed, and returns its last value. It also polls as soon as an
 * import of this process ends. Rejects when `signal` aborts.
 */
export async function waitForImport(
  { signal }: Pick<Context, "signal">,
  timeoutMs: number,
  isDone: () => boolean,
): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;

  while (!isDone()) {
    if (performance.now() >= deadline) return false;

    await Promise.race([sleep(POLL_INTERVAL_MS, undefined, { signal }), ...inFlightImports]);
    signal.throwIfAborted();
  }

  return true;
}

/**
 * Runs `job` to replace the missing `file`, without charging for it twice. Concurrent calls share one build. A failure
 * is thrown and stores nothing. After `REBUILD_TIMEOUT_MS` the call throws, and the build continues.
 */
export async function rebuildFile<Built>(
  context: Pick<Context, "db" | "ids" | "appDir" | "signal">,
  { file, ...job }: Pick<ImportJob<Built>, "id" | "build" | "beat" | "publish"> & { file: string },
): Promise<void> {
  const { checkDone } = rebuildsByFile.getOrInsertComputed(file, () =>
    startImport(
      context,
      { ...job, attempt: newAttempt(), folder: path.dirname(file), isCharged: true, fail: () => undefined },
      () => rebuildsByFile.delete(file),
    ),
  );

  if (!(await waitForImport(context, REBUILD_TIMEOUT_MS, checkDone))) {
    throw new OrielError("unavailable", "The import is still running. Try again shortly.");
  }
}
