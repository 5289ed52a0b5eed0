import path from "node:path";
import type { Context } from "../app/context.ts";
import { assertSync } from "../store/db.ts";
import { type JobLimits, JobProcess } from "./job-process.ts";
import type { Jobs } from "./serve.ts";

/** A worker process, whose `run(name, input)` runs one of `WorkerJobs`. */
export type JobRunner<WorkerJobs extends Jobs> = Pick<JobProcess<WorkerJobs>, "run">;

export type WithJobRunner<WorkerJobs extends Jobs> = <Result>(
  context: Pick<Context, "appDir" | "signal">,
  work: (runner: JobRunner<WorkerJobs>) => Promise<Result>,
) => Promise<Result>;

/** Starting a process takes longer than most jobs, so idle processes are pooled. */
const POOL = { maxSize: 3, idleTimeoutMs: 60_000, maxMemoryBytes: 200 * 1024 ** 2 };

/**
 * Returns a function that runs the jobs of `src/workers/<script>.ts` in a child process, under the time and memory
 * `limits`. Unlike a thread, a process can be stopped inside native code, and releases all its memory. Each call
 * gets exclusive use of one, which is killed when its `signal` aborts or the server exits.
 *
 * @example
 * const withRenderer = jobProcesses<Jobs>("render", { seconds: 10, memoryBytes: 2 ** 29, pastLimit });
 * const page = await withRenderer(context, (renderer) => renderer.run("render", { file }));
 */
export function jobProcesses<WorkerJobs extends Jobs>(
  script: string,
  limits: JobLimits,
): WithJobRunner<WorkerJobs> {
  assertSync(limits.pastLimit, "pastLimit");

  const idleProcesses = new Map<JobProcess<WorkerJobs>, NodeJS.Timeout>();

  function release(child: JobProcess<WorkerJobs>): void {
    if (idleProcesses.size === POOL.maxSize || child.memoryBytes > POOL.maxMemoryBytes) return child.close();

    const idleTimer = setTimeout(() => {
      idleProcesses.delete(child);
      child.close();
    }, POOL.idleTimeoutMs);

    idleProcesses.set(child, idleTimer.unref());
  }

  return async ({ appDir, signal }, work) => {
    signal.throwIfAborted();

    const [child = new JobProcess<WorkerJobs>(path.join(appDir, "workers", `${script}.js`), limits)] =
      idleProcesses.keys();
    const close = (): void => child.close();

    clearTimeout(idleProcesses.get(child));
    idleProcesses.delete(child);
    signal.addEventListener("abort", close);

    try {
      return await work(child);
    } finally {
      signal.removeEventListener("abort", close);

      if (child.isIdle) release(child);
      else close();
    }
  };
}
