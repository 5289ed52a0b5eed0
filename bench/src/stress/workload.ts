import type { CallTool } from "./client.ts";

/** Wraps each write, so that a suite can time it or inject a fault during it. */
export type WriteInterceptor = <Result>(step: string, write: () => Promise<Result>) => Promise<Result>;

export const passThrough: WriteInterceptor = (_, write) => write();

/** Generates requests for one environment, and records which writes were sent and acknowledged. */
export interface Workload {
  /** The names of a round's writes, in order. */
  steps: string[];
  /** Runs one round of writes. A "large" round imports files, and resumes an interrupted import. */
  runRound(call: CallTool, size: "small" | "large", intercept?: WriteInterceptor): Promise<void>;
  /** Reads what earlier rounds wrote, and throws if a result is wrong. */
  verifyReads(call: CallTool): Promise<void>;
  /** Makes the server write an export file. */
  exportFile(call: CallTool): Promise<void>;
  /** Returns the differences between the store and the recorded writes, and any violated invariants. */
  findViolations(): string[];
}
