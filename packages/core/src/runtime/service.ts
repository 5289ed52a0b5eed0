import { logEvent } from "../lib/log.ts";
import type { Runtime } from "./runtime.ts";
import { isRemote, type Settings } from "./settings.ts";

/** How long calls may run after a shutdown signal. Docker kills a container after ten seconds. */
const GRACE_PERIOD_MS = { local: 3000, remote: 8000 };

/** How long calls get to react to their abort signal, after the grace period. */
const ABORT_TIMEOUT_MS = 1000;

/** An app that is being served. */
export interface Service {
  runtime: Runtime;
  /** Stops accepting calls, waits up to `graceMs` for those in flight, then aborts them. */
  stop: (graceMs: number) => Promise<void>;
}

export function registerShutdownHandlers({ runtime, stop }: Service, settings: Settings): void {
  let isStopping = false;

  async function shutDown(): Promise<void> {
    if (isStopping) return;
    isStopping = true;

    logEvent("draining");
    await stop(GRACE_PERIOD_MS[isRemote(settings) ? "remote" : "local"]);
    await runtime.waitUntilIdle(ABORT_TIMEOUT_MS);
    runtime.close();
    process.exit(0);
  }

  // `disconnect` fires when a parent with an IPC channel, such as `oriel dev`, has exited.
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) process.on(event, () => void shutDown());
  if (settings.mode === "stdio")
    for (const event of ["end", "close"]) process.stdin.on(event, () => void shutDown());
}
