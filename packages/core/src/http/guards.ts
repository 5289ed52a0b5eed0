import type { IncomingMessage, ServerResponse } from "node:http";
import { hostHeaderValidation } from "@modelcontextprotocol/node";
import { localhostAllowedHostnames } from "@modelcontextprotocol/server";

/** Returns whether `request` may proceed. When it returns false, it has sent the response. */
export type Guard = (request: IncomingMessage, response: ServerResponse) => boolean;

/** Ends `response` with HTTP `status` and a JSON-RPC error of `code`, whose `message` MCP clients report. */
export function sendRpcError(response: ServerResponse, status: number, message: string, code = -32000): void {
  const body = JSON.stringify({ jsonrpc: "2.0", id: null, error: { code, message } });

  response.writeHead(status, { "content-type": "application/json" }).end(body);
}

/** Accepts only a `Host` that is loopback or the host name of one of `ownUrls`, which stops DNS rebinding. */
export function createHostGuard(ownUrls: string[]): Guard {
  return hostHeaderValidation([
    ...localhostAllowedHostnames(),
    ...ownUrls.map((url) => new URL(url).hostname),
  ]);
}

/** Rejects a browser request whose `Origin` is not in `allowedOrigins`, and handles CORS for the others. */
export function createOriginGuard(allowedOrigins: string[]): Guard {
  // The SDK's Origin check ignores scheme and port, which would allow every other local web server.
  const isAllowed = (origin: string): boolean =>
    allowedOrigins.includes(origin) || allowedOrigins.includes(`${origin.replace(/:\d+$/, "")}:*`);

  return (request, response) => {
    const { origin } = request.headers;
    if (origin === undefined) return true;

    if (!isAllowed(origin)) {
      sendRpcError(
        response,
        403,
        `Pages at ${origin} may not call this server. Start it with --allow-origin ${origin}.`,
      );
      return false;
    }

    response.setHeader("access-control-allow-origin", origin);
    response.setHeader(
      "access-control-expose-headers",
      "mcp-session-id, mcp-protocol-version, www-authenticate, retry-after",
    );
    response.setHeader("vary", "origin");
    if (request.method !== "OPTIONS") return true;

    response.writeHead(204, {
      "access-control-allow-methods": "GET, POST, DELETE",
      "access-control-allow-headers": request.headers["access-control-request-headers"] ?? "",
      "access-control-max-age": "7200",
    });
    response.end();
    return false;
  };
}
