import { once } from "node:events";
import { createServer, request } from "node:http";
import { onTestFinished } from "vitest";

/**
 * Starts a loopback proxy that, like cloudflared, forwards each request with the public Host header. It uses several
 * upstreams round-robin. With a `prefix`, it serves only paths under that prefix, and strips it.
 */
export async function startTunnel(prefix = "") {
  const ports = [];
  let requestCount = 0;

  const server = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(`${prefix}/`)) return outgoing.writeHead(404).end();

    const { method, headers } = incoming;
    const upstream = {
      host: "127.0.0.1",
      port: ports[requestCount++ % ports.length],
      path: incoming.url.slice(prefix.length),
    };

    incoming.pipe(
      request({ ...upstream, method, headers }, (response) => {
        response.pipe(outgoing.writeHead(response.statusCode, response.headers));
      }).on("error", () => outgoing.destroy()),
    );
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  return {
    url: `http://localhost:${server.address().port}${prefix}`,
    addUpstream: (url) => void ports.push(new URL(url).port),
  };
}
