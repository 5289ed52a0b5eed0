export { lostAttempt, newAttempt, type Problem } from "./attempts.ts";
export {
  rebuildFile,
  type RunningImport,
  startImport,
  waitForImport,
  type WorkerOptions,
} from "./import-job.ts";
export { jobProcesses, type JobRunner } from "./job-processes.ts";
export { type Outcome, resultOf } from "./protocol.ts";
export { runAttempt } from "./run-attempt.ts";
export { deleteAbandonedStaging } from "./staging.ts";
export { inThread } from "./thread.ts";
