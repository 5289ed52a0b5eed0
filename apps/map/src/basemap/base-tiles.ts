import { LIMITS, OrielError, takeWithin, type Context } from "@oriel/core";
import { LRUCache } from "lru-cache";
import type { BaseTile, TileCoord } from "../schemas/basemap.ts";
import { getStreetTile } from "./streets/street-tiles.ts";
import { getTileCacheKey } from "./streets/tile-source.ts";
import { getWorldTile } from "./world.ts";

const HOUR_MS = 3_600_000;

/** Keyed by user and tile: in a shared cache, the response time would reveal which tiles another user has viewed. */
const tileCache = new LRUCache<string, BaseTile>({
  maxSize: 20_000_000,
  sizeCalculation: (baseTile) => JSON.stringify(baseTile).length,
  ttl: HOUR_MS,
});

/** Returns the street tile if a source has it, else the offline tile. A source's error is reported in `problem`. */
async function getBaseTile(tile: TileCoord, context: Context): Promise<BaseTile> {
  const key = getTileCacheKey(tile, context.user);

  try {
    const baseTile =
      tileCache.get(key) ??
      (await getStreetTile(tile, context)) ??
      (await getWorldTile(context.appDir, tile));
    tileCache.set(key, baseTile, { noUpdateTTL: true });

    return baseTile;
  } catch (error) {
    if (!(error instanceof OrielError)) throw error;

    return { ...(await getWorldTile(context.appDir, tile)), problem: error.message };
  }
}

/** Returns as many of the first `tiles` as fit in a result. The rest are cached for the next call. */
export async function getBaseTiles(tiles: TileCoord[], context: Context): Promise<BaseTile[]> {
  const baseTiles = await Promise.all(tiles.map((tile) => getBaseTile(tile, context)));

  return takeWithin(baseTiles, LIMITS.appResult - 2000);
}
