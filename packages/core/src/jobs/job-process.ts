import { type ChildProcess, fork } from "node:child_process";
import { Socket } from "node:net";
import { OrielError } from "../lib/errors.ts";
import { logFault } from "../lib/log.ts";
import { type JobRequest, MEMORY_LIMIT_FD, type Outcome, type ProcessMessage, resultOf } from "./protocol.ts";
import type { Jobs } from "./serve.ts";

export interface JobLimits {
  /** The time limit of each job. */
  seconds: number;
  memoryBytes: number;
  /** Returns the error message for a job that exceeds `limit`, such as "10 seconds" or "500 MB of memory". */
  pastLimit: (limit: string) => string;
}

interface PendingJob {
  request: JobRequest;
  resolve: (outcome: Outcome) => void;
  reject: (error: Error) => void;
}

function formatBytes(bytes: number): string {
  return bytes < 2 ** 30 ? `${bytes / 2 ** 20} MB` : `${bytes / 2 ** 30} GB`;
}

/** A child process that runs jobs in order. A job that exceeds a limit is rejected, and the rest run in a new process. */
export class JobProcess<WorkerJobs extends Jobs> {
  readonly #script: string;
  readonly #limits: JobLimits;
  readonly #queue: PendingJob[] = [];
  #child: ChildProcess | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;
  /** Set when the child is killed because the running job timed out. */
  #timeoutError: Error | undefined;
  /** The resident set size of the child after its latest job, or 0 before its first. */
  memoryBytes = 0;

  constructor(script: string, limits: JobLimits) {
    this.#script = script;
    this.#limits = limits;
  }

  /** Whether it is open, with no pending job. */
  get isIdle(): boolean {
    return !this.#isClosed && this.#queue.length === 0;
  }

  /** Runs job `name` on `input`. Settles only after the child has finished the job or exited. */
  async run<Name extends keyof WorkerJobs & string>(
    name: Name,
    input: Parameters<WorkerJobs[Name]>[0],
  ): Promise<Awaited<ReturnType<WorkerJobs[Name]>>> {
    if (this.#isClosed) throw createCancelledError();

    const outcome = await new Promise<Outcome>((resolve, reject) => {
      const request = { name, input };

      // Send first: a request that cannot be cloned throws, and must not stay in the queue.
      this.#send(request);
      this.#queue.push({ request, resolve, reject });
      if (this.#queue.length === 1) this.#restartTimer();
    });

    // The child ran the job `name`.
    return resultOf(outcome) as Awaited<ReturnType<WorkerJobs[Name]>>;
  }

  close(): void {
    this.#isClosed = true;
    this.#child?.kill("SIGKILL");
  }

  #send(request: JobRequest): void {
    this.#child ??= this.#start();

    // Sending fails only once the child has exited, which the "close" listener handles.
    this.#child.send(request, () => undefined);
  }

  #createLimitError(limit: string): OrielError {
    return new OrielError("too_large", this.#limits.pastLimit(limit));
  }

  #restartTimer(): void {
    const { seconds } = this.#limits;

    clearTimeout(this.#timer);
    if (this.#queue.length === 0) return;

    this.#timer = setTimeout(() => {
      this.#timeoutError = this.#createLimitError(`${seconds} seconds`);
      this.#child?.kill("SIGKILL");
    }, seconds * 1000);
  }

  #start(): ChildProcess {
    const { memoryBytes } = this.#limits;

    // Standard output may be the server's channel to its client.
    const child = fork(this.#script, [String(memoryBytes)], {
      execArgv: [],
      serialization: "advanced",
      stdio: ["pipe", "ignore", "inherit", "ipc", "pipe"],
    });
    let exitError = new Error(`The process of ${this.#script} ended without a result.`);

    // Register this first: without file descriptors the child has no pipes, and its error would crash the server.
    child.on("error", (error) => logFault("job_process_failed", error));
    child.stdio[MEMORY_LIMIT_FD]?.on(
      "data",
      () => (exitError = this.#createLimitError(`${formatBytes(memoryBytes)} of memory`)),
    );
    child.on("message", (message: ProcessMessage) => child.killed || this.#handleMessage(message));

    // Earlier jobs may have caused the exit by leaking memory, so the job is retried in a new process.
    child.on("close", () =>
      this.#handleExit(this.#timeoutError ?? (this.memoryBytes > 0 ? undefined : exitError)),
    );

    child.unref();
    child.channel?.unref();
    for (const pipe of child.stdio) if (pipe instanceof Socket) pipe.unref();

    return child;
  }

  #handleMessage(message: ProcessMessage): void {
    if ("liftTimeLimit" in message) return clearTimeout(this.#timer);
    if ("percent" in message || "news" in message) return;

    this.memoryBytes = message.memoryBytes;
    this.#queue.shift()?.resolve(message);
    this.#restartTimer();
  }

  #handleExit(jobError: Error | undefined): void {
    this.#child = undefined;
    this.#timeoutError = undefined;
    this.memoryBytes = 0;

    if (this.#isClosed) for (const { reject } of this.#queue.splice(0)) reject(createCancelledError());
    else if (jobError) this.#queue.shift()?.reject(jobError);

    for (const { request } of this.#queue) this.#send(request);
    this.#restartTimer();
  }
}

function createCancelledError(): OrielError {
  return new OrielError("unavailable", "The job was cancelled.");
}
