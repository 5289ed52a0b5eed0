import { line } from "d3-shape";
import { createScale, type Scale } from "./scale.ts";

type Vertex = [x: number, y: number];

/** One revolution, in radians. */
export const FULL_ANGLE = 2 * Math.PI;

/** Creates a scale from zero to `max` or, without `max`, to a round number that covers `values`. */
export function createRadialScale(values: number[], max?: number): Scale {
  if (max === undefined) return createScale([0, ...values], 5);

  // The label of a tick close to `max` would overlap that of `max`.
  const ticks = createScale([0, max], 5).ticks.filter((tick) => tick < 0.9 * max);

  return { ticks: [...ticks, max], normalize: (value) => value / max };
}

/** Returns an SVG path through `vertices` and back to the first, with no line to or from a missing vertex. */
export function toOutlinePath(vertices: (Vertex | undefined)[]): string | null {
  return line<Vertex | undefined>().defined(Boolean)([...vertices, vertices[0]]);
}
