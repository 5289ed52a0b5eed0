import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { LRUCache } from "lru-cache";
import { type ErrorCode, getSystemErrorCode } from "../lib/errors.ts";

/** The error of a failed attempt, as data that can be stored. `message` is safe to show to the user. */
export interface Problem {
  code: ErrorCode;
  message: string;
}

/** A process ID can be reused by another program, so a running attempt must also send heartbeats. */
const HEARTBEAT_TIMEOUT_MS = 15_000;

const INTERRUPTED_ERROR: Problem = {
  code: "unavailable",
  message: "The import was interrupted, and nothing was stored. Try again.",
};

/** The attempts that this process is running, which need no heartbeat check. */
export const localAttempts = new Set<string>();

/** The errors of this process's latest attempts, in case the store could not record them. */
export const localErrors = /* @__PURE__ */ new LRUCache<string, Problem>({ max: 100 });

/** Containers that share a data directory have separate process IDs. */
const getHostId = (): string => encodeURIComponent(hostname());

/** Returns a unique attempt ID that identifies this host and process. Store it in the row that is loading. */
export function newAttempt(): string {
  return [getHostId(), process.pid, randomUUID()].join("@");
}

/** Returns false only if the process of `attempt` is known to have exited. */
export function mayBeRunning(attempt: string): boolean {
  const [hostId, pid] = attempt.split("@");
  if (hostId !== getHostId()) return true;

  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return getSystemErrorCode(error) === "EPERM";
  }
}

/**
 * Returns an error if `attempt` is stored as running but its process has exited, has stopped sending heartbeats or
 * could not record its failure. `heartbeatAt` is the time of its last `beat`, in epoch milliseconds.
 */
export function lostAttempt(attempt: string, heartbeatAt: number): Problem | undefined {
  if (localAttempts.has(attempt)) return undefined;

  const isAlive = mayBeRunning(attempt) && Date.now() - heartbeatAt < HEARTBEAT_TIMEOUT_MS;
  return localErrors.get(attempt) ?? (isAlive ? undefined : INTERRUPTED_ERROR);
}
