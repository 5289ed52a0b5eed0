import { on } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { type JobRequest, MEMORY_LIMIT_FD, outcomeOf, type WorkerMessage } from "./protocol.ts";

/** The second parameter of a function that runs in a thread. */
export interface Reporter<Event = never> {
  /** Reports the completed `fraction`, from 0 to 1. Only a new whole percent is sent. */
  progress: (fraction: number) => void;
  /** Sends `event` to the caller's `onNews`. */
  tell: (event: Event) => void;
}

export type ThreadFunction<Input = never, Event = unknown> = (
  input: Input,
  reporter: Reporter<Event>,
) => unknown;

/** Job functions by name. A job calls `liftTimeLimit` when its remaining work is known to terminate. */
export type Jobs = Record<string, (input: never, liftTimeLimit: () => void) => unknown>;

type Send = (message: WorkerMessage) => unknown;

/**
 * Kills the process at its memory limit or when the server exits, which closes its standard input. It is a thread,
 * because a busy job handles no events and a heap limit counts neither buffers nor native code. It is source text,
 * so that an app needs no worker file for it.
 */
const WATCHDOG_SOURCE = `
  const { parentPort, workerData: maxBytes } = require("node:worker_threads");
  const { Socket } = require("node:net");
  const kill = () => process.kill(process.pid, "SIGKILL");

  new Socket({ fd: 0, readable: true, writable: false }).on("close", kill).on("error", kill).resume();

  setInterval(() => {
    if (process.memoryUsage.rss() <= maxBytes) return;

    require("node:fs").writeSync(${MEMORY_LIMIT_FD}, "!");
    kill();
  }, 20);

  parentPort.postMessage("ready");
`;

/** Sends each outcome before it handles the next request, so the oldest pending request is the running one. */
async function serveRequests<Request>(
  requests: Iterable<Request> | AsyncIterable<Request>,
  handle: (request: Request) => unknown,
  send: Send,
): Promise<void> {
  for await (const request of requests) await send(await outcomeOf(() => handle(request)));
}

/** Returns a function that takes a fraction from 0 to 1 and calls `onPercent` for each new whole percent, up to 99. */
export function inPercents(onPercent: (percent: number) => void): (fraction: number) => void {
  let lastPercent = 0;

  return (fraction) => {
    const percent = Math.floor(fraction * 99);
    if (percent > lastPercent) onPercent((lastPercent = percent));
  };
}

/**
 * Runs `work` on the input that `inThread` started this thread with. An `OrielError` reaches the caller with its code.
 *
 * @example await serveThread(countWords);
 */
export function serveThread(work: ThreadFunction): Promise<void> {
  const send: Send = (message) => parentPort?.postMessage(message);
  const reporter: Reporter<unknown> = {
    progress: inPercents((percent) => send({ percent })),
    tell: (news) => send({ news }),
  };

  // The signature of `inThread` checks the input against the parameter of `work`.
  return serveRequests([workerData as never], (input) => work(input, reporter), send);
}

/**
 * Serves `jobs` by name in a process that `jobProcesses` started. An `OrielError` reaches the caller with its code.
 *
 * @example serveJobs({ render, measure });
 */
export function serveJobs(jobs: Jobs): void {
  const send: Send = (message) =>
    new Promise((resolve) => process.send?.({ ...message, memoryBytes: process.memoryUsage.rss() }, resolve));

  // The signature of `JobRunner.run` checks the input against the job's parameter.
  const runJob = ([request]: JobRequest[]): unknown =>
    request && jobs[request.name]?.(request.input as never, () => void send({ liftTimeLimit: true }));

  // No job starts before the watchdog is ready. If the watchdog fails, its unhandled error ends this process.
  new Worker(WATCHDOG_SOURCE, { eval: true, workerData: Number(process.argv[2]) }).once(
    "message",
    () => void serveRequests(on(process, "message"), runJob, send),
  );
}
