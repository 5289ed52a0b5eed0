import type { Extent } from "../geometry/parts.ts";
import type { BaseLayer, LabelKind } from "../schemas/basemap.ts";

/** The format of the files that `scripts/basemap.ts` writes. Positions are on the unit Mercator square. */
export interface WorldFile {
  shapes: [layer: BaseLayer, extent: Extent, polyline: string][];
  labels: [kind: LabelKind, text: string, minZoom: number, x: number, y: number][];
}

/** The decimal places of encoded positions: 40 m at the equator. */
export const WORLD_PRECISION = 6;

/** The lowest tile zoom that uses `world-fine.json`. */
export const MIN_FINE_ZOOM = 5;
