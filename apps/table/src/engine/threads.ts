import path from "node:path";
import { Worker } from "node:worker_threads";
import type { Context } from "@oriel/core";
import { type Outcome, resultOf } from "@oriel/core/background";
import type { Jobs, Report, Request } from "./jobs.ts";

/**
 * Each lane is one thread that takes its jobs in turn. Pages wait only for the two that each scan half of a
 * dataset, and never for a whole sort, a summary or an export.
 */
export type Lane = "firstHalf" | "secondHalf" | "order" | "summary" | "spareSummary" | "export";

export type Caller = Pick<Context, "appDir" | "signal"> & { onPercent?: (percent: number) => void };

const IDLE_MS = 5 * 60_000;

const threads = new Map<Lane, Thread>();

/** It stays for a while after its last job, because starting it takes longer than a first page does. */
class Thread {
  readonly #worker: Worker;
  readonly #idle: NodeJS.Timeout;
  readonly #listeners = new Map<number, (report: Report) => void>();
  #lastId = 0;

  constructor(appDir: string, onGone: () => void) {
    this.#worker = new Worker(path.join(appDir, "workers/query.js"));

    this.#worker.on("message", (report: Report) => this.#listeners.get(report.id)?.(report));
    this.#worker.on("error", (error: Error) => {
      clearTimeout(this.#idle);
      onGone();
      for (const [id, listen] of this.#listeners) listen({ id, exception: error });
    });
    this.#worker.unref();

    this.#idle = setTimeout(() => {
      if (this.#listeners.size > 0) return;

      onGone();
      void this.#worker.terminate();
    }, IDLE_MS).unref();
  }

  get jobCount(): number {
    return this.#listeners.size;
  }

  /** Resolves only when the thread has let go of the job, also if that was cancelled. */
  ask(request: Omit<Request, "id">, onPercent: Caller["onPercent"]): Promise<Outcome> {
    const id = ++this.#lastId;

    return new Promise((resolve) => {
      this.#worker.postMessage({ ...request, id });

      this.#listeners.set(id, (report) => {
        if ("percent" in report) return onPercent?.(report.percent);

        this.#listeners.delete(id);
        this.#idle.refresh();
        resolve(report);
      });
    });
  }
}

export function threadOf(appDir: string, lane: Lane): Thread {
  const thread = threads.get(lane) ?? new Thread(appDir, () => threads.delete(lane));
  threads.set(lane, thread);

  return thread;
}

/** Makes each running thread close the search text of deleted datasets. */
export function evictSearchText(): void {
  const cancelled = new Int32Array(1);

  for (const thread of threads.values()) {
    void thread.ask({ name: "closeDeletedStores", input: undefined, cancelled }, undefined);
  }
}

/** The lane with the fewer jobs. A screen of summaries asks for many at once. */
export function summaryLane(): Lane {
  const [own = 0, spare = 0] = (["summary", "spareSummary"] as const).map(
    (lane) => threads.get(lane)?.jobCount,
  );

  return spare < own ? "spareSummary" : "summary";
}

export async function runOnThread<Name extends keyof Jobs>(
  { appDir, signal, onPercent }: Caller,
  lane: Lane,
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  signal.throwIfAborted();

  const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const cancel = (): number => Atomics.store(cancelled, 0, 1);

  signal.addEventListener("abort", cancel);
  const outcome = await threadOf(appDir, lane).ask({ name, input, cancelled }, onPercent);
  signal.removeEventListener("abort", cancel);
  signal.throwIfAborted();

  // The thread ran the job of that name.
  return resultOf(outcome) as Awaited<ReturnType<Jobs[Name]>>;
}
