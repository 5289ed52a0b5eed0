import { LRUCache } from "lru-cache";
import * as z from "zod";
import { ServiceClient } from "../../online/service-client.ts";
import type { OnlineSettings } from "../../online/settings.ts";
import type { TileCoord } from "../../schemas/basemap.ts";
import { getTileCacheKey, parseAttribution, type TileSource } from "./tile-source.ts";

/** The maximum zoom of OpenMapTiles, assumed for a URL template, which has no TileJSON. */
const DEFAULT_MAX_ZOOM = 14;

const TileJson = z.object({
  tiles: z.tuple([z.string()], z.string()),
  scheme: z.enum(["xyz", "tms"]).default("xyz"),
  minzoom: z.int().min(0).default(0),
  maxzoom: z.int().min(0).default(30),
  attribution: z.string().nullish(),
});

const service = new ServiceClient("street tile service", "--tiles-url");

export async function openTileService(online: OnlineSettings): Promise<TileSource> {
  const { tiles, scheme, minzoom, maxzoom, attribution } = online.tilesUrl.includes("{z}")
    ? TileJson.parse({ tiles: [online.tilesUrl], maxzoom: DEFAULT_MAX_ZOOM })
    : await service.fetchJson(online.tilesUrl, online, TileJson);

  // Keyed by user: otherwise a fast response would reveal which tiles another user has viewed.
  const tileCache = new LRUCache<string, { bytes?: Uint8Array }, TileCoord>({
    maxSize: 64_000_000,
    sizeCalculation: ({ bytes }) => 1000 + (bytes?.length ?? 0),
    fetchMethod: async (_key, _stale, { context: tile }) => ({
      bytes: await service.fetchBytes(getTileUrl(tile), online),
    }),
  });

  const getTileUrl = ([zoom, column, row]: TileCoord): string =>
    tiles[0]
      .replaceAll("{z}", String(zoom))
      .replaceAll("{x}", String(column))
      .replaceAll("{y}", String(scheme === "tms" ? 2 ** zoom - 1 - row : row));

  return {
    name: "The street tile service",
    minZoom: minzoom,
    maxZoom: maxzoom,
    credit: parseAttribution(attribution ?? undefined),
    read: async (tile, user) =>
      (await tileCache.forceFetch(getTileCacheKey(tile, user), { context: tile })).bytes,
    evict: (tile, user) => void tileCache.delete(getTileCacheKey(tile, user)),
  };
}
