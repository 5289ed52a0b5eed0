import { hash, randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { CSP_KEYS, createViewCsp } from "../protocol/csp.ts";
import { type Assets, loadAssets, sendAsset, sendText } from "./assets.ts";
import { type RouteHandler, serveLoopback } from "./loopback.ts";

/** The HTTP servers of a host page and of its sandboxes. */
export interface HostServer {
  origin: string;
  /** The page's URL: `origin` and the secret path, with no trailing slash. Routes are relative to it. */
  url: string;
  /** Returns the sandbox origin for the views of the MCP server at `index`. */
  getSandboxOrigin(this: void, index: number): string;
  close(): Promise<void>;
}

/**
 * Serves the built `page` on `port`, and `sandboxCount` sandbox proxies on free ports of 127.0.0.1. Each sandbox is
 * cross-site to localhost and has its own origin. The page and `routes` are under a random path unless
 * `allowUnauthenticated` is set, and reject requests from any other origin.
 */
export async function startHostServer(
  page: string,
  port: number,
  routes: Record<string, RouteHandler> = {},
  { sandboxCount = 1, hostname = "localhost", allowUnauthenticated = false } = {},
): Promise<HostServer> {
  const assets = await loadAssets();
  const basePath = allowUnauthenticated ? "" : `/${randomBytes(24).toString("base64url")}`;

  const sandboxes = await Promise.all(
    Array.from({ length: sandboxCount }, () =>
      serveLoopback("127.0.0.1", 0, (url, _request, response) =>
        handleSandboxRequest(url, response, assets, pageServer.origin),
      ),
    ),
  );
  const sandboxOrigins = sandboxes.map(({ origin }) => origin);

  function getSandboxOrigin(index: number): string {
    const origin = sandboxOrigins[index];
    if (!origin) throw new RangeError(`index (${index}) must be less than sandboxCount (${sandboxCount}).`);

    return origin;
  }

  const pageServer = await serveLoopback(hostname, port, handlePageRequest).catch(async (error: unknown) => {
    await Promise.all(sandboxes.map((sandbox) => sandbox.close()));
    throw error;
  });

  function handlePageRequest(
    url: URL,
    request: IncomingMessage,
    response: ServerResponse,
  ): void | Promise<void> {
    const { origin } = request.headers;

    if (origin !== pageServer.origin && (origin !== undefined || request.method === "POST")) {
      return sendText(response, 403, `Only the origin ${pageServer.origin} may make this request.`);
    }

    // Hashes are compared, so that the response time does not depend on how much of a guess is correct.
    if (hash("sha256", url.pathname.slice(0, basePath.length)) !== hash("sha256", basePath)) {
      return sendText(response, 404, "Not found. Open the full URL that the command printed.");
    }

    // The page's own URLs are relative, so its path must end in a slash.
    const path = url.pathname.slice(basePath.length);
    if (path === "") return void response.writeHead(307, { location: `${basePath}/` }).end();

    const route = routes[`${request.method} ${path}`];
    if (route) return route(url, request, response);

    if (path === "/sandbox-origin") return sendText(response, 200, getSandboxOrigin(0));
    if (path.startsWith("/sandbox.")) return sendText(response, 404, "Not found.");

    // `frame-src` also keeps a view from navigating its proxy frame out of the sandbox.
    response.setHeader(
      "content-security-policy",
      `frame-src ${sandboxOrigins.join(" ")}; frame-ancestors 'none'`,
    );
    sendAsset(response, assets, path.slice(1) || page);
  }

  return {
    origin: pageServer.origin,
    url: pageServer.origin + basePath,
    getSandboxOrigin,
    async close() {
      await Promise.all([pageServer, ...sandboxes].map((server) => server.close()));
    },
  };
}

function handleSandboxRequest(url: URL, response: ServerResponse, assets: Assets, hostOrigin: string): void {
  if (url.pathname === "/sandbox.js") return sendAsset(response, assets, "sandbox.js");
  if (url.pathname !== "/") return sendText(response, 404, "Not found.");

  const policy = createViewCsp(
    Object.fromEntries(CSP_KEYS.map((key) => [key, url.searchParams.getAll(key)])),
  );

  response.setHeader("content-security-policy", `${policy}; frame-ancestors ${hostOrigin}`);
  sendAsset(response, assets, "sandbox.html");
}
