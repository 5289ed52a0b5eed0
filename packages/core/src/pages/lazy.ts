import type { RequestListener } from "node:http";
import type { App } from "../app/app.ts";
import { logFault } from "../lib/log.ts";
import { once } from "../lib/once.ts";
import type { Runtime } from "../runtime/runtime.ts";

export const PAGE_PATH = /^\/(confirm|enrol|download)\//;

/** Handles the confirmation, enrollment and download pages. Their code is imported on the first request. */
export function createLazyPageHandler(app: App, runtime: Runtime): RequestListener {
  const loadHandler = once(async () => (await import("./page-handler.ts")).createPageHandler(app, runtime));

  return (request, response) =>
    void loadHandler().then(
      (handlePage) => handlePage(request, response),
      (error: unknown) => {
        // The chunk no longer exists if the app was rebuilt while this server was running.
        logFault("pages_not_loaded", error);
        response.writeHead(503, { "content-type": "text/plain" });
        response.end("The server cannot show its pages until it is restarted.");
      },
    );
}
