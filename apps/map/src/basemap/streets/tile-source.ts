import type { TileCoord } from "../../schemas/basemap.ts";

/** A source of Mapbox Vector Tiles. */
export interface TileSource {
  /** Capitalized, because it starts error messages. */
  name: string;
  minZoom: number;
  maxZoom: number;
  credit: string;
  /** Resolves to undefined if the source does not cover `tile`. */
  read: (tile: TileCoord, user: string) => Promise<Uint8Array | undefined>;
  /** Removes `tile` from the cache, so that an invalid response is not served again. */
  evict?: (tile: TileCoord, user: string) => void;
}

export const getTileCacheKey = (tile: TileCoord, user: string): string => `${tile.join()} ${user}`;

const ENTITIES: Record<string, string> = { "&copy;": "©", "&#169;": "©", "&amp;": "&", "&nbsp;": " " };
const MAX_CREDIT_LENGTH = 200;

/** Converts the HTML `attribution` to text. The default applies because both supported schemas use OpenStreetMap. */
export function parseAttribution(attribution = ""): string {
  const text = attribution
    .slice(0, 10 * MAX_CREDIT_LENGTH)
    .replace(/<[^>]*>/g, "")
    .replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, " ");

  return text.trim().slice(0, MAX_CREDIT_LENGTH) || "© OpenStreetMap contributors";
}
