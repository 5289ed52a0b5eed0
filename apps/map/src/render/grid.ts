import type { Extent, Position } from "../geometry/parts.ts";
import { WORLD_PIXELS, type Viewport } from "../schemas/scene.ts";

export const STEPS_PER_PIXEL = 4;

/** The quantization grid of a viewport. Lengths are on the unit square. */
export interface Grid {
  box: Extent;
  pixelSize: number;
  step: number;
  /** Converts `position` in world copy `worldCopy` to steps from the corner of `box`. */
  toSteps: (position: Position, worldCopy: number) => Position;
}

export function createGrid({ zoom, box }: Viewport): Grid {
  const pixelSize = 1 / (WORLD_PIXELS * 2 ** zoom);
  const step = pixelSize / STEPS_PER_PIXEL;

  return {
    box,
    pixelSize,
    step,
    toSteps: ([x, y], worldCopy) => [(x + worldCopy - box[0]) / step, (y - box[1]) / step],
  };
}

/** More than any viewport shows. It bounds the work for a ring that spirals around the world. */
const MAX_WORLD_COPIES = 8;

/** Returns the indexes of the world copies in which the range from `minX` to `maxX` intersects `box`. */
export function getWorldCopies({ box }: Grid, minX: number, maxX: number): number[] {
  const first = Math.ceil(box[0] - maxX);
  const count = Math.floor(box[2] - minX) - first + 1;

  return Array.from({ length: Math.min(count, MAX_WORLD_COPIES) }, (_, index) => first + index);
}

/** Returns the grid's box in the coordinates of world copy `worldCopy`. */
export function shiftBox({ box: [minX, minY, maxX, maxY] }: Grid, worldCopy: number): Extent {
  return [minX - worldCopy, minY, maxX - worldCopy, maxY];
}
