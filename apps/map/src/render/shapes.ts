import { takeWithin } from "@oriel/core";
import type { SceneShape } from "../schemas/scene.ts";
import type { StoredMap } from "../store/maps.ts";
import { findLargestShapes, readShape, type ShapeCutoff } from "../store/viewport.ts";
import { clipShape, decimateShape, encodeShape, simplifyShape, type ClippedShape } from "./clipped-shape.ts";
import { STEPS_PER_PIXEL, type Grid } from "./grid.ts";
import { createSymbolLookup } from "./symbols.ts";

const MAX_SHAPE_CHARACTERS = 64_000;
const MAX_SHAPES = 3000;

/** This many fit in `MAX_SHAPE_CHARACTERS` even if every edge crosses the whole viewport. */
const MAX_POSITIONS = 6000;

/** Smaller shapes are rendered as dots. `crowded` applies above `MAX_SHAPES`. */
const MIN_SHAPE_PIXELS = { normal: 4, crowded: 24 };
const TOLERANCE_PIXELS = [0.25, 0.6, 1.2, 2];

interface RenderedShapes {
  shapes: SceneShape[];
  cutoff: ShapeCutoff;
  crowded: boolean;
}

type Candidate = ClippedShape & { size: number };

function* encodeEach(clippedShapes: ClippedShape[]): Generator<SceneShape> {
  for (const shape of clippedShapes) yield encodeShape(shape);
}

/** Encodes all `clippedShapes` at the finest tolerance that fits, or else as many as fit at the coarsest. */
function encodeWithinLimit(clippedShapes: ClippedShape[]): SceneShape[] {
  let coarsest = clippedShapes;

  for (const pixels of TOLERANCE_PIXELS) {
    coarsest = coarsest.map((shape) => simplifyShape(shape, pixels * STEPS_PER_PIXEL));

    const shapes = takeWithin(encodeEach(coarsest), MAX_SHAPE_CHARACTERS);
    if (shapes.length === clippedShapes.length) return shapes;
  }

  const shapes = coarsest.map((shape) => encodeShape(decimateShape(shape, MAX_POSITIONS)));

  // An oversized shape drops its last holes and keeps its outer ring.
  const trimmed = shapes.map(([feature, kind, symbol, ...paths]): SceneShape => [
    feature,
    kind,
    symbol,
    ...takeWithin(paths, MAX_SHAPE_CHARACTERS - 100),
  ]);

  return takeWithin(trimmed, MAX_SHAPE_CHARACTERS);
}

/** Renders the shapes in the viewport, largest first, up to the size limit. */
export function renderShapes(map: StoredMap, grid: Grid): RenderedShapes {
  const visible = findLargestShapes(map, grid.box, MIN_SHAPE_PIXELS.normal * grid.pixelSize, MAX_SHAPES + 1);
  const isCrowded = visible.length > MAX_SHAPES;
  const minSize = MIN_SHAPE_PIXELS[isCrowded ? "crowded" : "normal"] * grid.pixelSize;
  const largeEnough = visible.filter(({ size }) => size >= minSize);

  const getSymbol = createSymbolLookup(map, largeEnough);
  const candidates = largeEnough.slice(0, MAX_SHAPES).flatMap(({ key, feature, size }): Candidate[] => {
    const row = readShape(map, { key, feature });

    return row ? clipShape(row, getSymbol(feature), grid).map((shape) => ({ ...shape, size })) : [];
  });

  const shapes = encodeWithinLimit(candidates);
  const firstOmitted = candidates[shapes.length] ?? largeEnough[MAX_SHAPES];

  return {
    shapes,
    cutoff: firstOmitted ?? { size: minSize, feature: 0 },
    crowded: isCrowded || firstOmitted !== undefined,
  };
}
