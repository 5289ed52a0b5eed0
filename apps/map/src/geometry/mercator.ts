import type { Position } from "./parts.ts";

/** The limit of Web Mercator. Higher latitudes are clamped to the edge of the map. */
export const MAX_LATITUDE = 85.0511287798066;

/** Projects degrees to the Web Mercator unit square, origin north-west. A longitude above 180° gives x > 1. */
export function project(position: Position): Position {
  // Hot path: indexing avoids the iterator that destructuring allocates.
  const lon = position[0];
  const lat = position[1];
  const sine = Math.sin((Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, lat)) * Math.PI) / 180);
  const y = 0.5 - Math.atanh(sine) / (2 * Math.PI);

  return [lon / 360 + 0.5, Math.max(0, Math.min(1, y))];
}

export function unproject([x, y]: Position): Position {
  return [(x - 0.5) * 360, (Math.atan(Math.sinh((0.5 - y) * 2 * Math.PI)) * 180) / Math.PI];
}
