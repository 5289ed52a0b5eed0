import { fork, type ChildProcess, type ForkOptions } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./measure.ts";

export interface ProbedServer {
  url: string;
  /** Returns the server's CPU time on all threads, and its peak RSS. */
  getUsage: () => Promise<{ microseconds: number; peakKb: number }>;
  stop: () => void;
}

/** Forks `main` with `args` and with `cpu-probe.ts` preloaded. The server must send its URL over IPC. */
export async function startProbedServer(
  main: string,
  args: string[],
  options?: ForkOptions,
): Promise<ProbedServer> {
  const child = fork(main, args, {
    execArgv: ["--import", pathToFileURL(path.join(ROOT, "bench/dist/cpu-probe.js")).href],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    ...options,
  });
  const signal = createExitSignal(child);

  // The cast is safe because only the server (its URL) and the probe (its usage) send messages.
  const receiveMessage = async <Message>(): Promise<Message> =>
    (await once(child, "message", { signal }))[0] as Message;
  const { url } = await receiveMessage<{ url: string }>();

  return {
    url,
    stop: () => void child.kill(),

    getUsage() {
      child.send("usage");
      return receiveMessage();
    },
  };
}

/** Returns a signal that aborts when `child` exits or fails to spawn, so that no caller waits on it forever. */
export function createExitSignal(child: ChildProcess): AbortSignal {
  const controller = new AbortController();

  child.once("exit", () => controller.abort(new Error(`${child.spawnargs.join(" ")} exited.`)));
  child.on("error", (error) => controller.abort(error));

  return controller.signal;
}
