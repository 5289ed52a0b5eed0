import { parentPort } from "node:worker_threads";
import { inPercents, outcomeOf } from "@oriel/core/worker";
import { JOBS, type Report, type Request } from "../engine/jobs.ts";
import type { JobContext } from "../engine/query/scope.ts";

function send(message: Report): void {
  parentPort?.postMessage(message);
}

async function runJob({ id, name, input, cancelled }: Request): Promise<void> {
  const jobContext: JobContext = {
    check() {
      if (Atomics.load(cancelled, 0)) throw new Error("Cancelled.");
    },
    progress: inPercents((percent) => send({ id, percent })),
  };

  const outcome = await outcomeOf(() => {
    jobContext.check();
    // The signature of `runOnThread` checks the input against the job's parameter.
    return JOBS[name](input as never, jobContext);
  });

  send({ id, ...outcome });
}

parentPort?.on("message", (request: Request) => void runJob(request));
