import { MAX_TILES_PER_CALL, type BaseTile, type TileCoord } from "../../../schemas/basemap.ts";
import type { Viewport } from "../../../schemas/scene.ts";
import { getCoveringTiles, wrapTile } from "./tiles.ts";

const MAX_CACHED_TILES = 200;

/** An LRU cache of the base tiles that the view has loaded. */
export class TileCache {
  readonly #tiles = new Map<string, BaseTile>();
  readonly #load: (tiles: TileCoord[], signal: AbortSignal) => Promise<BaseTile[]>;

  constructor(load: (tiles: TileCoord[], signal: AbortSignal) => Promise<BaseTile[]>) {
    this.#load = load;
  }

  get(tile: TileCoord): BaseTile | undefined {
    return this.#tiles.get(wrapTile(tile).join());
  }

  /** Loads the missing tiles of a viewport in batches. A fallback tile, which has `problem` set, is requested again. */
  async loadViewport({ box, zoom }: Viewport, signal: AbortSignal, onload: () => void): Promise<BaseTile[]> {
    const tiles = [
      ...new Map(getCoveringTiles(box, zoom).map((tile) => [wrapTile(tile).join(), wrapTile(tile)])).values(),
    ];
    const missing: TileCoord[] = [];

    for (const tile of tiles) {
      const baseTile = this.get(tile);

      if (baseTile) this.#touch(baseTile);
      if (!baseTile || baseTile.problem) missing.push(tile);
    }

    while (missing.length > 0) {
      const baseTiles = await this.#load(missing.slice(0, MAX_TILES_PER_CALL), signal);

      for (const baseTile of baseTiles) this.#touch(baseTile);
      missing.splice(0, Math.max(1, baseTiles.length));
      onload();
    }

    for (const key of this.#tiles.keys()) {
      if (this.#tiles.size > MAX_CACHED_TILES + tiles.length) this.#tiles.delete(key);
    }

    return tiles.flatMap((tile) => this.get(tile) ?? []);
  }

  /** Stores `baseTile` as the most recently used entry. */
  #touch(baseTile: BaseTile): void {
    this.#tiles.delete(baseTile.tile.join());
    this.#tiles.set(baseTile.tile.join(), baseTile);
  }
}
