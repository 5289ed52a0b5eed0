import { localhostHostValidation } from "@modelcontextprotocol/node";
import type { App } from "../app/app.ts";
import { listen } from "../lib/http-listener.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { createLazyPageHandler } from "./lazy.ts";

/** Serves the pages, without an MCP endpoint, on a free loopback port. Returns their base URL. */
export async function startPageServer(app: App, runtime: Runtime): Promise<string> {
  const { url, serve } = await listen(0);
  const checkHost = localhostHostValidation();
  const handlePage = createLazyPageHandler(app, runtime);

  serve((request, response) => {
    if (checkHost(request, response)) handlePage(request, response);
  });

  return url;
}
