import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const MAX_OUTPUT_LINES = 20;
const STOP_TIMEOUT_MS = 5000;

export interface ServerProcess {
  stop: () => Promise<void>;
}

interface ServerListeners {
  onReady: (url: string) => void;
  onLine: (line: string) => void;
  /** Called when the server exits with an error that `stop` did not cause. */
  onCrash: (message: string, lastLines: string[]) => void;
}

/** Runs the built server `mainFile` with `args`. It exits when this process dies, because its IPC channel closes. */
export function spawnServer(
  mainFile: string,
  args: string[],
  { onReady, onLine, onCrash }: ServerListeners,
): ServerProcess {
  // Settings meant for the user's real servers must not reach the demo.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^ORIEL_(STDIO|PORT|PUBLIC_URL|LISTEN|ISSUER|AUDIENCE|USER_CLAIM|ALLOW_UNAUTHENTICATED)$/.test(name),
    ),
  );
  const child = fork(mainFile, args, { env, execArgv: [], stdio: ["ignore", "pipe", "pipe", "ipc"] });
  const closed = once(child, "close");

  let lastLines: string[] = [];
  let isReady = false;
  let isStopping = false;

  for (const input of [child.stdout, child.stderr].filter((stream) => stream !== null)) {
    createInterface({ input }).on("line", (line) => {
      lastLines = [...lastLines, line].slice(-MAX_OUTPUT_LINES);
      onLine(line);
    });
  }

  child.once("message", ({ url }: { url: string }) => {
    isReady = true;
    onReady(url);
  });

  child.once("close", (code, signal) => {
    // Exit code 0 is a clean stop: Ctrl-C can reach the server before this process.
    if (isStopping || code === 0) return;

    const message = isReady
      ? `The server crashed (${signal ?? `exit code ${code}`}).`
      : "The server could not start.";
    onCrash(message, lastLines);
  });

  return {
    async stop() {
      isStopping = true;
      child.kill("SIGTERM");

      // A server that is stuck in a loop cannot handle SIGTERM.
      const timer = setTimeout(() => child.kill("SIGKILL"), STOP_TIMEOUT_MS);
      await closed;
      clearTimeout(timer);
    },
  };
}
