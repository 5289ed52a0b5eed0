import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { serveStdio as serve, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { App } from "../app/app.ts";
import { logFault } from "../lib/log.ts";
import { once } from "../lib/once.ts";
import { createServerFactory } from "../mcp/mcp-server.ts";
import { startRuntime, type Build, type Runtime } from "../runtime/runtime.ts";
import type { Service } from "../runtime/service.ts";
import type { Settings } from "../runtime/settings.ts";

export function serveStdio(app: App, build: Build, settings: Settings, stdout: Writable): Service {
  const getPageServerUrl = once(async () =>
    (await import("../pages/standalone-server.ts")).startPageServer(app, runtime),
  );
  const runtime: Runtime = startRuntime(app, build, settings, getPageServerUrl);
  const createServer = createServerFactory(app, build, runtime);

  const connection = serve(() => createServer(), {
    transport: new StdioServerTransport(process.stdin, stdout),
    onerror: (error) => logFault("bad_message", error),
  });

  return {
    runtime,
    async stop(graceMs) {
      await runtime.waitUntilIdle(graceMs);
      await connection.close();

      // Responses may still be buffered for the pipe, and exiting would truncate them.
      await finished(stdout.end(), { signal: AbortSignal.timeout(graceMs) }).catch(() => {
        // The client has stopped reading.
      });
    },
  };
}
