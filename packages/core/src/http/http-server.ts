import type { RequestListener, ServerResponse } from "node:http";
import { getScopes } from "../auth/scopes.ts";
import { getAllTools } from "../mcp/built-in-tools.ts";
import type { App } from "../app/app.ts";
import { sha256 } from "../lib/hash.ts";
import { logFault } from "../lib/log.ts";
import { createLazyPageHandler, PAGE_PATH } from "../pages/lazy.ts";
import { createHostGuard, createOriginGuard, sendRpcError } from "./guards.ts";
import { listen } from "../lib/http-listener.ts";
import { createMcpEndpoint } from "./mcp-endpoint.ts";
import { createServerFactory } from "../mcp/mcp-server.ts";
import { startRuntime, type Build, type Runtime } from "../runtime/runtime.ts";
import { getSecretPath } from "./secret-path.ts";
import type { Service } from "../runtime/service.ts";
import type { Settings } from "../runtime/settings.ts";

const METADATA_PATH = "/.well-known/oauth-protected-resource";

export interface HttpService extends Service {
  /** The MCP endpoint's local URL. `connectorUrl` is its public URL, if the server has one. */
  url: string;
  connectorUrl?: string;
}

export async function serveHttp(app: App, build: Build, settings: Settings): Promise<HttpService> {
  const listener = await listen(settings.port ?? app.port ?? 0, settings.listen);
  const baseUrl = settings.publicUrl ?? listener.url;
  const runtime = startRuntime(app, build, settings, () => Promise.resolve(baseUrl));

  // Imported lazily, to keep start-up fast without sign-in.
  const signIn =
    settings.signIn &&
    (await (
      await import("../auth/sign-in.ts")
    ).startSignIn(app, baseUrl, getScopes(app, Object.values(getAllTools(app))), settings.signIn));

  const mcpPath = signIn || settings.allowUnauthenticated ? "/mcp" : getSecretPath(runtime.dataDir());
  const connectorUrl = settings.publicUrl && settings.publicUrl + mcpPath;
  const endpoint = createMcpEndpoint(
    createServerFactory(app, build, runtime, connectorUrl),
    signIn,
    settings.limits,
  );

  const pages = createLazyPageHandler(app, runtime);
  const checkHost = createHostGuard([listener.url, baseUrl]);
  const ownOrigins = [new URL(baseUrl).origin, listener.url, listener.addressUrl];
  const checkOrigin = createOriginGuard([...ownOrigins, ...settings.allowedOrigins]);

  // Comparing hashes prevents a timing attack on the secret path.
  const secretHash = mcpPath === "/mcp" ? undefined : sha256(mcpPath);
  const isEndpoint = (path: string): boolean => (secretHash ? sha256(path) === secretHash : path === mcpPath);

  const routeRequest: RequestListener = (request, response) => {
    const path = request.url?.replace(/\/?(\?.*)?$/, "") ?? "";

    // Before the Host check, because a load balancer sends its own Host header.
    if (path === "/health") return sendHealth(runtime, response);
    if (!checkHost(request, response)) return;
    if (PAGE_PATH.test(path)) return pages(request, response);
    if (!checkOrigin(request, response)) return;
    if (isEndpoint(path)) return endpoint.handle(request, response);
    if (signIn && path.startsWith(METADATA_PATH)) return sendJson(response, 200, signIn.metadata);

    sendRpcError(
      response,
      404,
      "There is nothing here. Use the URL that the server printed when it started.",
    );
  };
  listener.serve(routeRequest);

  return {
    runtime,
    url: listener.url + mcpPath,
    connectorUrl,

    async stop(graceMs) {
      await listener.drain(graceMs);
      await endpoint.close();
      listener.closeConnections();
    },
  };
}

function sendHealth(runtime: Runtime, response: ServerResponse): void {
  try {
    runtime.db().$client.prepare("SELECT count(*) FROM sqlite_schema").get();
    sendJson(response, 200, { status: "ok" });
  } catch (error) {
    logFault("unhealthy", error);
    sendJson(response, 503, { status: "failing" });
  }
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
