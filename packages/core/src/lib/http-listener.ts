import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { createServer as createTcpServer, type AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { OrielError, getSystemErrorCode } from "./errors.ts";

/** Longer than the idle timeout of proxies, so that they never reuse a connection that is closing. */
const KEEP_ALIVE_MS = 95_000;

/** By listen address: the other address to which a client may resolve `localhost`. */
const OTHER_LOOPBACK_ADDRESS: Record<string, string> = {
  "127.0.0.1": "::1",
  "0.0.0.0": "::1",
  "::1": "127.0.0.1",
};

export interface Listener {
  /** The URL for clients on this machine. */
  url: string;
  /** `url` with the IP address in place of `localhost`. */
  addressUrl: string;
  /** Passes requests to `handler`. Until then, they get a 503. */
  serve: (handler: RequestListener) => void;
  /** Stops accepting connections. Resolves when no request is in flight, or after `timeoutMs`. */
  drain: (timeoutMs: number) => Promise<void>;
  closeConnections: () => void;
}

export async function listen(port: number, address = "127.0.0.1"): Promise<Listener> {
  let handler: RequestListener = (_, response) => void response.writeHead(503, { "retry-after": "1" }).end();
  let inFlightCount = 0;

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    inFlightCount++;
    response.once("close", () => inFlightCount--);
    if (!server.listening) response.setHeader("connection", "close");

    handler(request, response);
  });

  try {
    await bindServer(server, port, address);
  } catch (error) {
    const cause =
      getSystemErrorCode(error) === "EADDRINUSE"
        ? "is in use by another program"
        : `cannot be opened on ${address}`;
    throw new OrielError("unavailable", `Port ${port} ${cause}. Free it, or choose another with --port.`);
  }

  const boundAddress = getBoundAddress(server);
  const host = getUrlHost(boundAddress);

  return {
    url: `http://${["127.0.0.1", "[::1]"].includes(host) ? "localhost" : host}:${boundAddress.port}`,
    addressUrl: `http://${host}:${boundAddress.port}`,
    serve: (newHandler) => (handler = newHandler),
    closeConnections: () => server.closeAllConnections(),

    async drain(timeoutMs) {
      const deadline = Date.now() + timeoutMs;
      server.close();

      // Requests are counted, not connections, because browsers open connections that they never use.
      while (inFlightCount > 0 && Date.now() < deadline) await setTimeout(10);
    },
  };
}

/**
 * Binds `server` to `address`, and to the same port of the other loopback address. A program that held that one would
 * receive requests for `localhost`, with the secrets in their paths.
 */
async function bindServer(server: Server, port: number, address: string): Promise<void> {
  await once(server.listen(port, address), "listening");

  const otherAddress = OTHER_LOOPBACK_ADDRESS[address];
  if (!otherAddress) return;

  // These are the socket options of an HTTP server.
  const forwarder = createTcpServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    if (server.listening) server.emit("connection", socket);
    else socket.destroy();
  });

  try {
    await once(forwarder.listen(getBoundAddress(server).port, otherAddress), "listening");
    server.once("close", () => forwarder.close());
  } catch (error) {
    // Any other error means that this machine lacks that address.
    if (getSystemErrorCode(error) !== "EADDRINUSE") return;

    await once(server.close(), "close");
    if (port !== 0) throw error;

    await bindServer(server, port, address);
  }
}

function getBoundAddress(server: Server): AddressInfo {
  // A TCP server's address is never a string.
  return server.address() as AddressInfo;
}

function getUrlHost({ address, family }: AddressInfo): string {
  if (address === "0.0.0.0") return "127.0.0.1";
  if (address === "::") return "[::1]";

  return family === "IPv6" ? `[${address}]` : address;
}
