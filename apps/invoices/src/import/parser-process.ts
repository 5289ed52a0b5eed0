import { jobProcesses, type JobRunner } from "@oriel/core/background";
import { MAX_PARSE_MEMORY_BYTES, PARSE_TIMEOUT_SECONDS } from "../domain/limits.ts";
import type { Jobs } from "../workers/read.ts";

export type ParserProcess = JobRunner<Jobs>;

/** Runs a callback with its own parser process, so that one import does not block another. */
export const withParserProcess = jobProcesses<Jobs>("read", {
  seconds: PARSE_TIMEOUT_SECONDS,
  memoryBytes: MAX_PARSE_MEMORY_BYTES,
  pastLimit: (limit) => `Reading the file takes more than the limit of ${limit}. Ask for a simpler copy.`,
});
