import polyline from "@mapbox/polyline";
import { clipPolygon, clipPolyline } from "lineclip";
import { getExtent, type Extent, type Path } from "../geometry/parts.ts";
import { simplify } from "../geometry/simplify.ts";
import type { FeatureSymbol, SceneShape } from "../schemas/scene.ts";
import type { ShapeRow } from "../store/layer-file.ts";
import { unpackPaths } from "../store/paths.ts";
import { getWorldCopies, shiftBox, type Grid } from "./grid.ts";

/** A shape clipped to the viewport, in steps. */
export interface ClippedShape {
  feature: number;
  kind: ShapeRow["kind"];
  symbol: FeatureSymbol;
  paths: Path[];
}

export function clipShape(
  { feature, kind, minX, maxX, paths }: ShapeRow,
  symbol: FeatureSymbol,
  grid: Grid,
): ClippedShape[] {
  const clipBox: Extent = [0, 0, ...grid.toSteps([grid.box[2], grid.box[3]], 0)];

  return getWorldCopies(grid, minX, maxX).flatMap((worldCopy) => {
    const visiblePaths = unpackPaths(paths, shiftBox(grid, worldCopy), grid.pixelSize / 2);
    const scaledPaths = visiblePaths.map((path) => path.map((position) => grid.toSteps(position, worldCopy)));

    const clipped =
      kind === "line"
        ? scaledPaths.flatMap((path) => clipPolyline(path, clipBox))
        : scaledPaths.map((ring) => clipPolygon(ring, clipBox)).map((ring) => [...ring, ...ring.slice(0, 1)]);

    return clipped[0]?.length ? [{ feature, kind, symbol, paths: clipped }] : [];
  });
}

function isLargerThan(path: Path, side: number): boolean {
  const [minX, minY, maxX, maxY] = getExtent(path);

  return Math.max(maxX - minX, maxY - minY) > side;
}

export function simplifyShape(shape: ClippedShape, tolerance: number): ClippedShape {
  const visiblePaths = shape.paths.filter((path, index) => index === 0 || isLargerThan(path, 2 * tolerance));

  return { ...shape, paths: visiblePaths.map((path) => simplify(path, tolerance)) };
}

/** Keeps every nth position, for about `maxPositions` in all. The fallback for a shape too jagged to simplify. */
export function decimateShape(shape: ClippedShape, maxPositions: number): ClippedShape {
  const decimatePath = (path: Path, stride: number): Path =>
    path.filter((_, index) => index % stride === 0 || index === path.length - 1);

  const positionCount = shape.paths.reduce((sum, path) => sum + path.length, 0);
  if (positionCount <= maxPositions) return shape;

  // Every path keeps at least about 8 positions.
  const getStride = (path: Path): number =>
    Math.ceil(Math.min(positionCount / maxPositions, path.length / 8));

  return { ...shape, paths: shape.paths.map((path) => decimatePath(path, getStride(path))) };
}

export function encodeShape({ feature, kind, symbol, paths }: ClippedShape): SceneShape {
  return [feature, kind, symbol, ...paths.map((path) => polyline.encode(path, 0))];
}
