import polyline from "@mapbox/polyline";
import { connect, startServer } from "@oriel/host/testing";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { MAIN } from "../../../test/server.ts";
import { startServices } from "../../../test/services.ts";
import { createPmtiles, TOWN } from "../../../test/vector-tiles.ts";

const TILE = [14, 8612, 5660];
const getAdjacentTile = (columnOffset) => [14, TILE[1] + columnOffset, TILE[2]];

let directory, services, cleanups;

beforeEach(async () => {
  directory = await mkdtemp(path.join(tmpdir(), "oriel-streets-"));
  services = await startServices();
  cleanups = [];
});

afterEach(async () => {
  vi.unstubAllEnvs();
  for (const cleanup of cleanups) await cleanup();

  await services.stop();
  await rm(directory, { recursive: true });
});

/** Starts a server with `flags` that uses the loopback services. */
async function startApp(...flags) {
  const server = await startServer(MAIN, ["--data", directory, ...services.flags, ...flags]);
  const client = await connect(server.url);
  const call = (name, args) => client.callTool({ name, arguments: args });

  cleanups.push(
    () => client.close(),
    () => server.stop(),
  );

  return {
    call,
    stderr: server.stderr,
    getTile: async (tile) => (await call("map_base", { tiles: [tile] })).structuredContent.sheets[0],
    search: async (query) => (await call("find_address", { query })).content[0].text,
  };
}

async function startAppWithPmtiles(bytes) {
  await writeFile(path.join(directory, "town.pmtiles"), bytes);

  return startApp("--pmtiles", path.join(directory, "town.pmtiles"));
}

const decodePath = (path) => polyline.decode(path, 0).flat();

function expectTown({ source, paths, labels, problem }) {
  expect([source, problem]).toEqual(["streets", undefined]);
  expect(Object.keys(paths).sort()).toEqual(["green", "land", "road", "street", "water"]);
  expect(decodePath(paths.road[0])).toEqual([-32, 1024, 2080, 1024]);
  expect(labels.map(([kind, text]) => `${kind} ${text}`)).toEqual(["town Fernwick", "street Larkspur Road"]);
}

test.each([
  ["without --online the server opens no connection", [], false],
  ["with --online it does, which shows that the detection works", ["--online"], true],
])("%s", async (_, flags, connects) => {
  const preloadScript = path.join(directory, "preload.cjs");
  await writeFile(
    preloadScript,
    `const { prototype } = require("node:net").Socket, { connect } = prototype;
     prototype.connect = function (...args) { console.error("OUTGOING"); return connect.apply(this, args); };`,
  );
  vi.stubEnv("NODE_OPTIONS", `--require ${JSON.stringify(preloadScript)}`);

  const app = await startApp(...flags);
  await app.call("show_map", { places: ["Lisbon", "12 Larkspur Road, Fernwick"] });

  expect((await app.getTile(TILE)).source).toBe(connects ? "streets" : "blank");
  expect(await app.search("12 Larkspur Road")).toContain(connects ? "lat 48.5" : "nothing was sent");
  expect([app.stderr().includes("OUTGOING"), services.requests.length > 0]).toEqual([connects, connects]);
});

describe("a PMTiles file", () => {
  test.each(["protomaps", "openMapTiles"])(
    "with the %s layers gives streets where it has them",
    async (schema) => {
      const app = await startAppWithPmtiles(createPmtiles(TILE, TOWN[schema]));
      const closer = await app.getTile([15, 2 * TILE[1], 2 * TILE[2] + 1]);

      expectTown(await app.getTile(TILE));
      expect(closer).toMatchObject({ credit: "© Fernwick Survey", paths: { building: { length: 1 } } });
      expect((await app.getTile(getAdjacentTile(1))).source).toBe("blank");
      expect(services.requests).toEqual([]);
    },
  );

  test.each([
    ["is damaged", Buffer.from("Not an archive".repeat(20))],
    ["does not hold Mapbox vector tiles", createPmtiles(TILE, TOWN.protomaps, { tileType: 2 })],
    ["has neither the Protomaps nor", createPmtiles(TILE, TOWN.protomaps, { layers: ["parcels"] })],
  ])("that %s is reported, and the offline map is the fallback", async (problem, bytes) => {
    const baseTile = await (await startAppWithPmtiles(bytes)).getTile(TILE);

    expect(baseTile).toMatchObject({ source: "blank", problem: expect.stringContaining(problem) });
  });

  test("that is missing is reported", async () => {
    const app = await startApp("--pmtiles", path.join(directory, "none.pmtiles"));

    expect((await app.getTile(TILE)).problem).toContain("cannot be opened");
  });
});

describe("online tiles", () => {
  test("are found through the TileJSON, credited, fetched once, and overzoomed", async () => {
    const app = await startApp("--online", "--contact", "maps@example.com");

    expectTown(await app.getTile(TILE));
    expect((await app.getTile([16, 4 * TILE[1], 4 * TILE[2]])).credit).toBe("Fernwick Tiles © OpenStreetMap");
    expect((await app.getTile([3, 4, 2])).source).toBe("world");

    expect(services.requests.map(({ url, agent }) => [url.pathname, agent])).toEqual([
      ["/planet", "oriel-map/0.1 (maps@example.com)"],
      ["/planet/week1/14/8612/5660.pbf", "oriel-map/0.1 (maps@example.com)"],
    ]);
  });

  test("each failure is reported, and none is cached", async () => {
    const app = await startApp("--online");

    services.failNext([200, {}, "<html>Sign in</html>"]);
    expect((await app.getTile(TILE)).problem).toContain("returned an unexpected response");
    expectTown(await app.getTile(TILE));

    for (const [index, [reply, problem]] of [
      [[500], "failed (HTTP 500)"],
      ["hang up", "could not be reached"],
      [[200, {}, "<html>Sign in</html>"], "not a vector tile"],
      [[200, {}, Buffer.alloc(10_000_001)], "more than 10 MB"],
    ].entries()) {
      services.failNext(reply);

      expect((await app.getTile(getAdjacentTile(index + 1))).problem).toContain(problem);
      expectTown(await app.getTile(getAdjacentTile(index + 1)));
    }

    services.failNext([404]);
    expect(await app.getTile(getAdjacentTile(9))).not.toHaveProperty("problem");
  });

  test("no request is sent during a Retry-After backoff", async () => {
    const app = await startApp("--online");
    services.failNext([429, { "retry-after": "600" }]);

    for (const columnOffset of [0, 1])
      expect((await app.getTile(getAdjacentTile(columnOffset))).problem).toMatch(/HTTP 429\). Try again in/);
    expect(services.requests).toHaveLength(1);
  });
});

describe("address search", () => {
  test("sends a user agent, and is rate-limited and cached across the processes of a data directory", async () => {
    const [first, second] = [await startApp("--online"), await startApp("--online")];
    const query = "5 Mühlweg & Co #2";
    const [found, , none] = await Promise.all([
      first.call("find_address", { query }),
      second.search(" 5 MÜHLWEG  & co #2"),
      second.search("Nowhere"),
    ]);

    expect(found.structuredContent).toMatchObject({
      addresses: [{ lat: 48.5, lon: 9.25, bbox: [9.2, 48.4, 9.3, 48.6] }],
      credit: expect.stringContaining("OpenStreetMap"),
    });
    expect(none).toBe("No address matches.");

    const { requests } = services;
    expect(requests.map(({ url }) => url.searchParams.get("q").toLowerCase()).sort()).toEqual([
      query.toLowerCase(),
      "nowhere",
    ]);
    expect(requests[0].agent).toMatch(/^oriel-map\//);
    expect(requests[1].timestamp - requests[0].timestamp).toBeGreaterThanOrEqual(1000);
  });

  test("the cache is not shared between users", async () => {
    for (const user of ["ada", "bo"]) await (await startApp("--online", "--user", user)).search("Quay");

    expect(services.requests).toHaveLength(2);
  });

  test("a failure is reported and not cached, and no request follows HTTP 403", async () => {
    const app = await startApp("--online");

    services.failNext([200, {}, '[{"display_name":"Quay","lat":"","lon":""}]']);
    expect(await app.search("Quay")).toContain("returned an unexpected response");
    expect(await app.search("Quay")).toContain("lat 48.5, lon 9.25");

    services.failNext([403]);
    for (const query of ["Mill", "Dock"])
      expect(await app.search(query)).toContain("refusing requests (HTTP 403)");

    expect(await app.search("Quay")).toContain("lat 48.5");
    expect(services.requests).toHaveLength(3);
  });
});
