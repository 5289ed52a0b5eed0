import type { Outcome } from "@oriel/core/background";
import { writeExport } from "./export-job.ts";
import { findSpan, groupRows } from "./summary/groups.ts";
import { sortedNumbers, summaryOfNumbers } from "./summary/summarise.ts";
import { tallyRows } from "./summary/tally.ts";
import { findHead } from "./query/head.ts";
import { matchRows } from "./query/match.ts";
import { findOrder } from "./query/order.ts";
import { closeDeletedStores } from "./query/search-text.ts";
import { findStretch } from "./query/stretch.ts";

/** The work on a dataset's rows that is too long for the request thread. */
export const JOBS = {
  matchRows,
  findHead,
  findOrder,
  findStretch,
  findSpan,
  sortedNumbers,
  summaryOfNumbers,
  tallyRows,
  groupRows,
  writeExport,
  closeDeletedStores,
};

export type Jobs = typeof JOBS;

export interface Request {
  id: number;
  name: keyof Jobs;
  input: unknown;
  /** Shared memory, since a busy thread reads no messages. It holds 1 once the job is cancelled. */
  cancelled: Int32Array;
}

export type Report = { id: number } & ({ percent: number } | Outcome);
