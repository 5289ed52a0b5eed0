import * as z from "zod";

export const WORLD_PIXELS = 256;

const MAX_ZOOM = 20;
const MAX_SIDE_PIXELS = 16_384;
const MAX_WORLDS = 6;

const x = z.number().min(-1000).max(1000);
const y = z.number().min(0).max(1);

/** A box on the unit Mercator square and its zoom. An x outside [0, 1] is in another copy of the world. */
export const Viewport = z
  .object({ zoom: z.int().min(0).max(MAX_ZOOM), box: z.tuple([x, y, x, y]) })
  .refine(({ zoom, box: [minX, minY, maxX, maxY] }) => {
    const maxSide = Math.min(MAX_WORLDS, MAX_SIDE_PIXELS / (WORLD_PIXELS * 2 ** zoom));

    return [maxX - minX, maxY - minY].every((side) => side >= 0 && side <= maxSide);
  }, `The box must run from north-west to south-east, over at most ${MAX_SIDE_PIXELS} pixels and ${MAX_WORLDS} worlds`);
export type Viewport = z.infer<typeof Viewport>;

/** An index into the legend's classes and a size from 0 to 100. Empty if the layer has no legend. */
export type FeatureSymbol = [colorClass?: number | null, size?: number | null];

/** Each path is an encoded polyline in steps. */
export type SceneShape = [
  feature: number,
  kind: "line" | "area" | "fill",
  symbol: FeatureSymbol,
  ...paths: string[],
];

/** The render data of one viewport. Positions are integer multiples of `step` from the box's north-west corner. */
export interface Scene {
  /** A hash of the layers and styles that the symbols refer to. */
  revision: string;
  /** The quantization step on the unit square. */
  step: number;
  /** Bottom first, each with its range of feature numbers. */
  layers: [layerId: number, first: number, last: number][];
  /** Largest first. */
  shapes: SceneShape[];
  points: [feature: number, x: number, y: number, ...symbol: FeatureSymbol][];
  /** A cluster of several layers has no `layerId`. */
  clusters: [count: number, x: number, y: number, layerId: number | null][];
  labels: [feature: number, name: string][];
  /** Whether the size limit caused shapes of visible size to be sent as markers. */
  crowded: boolean;
}
