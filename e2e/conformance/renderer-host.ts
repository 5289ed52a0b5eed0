import path from "node:path";
import { build } from "vite";
import { onTestFinished } from "vitest";
import { startHostServer } from "../../packages/host/src/server/host-server.ts";

const PAGE = '<!doctype html><title>Chat</title><main style="max-width: 760px; margin: auto"></main>';

let bundle;

/** Serves a host page for one test. Returns a function that shows a tool in AppRenderer, with Oriel's sandbox page. */
export async function startRenderer(serverUrl: string) {
  bundle ??= await build({
    configFile: false,
    logLevel: "error",
    root: import.meta.dirname,
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      write: false,
      minify: false,
      rolldownOptions: {
        input: path.join(import.meta.dirname, "renderer-page.js"),
        output: { format: "iife" },
      },
    },
  });

  const hostServer = await startHostServer("", 0, {
    "GET /"(_url, _request, response) {
      response.removeHeader("content-security-policy");
      response.writeHead(200, { "content-type": "text/html" }).end(PAGE);
    },
  });
  onTestFinished(hostServer.close);

  const sandboxUrl = `${hostServer.getSandboxOrigin(0)}/?host=${hostServer.origin}`;

  return async (page, { tool, args }) => {
    await page.goto(hostServer.url);
    await page.addScriptTag({ content: bundle.output[0].code });
    await page.evaluate((call) => window.show(call), { serverUrl, sandboxUrl, tool, args });
  };
}
