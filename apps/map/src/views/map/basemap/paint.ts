import polyline from "@mapbox/polyline";
import type { BaseLayer, BaseTile } from "../../../schemas/basemap.ts";
import type { Palette } from "../palette.ts";

/** One pass over a base layer: a stroke of `width` pixels, or a fill if `width` is absent. */
type PaintPass = [layer: BaseLayer, color: keyof Palette["base"], width?: number, dashes?: number[]];

function getPaintPasses(zoom: number): PaintPass[] {
  const baseWidth = Math.min(9, Math.max(0.5, 1.5 ** (zoom - 13.5)));
  const [street, road, motorway] = [1.3 * baseWidth, 0.6 + 2 * baseWidth, 1 + 2.4 * baseWidth];

  return [
    // The coastline is stroked first, so that the land fill covers the seams between land polygons.
    ["land", "coast", 1.6],
    ["land", "land"],
    ["green", "green"],
    ["river", "river", zoom < 5 ? 0.7 : zoom < 14 ? 1.1 : 2],
    ["water", "water"],
    ["grid", "grid", 1],
    ["building", "building"],
    ["path", "rail", 1, [2, 2]],
    ["street", "casing", street + 1.2],
    ["road", "casing", road + 1.4],
    ["motorway", "casing", motorway + 1.4],
    ["street", "road", street],
    ["road", "road", road],
    ["motorway", "motorway", motorway],
    ["rail", "rail", 1.2, [6, 3]],
    ["region", "region", 0.8],
    ["border", "border", zoom < 3 ? 0.6 : zoom < 7 ? 0.9 : 1.3],
  ];
}

const pathCache = new WeakMap<string[], Path2D>();

function toPath2D(paths: string[]): Path2D {
  const cached = pathCache.get(paths);
  if (cached) return cached;

  const path = new Path2D();

  for (const encoded of paths) {
    polyline
      .decode(encoded, 0)
      .forEach(([x, y], index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  }

  pathCache.set(paths, path);
  return path;
}

/** Paints a base tile on `context`, which must be scaled to tile units. */
export function paintTile(
  context: CanvasRenderingContext2D,
  { paths }: BaseTile,
  { base }: Palette,
  zoom: number,
  unitsPerPixel: number,
): void {
  context.lineJoin = "round";

  for (const [layer, color, width, dashes = []] of getPaintPasses(zoom)) {
    if (!paths[layer]) continue;

    if (width === undefined) {
      context.fillStyle = base[color];
      context.fill(toPath2D(paths[layer]));
    } else {
      context.strokeStyle = base[color];
      context.lineWidth = width * unitsPerPixel;
      context.lineCap = dashes.length > 0 ? "butt" : "round";
      context.setLineDash(dashes.map((length) => length * unitsPerPixel));
      context.stroke(toPath2D(paths[layer]));
    }
  }
}
