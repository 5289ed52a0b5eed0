import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { TOWN } from "./vector-tiles.ts";

const createJsonResponse = (body) => [200, { "content-type": "application/json" }, JSON.stringify(body)];

/** Starts loopback mocks of the OpenFreeMap tile service and the Nominatim geocoder. */
export async function startServices() {
  const requests = [];
  const queuedFailures = [];

  function handleRequest({ pathname, searchParams }) {
    if (pathname === "/planet") {
      const attribution = '<a href="/">Fernwick Tiles</a> &copy; OpenStreetMap';

      return createJsonResponse({
        tilejson: "3.0.0",
        tiles: [`${origin}/planet/week1/{z}/{x}/{y}.pbf`],
        maxzoom: 14,
        attribution,
      });
    }

    if (pathname.startsWith("/planet/week1/"))
      return [200, { "content-encoding": "gzip" }, gzipSync(TOWN.openMapTiles)];
    if (pathname !== "/search" || searchParams.get("format") !== "json") return [404];

    const name = `${searchParams.get("q")}, Fernwick`;
    const place = {
      display_name: name,
      lat: "48.5",
      lon: "9.25",
      boundingbox: ["48.4", "48.6", "9.2", "9.3"],
    };

    return createJsonResponse(name.startsWith("Nowhere") ? [] : [place]);
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url, origin);
    requests.push({ url, agent: request.headers["user-agent"], timestamp: Date.now() });

    const reply = queuedFailures.shift() ?? handleRequest(url);
    if (reply === "hang up") return request.socket.destroy();

    response.writeHead(reply[0], reply[1]).end(reply[2]);
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** The URLs of the mocks. `--online` is not included. */
    flags: ["--tiles-url", `${origin}/planet`, "--geocoder-url", origin],
    requests,
    /** Responds to the next request with `[status, headers, body]`, or drops the connection for "hang up". */
    failNext: (reply) => queuedFailures.push(reply),
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
