import { OrielError, type Context } from "@oriel/core";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { getStreetSettings } from "../../online/settings.ts";
import type { BaseLayer, BaseTile, TileCoord } from "../../schemas/basemap.ts";
import { clipTile } from "../clip-tile.ts";
import { getAncestorTile, type BaseMapData } from "../shapes.ts";
import { decodeTile } from "./decode.ts";
import { openPmtiles } from "./pmtiles.ts";
import { openTileService } from "./tile-service.ts";
import { getTileCacheKey, type TileSource } from "./tile-source.ts";

/** Below this zoom the offline map is as good, and needs no request. */
const MIN_STREET_ZOOM = 7;

/** At lower zooms these layers are too dense to read. */
const LAYER_MIN_ZOOMS: Partial<Record<BaseLayer, number>> = { rail: 10, street: 12, path: 14, building: 15 };

/** OpenFreeMap changes its tile URL weekly, so its TileJSON is fetched again each day. */
const SOURCE_TTL_MS = 86_400_000;

const limitConcurrency = pLimit(6);

const sourceCache = new LRUCache<string, TileSource, () => Promise<TileSource>>({
  max: 2,
  ttl: SOURCE_TTL_MS,
  fetchMethod: (_key, _stale, { context: open }) => open(),
});

/** Above a source's maximum zoom, many base tiles are clipped from the same few source tiles. */
const decodedCache = new LRUCache<string, BaseMapData>({ max: 6 });

async function readBaseTile(
  source: TileSource,
  tile: TileCoord,
  { signal, user }: Context,
): Promise<BaseTile | undefined> {
  const [zoom] = tile;
  if (zoom < source.minZoom) return undefined;

  const sourceTile = getAncestorTile(tile, source.maxZoom);

  // Skips the read if the view has aborted the request while it was queued.
  const bytes = await limitConcurrency(() => (signal.throwIfAborted(), source.read(sourceTile, user)));
  if (!bytes) return undefined;

  const key = `${source.name} ${getTileCacheKey(sourceTile, user)}`;
  let data = decodedCache.get(key);

  try {
    decodedCache.set(key, (data ??= decodeTile(bytes, sourceTile)));
  } catch (cause) {
    source.evict?.(sourceTile, user);
    throw new OrielError("unavailable", `${source.name} gave something that is not a vector tile.`, {
      cause,
    });
  }

  const shapes = data.shapes.filter(({ layer }) => zoom >= (LAYER_MIN_ZOOMS[layer] ?? 0));

  return { ...clipTile({ ...data, shapes }, tile), source: "streets", credit: source.credit };
}

/** Returns `tile` from the PMTiles file if it has it, else from the online service. Undefined if neither provides it. */
export async function getStreetTile(tile: TileCoord, context: Context): Promise<BaseTile | undefined> {
  if (tile[0] < MIN_STREET_ZOOM) return undefined;

  const { pmtilesFile, online } = getStreetSettings(context);

  const readFrom = async (key: string, open: () => Promise<TileSource>): Promise<BaseTile | undefined> =>
    readBaseTile(await sourceCache.forceFetch(key, { context: open }), tile, context);

  const local =
    pmtilesFile === undefined ? undefined : await readFrom("file", () => openPmtiles(pmtilesFile));

  return local ?? (online && readFrom("online", () => openTileService(online)));
}
