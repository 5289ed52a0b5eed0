import { spawn } from "node:child_process";
import { once } from "node:events";
import { createToolCaller, ServerError, type CallTool } from "./client.ts";

/**
 * Preloaded into the server to report memory usage over IPC. For "live", it collects garbage first. `--expose-gc` is set
 * at run time, because any V8 flag on the command line invalidates Node's built-in code cache.
 */
const MEMORY_PROBE = `process.on("message", async (kind) => {
  if (kind !== "live" && kind !== "now") return;

  if (kind === "live") {
    (await import("node:v8")).setFlagsFromString("--expose-gc");
    (await import("node:vm")).runInNewContext("gc")();
  }

  const { rss, heapUsed } = process.memoryUsage();
  process.send({ rss: rss / 2 ** 20, heap: heapUsed / 2 ** 20, peak: process.resourceUsage().maxRSS / 1024 });
});`;

export interface ServerOptions {
  user?: string;
  /** File size limit (RLIMIT_FSIZE), which simulates a full disk. */
  maxFileKb?: number;
  heapMb?: number;
}

/** In MB. */
export type MemoryUsage = Record<"rss" | "heap" | "peak", number>;

export interface Server {
  call: CallTool;
  pid: number;
  getMemoryUsage(kind?: "now" | "live"): Promise<MemoryUsage>;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

export interface LaunchOptions extends ServerOptions {
  node: string;
  args: string[];
  cwd: string;
  account?: { uid: number; gid: number };
  /** Aborting it kills the server. */
  signal: AbortSignal;
}

/** Starts a server. If it exits before listening, rejects with a `ServerError` that contains its stderr. */
export async function launchServer({
  node,
  args,
  cwd,
  account,
  maxFileKb,
  heapMb,
  signal,
}: LaunchOptions): Promise<Server> {
  const limit = maxFileKb === undefined ? "" : `ulimit -S -f ${maxFileKb * 2} && `;
  const flags = ["--import", `data:text/javascript,${encodeURIComponent(MEMORY_PROBE)}`];
  if (heapMb) flags.push(`--max-old-space-size=${heapMb}`);

  const child = spawn("/bin/sh", ["-c", `${limit}exec "$@"`, "sh", node, ...flags, ...args], {
    ...account,
    cwd,
    env: { HOME: cwd, TMPDIR: cwd },
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });

  const kill = (): void => void child.kill("SIGKILL");
  signal.addEventListener("abort", kill);

  let log = "";
  child.stderr?.on("data", (text: Buffer) => (log = (log + String(text)).slice(-2000)));

  const exited = once(child, "exit").finally(() => signal.removeEventListener("abort", kill));
  const closed = once(child, "close");

  async function receiveMessage<Message>(): Promise<Message> {
    const received = await Promise.race([once(child, "message"), closed.then(() => undefined)]);
    if (!received) throw new ServerError(log.trim() || "The server exited with no output.");

    // The first message is the server's URL; all later ones come from the probe.
    return received[0] as Message;
  }

  const { url } = await receiveMessage<{ url: string }>();

  return {
    call: createToolCaller(url),
    pid: child.pid ?? NaN,

    getMemoryUsage(kind = "now") {
      child.send(kind, () => undefined);
      return receiveMessage();
    },

    async stop(stopSignal = "SIGTERM") {
      child.kill(stopSignal);
      await exited;
    },
  };
}
