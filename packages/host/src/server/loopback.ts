import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getErrorMessage } from "../protocol/text.ts";
import { sendText } from "./assets.ts";

export type RouteHandler = (
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
) => void | Promise<void>;

interface LoopbackServer {
  origin: string;
  close(): Promise<void>;
}

/** Serves `handle` on loopback. Requests for a host other than `hostname` are rejected, which prevents DNS rebinding. */
export async function serveLoopback(
  hostname: string,
  port: number,
  handle: RouteHandler,
): Promise<LoopbackServer> {
  const servers = await bindLoopback(hostname, port);
  const { origin, host } = new URL(`http://${hostname}:${getPort(servers[0])}`);

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader("cache-control", "no-store");
    response.setHeader("referrer-policy", "strict-origin");
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("content-security-policy", "default-src 'none'; frame-ancestors 'none'");

    if (request.headers.host !== host) return sendText(response, 403, `Use the host ${host} in the URL.`);

    await handle(new URL(request.url ?? "/", origin), request, response);
  }

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    respond(request, response).catch((error: unknown) => {
      sendText(response, 500, getErrorMessage(error));
    });
  }

  async function close(): Promise<void> {
    await Promise.all(servers.map(closeServer));
  }

  for (const server of servers) server.on("request", onRequest);

  return { origin, close };
}

/** Binds `port` on every address of `hostname`. Another process on one of them would receive the secret path. */
async function bindLoopback(hostname: string, port: number): Promise<[Server, ...Server[]]> {
  const server = await listen(port, "127.0.0.1");
  if (hostname !== "localhost") return [server];

  try {
    return [server, await listen(getPort(server), "::1")];
  } catch (error) {
    // Any other error means that this machine has no IPv6.
    if (!(error instanceof Error && "code" in error && error.code === "EADDRINUSE")) return [server];

    await closeServer(server);
    if (port !== 0) throw error;

    return bindLoopback(hostname, port);
  }
}

function getPort(server: Server): number {
  // `address()` is a string only for a pipe or Unix socket.
  return (server.address() as AddressInfo).port;
}

async function listen(port: number, address: string): Promise<Server> {
  const server = createServer().listen(port, address);

  await once(server, "listening");
  return server;
}

async function closeServer(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));

  server.closeAllConnections();
  await closed;
}
