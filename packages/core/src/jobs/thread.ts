import { once } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { OrielError, getSystemErrorCode } from "../lib/errors.ts";
import { LIMITS } from "../lib/limits.ts";
import { type Outcome, resultOf, type WorkerMessage } from "./protocol.ts";
import type { ThreadFunction } from "./serve.ts";

export interface ThreadOptions<Event> {
  appDir: string;
  signal: AbortSignal;
  onPercent?: (percent: number) => unknown;
  onNews?: (event: Event) => unknown;
}

/** Most objects of an import are short-lived. A larger young generation saves a tenth of its time. */
const YOUNG_HEAP_MB = 96;

const OUT_OF_MEMORY_MESSAGE = `This needs more than the limit of ${LIMITS.threadHeapMb} MB of memory. Split or simplify the data.`;

const limitThreads = /* @__PURE__ */ pLimit(LIMITS.threads);

async function runThread<Event>(
  script: string,
  input: unknown,
  options: ThreadOptions<Event>,
): Promise<unknown> {
  const { appDir, signal, onPercent, onNews } = options;
  signal.throwIfAborted();

  const worker = new Worker(path.join(appDir, "workers", `${script}.js`), {
    workerData: input,
    resourceLimits: { maxOldGenerationSizeMb: LIMITS.threadHeapMb, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  let outcome: Outcome | undefined;
  let callbacks: Promise<unknown> = Promise.resolve();

  /** Callbacks run in order. The first error terminates the thread and rejects the call. */
  function enqueueCallback(callback: () => unknown): void {
    callbacks = callbacks.then(callback);
    callbacks.catch(() => worker.terminate());
  }

  worker.on("message", (message: WorkerMessage<Event>) => {
    if ("percent" in message) enqueueCallback(() => onPercent?.(message.percent));
    else if ("news" in message) enqueueCallback(() => onNews?.(message.news));
    else if (!("liftTimeLimit" in message)) outcome = message;
  });

  // `once` stops listening when the signal aborts, and a later unhandled error would crash the server.
  worker.on("error", () => undefined);

  try {
    await once(worker, "exit", { signal });
  } catch (error) {
    throw getSystemErrorCode(error) === "ERR_WORKER_OUT_OF_MEMORY"
      ? new OrielError("too_large", OUT_OF_MEMORY_MESSAGE)
      : error;
  } finally {
    await worker.terminate();
    await callbacks;
  }

  if (!outcome) throw new Error(`The thread "${script}" ended without a result.`);
  return resultOf(outcome);
}

/**
 * Runs the function that `src/workers/<script>.ts` passes to `serveThread` on `input`, in a new thread that is
 * terminated when `options.signal` aborts. The thread has exited when the promise settles.
 *
 * @example const count = await inThread<typeof countWords>("count", { file }, context);
 */
export function inThread<Work extends ThreadFunction>(
  script: string,
  input: Parameters<Work>[0],
  options: ThreadOptions<Work extends ThreadFunction<never, infer Event> ? Event : never>,
): Promise<Awaited<ReturnType<Work>>> {
  // The script runs the function of type `Work`.
  return limitThreads(() => runThread(script, input, options)) as Promise<Awaited<ReturnType<Work>>>;
}
