/** An XYZ tile address. The tile is `TILE_PIXELS` wide at map zoom `zoom + 1`. */
export type TileCoord = [zoom: number, column: number, row: number];

export const TILE_PIXELS = 512;

/** The side of a tile in tile units, the integer coordinates of a `BaseTile` from its north-west corner. */
export const TILE_UNITS = 2048;

export const MAX_TILE_ZOOM = 19;
export const MAX_TILES_PER_CALL = 24;

/** The base map layers by descending priority: a tile that exceeds its size limit drops the last ones. */
export const BASE_LAYERS = [
  "land",
  "water",
  "grid",
  "border",
  "motorway",
  "road",
  "river",
  "region",
  "street",
  "rail",
  "green",
  "path",
  "building",
] as const;
export type BaseLayer = (typeof BASE_LAYERS)[number];

export const AREA_LAYERS: readonly BaseLayer[] = ["land", "water", "green", "building"];

/** By descending priority when labels collide. */
export const LABEL_KINDS = ["country", "city", "town", "district", "sea", "street"] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

/** The base map data of one tile, from any source. Paths are encoded polylines in tile units. */
export interface BaseTile {
  tile: TileCoord;
  /** `blank` means that the zoom exceeds the offline map's resolution and no street source covers the tile. */
  source: "world" | "blank" | "streets";
  credit: string;
  paths: Partial<Record<BaseLayer, string[]>>;
  /** `path` is a point, or the segment that the text follows. */
  labels: [kind: LabelKind, text: string, path: string][];
  /** The street source's error message, if this tile is the offline fallback. */
  problem?: string;
}
