import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

const START_TIMEOUT_MS = 60_000;

/** A server process that `startServer` spawned. `stdout()` and `stderr()` return its output so far. */
export interface RunningServer {
  /** The MCP endpoint. */
  url: string;
  stdout(): string;
  pid: number | undefined;
  stderr(): string;
  /** Sends `signal`, SIGTERM by default, and waits for the process to exit. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/**
 * Runs the built app `mainJs` with the flags `args` on a free port, and resolves when it prints its URL.
 * Without `--data` in `args`, its data directory is temporary, so that a test never opens real data.
 *
 * @example
 * const server = await startServer("apps/table/dist/main.js", ["--data", directory]);
 */
export async function startServer(mainJs: string, args: string[] = []): Promise<RunningServer> {
  const flags = ["--port", "0", "--allow-origin", "http://localhost:*", ...args];
  const dataDirectory = await mkdtemp(path.join(tmpdir(), "oriel-data-"));
  const env = { ...process.env, ORIEL_DATA: dataDirectory };
  const child = spawn(process.execPath, [mainJs, ...flags], { env, stdio: ["ignore", "pipe", "pipe"] });

  const kill = (): void => void child.kill("SIGKILL");
  const closed = new Promise((resolve) => child.once("close", resolve)).then(() => {
    process.off("exit", kill);

    return rm(dataDirectory, { recursive: true, force: true });
  });
  process.once("exit", kill);

  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));

  const timer = setTimeout(kill, START_TIMEOUT_MS);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", function findUrl() {
      const match = /http:\/\/\S+\/mcp\b/.exec(stdout);
      if (!match) return;

      child.stdout.off("data", findUrl);
      resolve(match[0]);
    });

    void closed.then(() => reject(new Error(`${mainJs} exited without printing its URL:\n${stderr}`)));
  }).finally(() => clearTimeout(timer));

  return {
    url,
    stdout: () => stdout,
    pid: child.pid,
    stderr: () => stderr,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await closed;
    },
  };
}
