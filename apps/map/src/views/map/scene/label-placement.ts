import { containsExtent, intersects, type Extent } from "ol/extent.js";
import type Geometry from "ol/geom/Geometry.js";
import LineString from "ol/geom/LineString.js";
import MultiLineString from "ol/geom/MultiLineString.js";

export type Side = "right" | "left" | "above" | "below";

/** In pixels, with y pointing up. */
export type Dot = [x: number, y: number, radius: number];

/** The distance from a dot's edge to its label, in pixels. */
export const LABEL_GAP = 5;

const DOT_MARGIN = 3;
const LINE_HEIGHT = 16;
const LETTER_WIDTH = 7.5;
const MAX_LINE_LENGTH = 16;
const SEGMENT_TOLERANCE_PIXELS = 4;

/** Breaks a long `name` into two lines at the space nearest its middle. */
export function wrapLabel(name: string): string {
  const getDistanceFromMiddle = (offset: number): number => Math.abs(offset - name.length / 2);
  const [offset] = Array.from(name.matchAll(/ /g), ({ index }) => index).sort(
    (a, b) => getDistanceFromMiddle(a) - getDistanceFromMiddle(b),
  );

  return name.length <= MAX_LINE_LENGTH || offset === undefined
    ? name
    : `${name.slice(0, offset)}\n${name.slice(offset + 1)}`;
}

function getCandidateBoxes([x, y, radius]: Dot, name: string): [Side, Extent][] {
  const lines = name.split("\n");
  const width = LETTER_WIDTH * Math.max(...lines.map(({ length }) => length));
  const [halfHeight, gap] = [(lines.length * LINE_HEIGHT) / 2, radius + LABEL_GAP];

  return [
    ["right", [x + gap, y - halfHeight, x + gap + width, y + halfHeight]],
    ["left", [x - gap - width, y - halfHeight, x - gap, y + halfHeight]],
    ["above", [x - width / 2, y + gap, x + width / 2, y + gap + 2 * halfHeight]],
    ["below", [x - width / 2, y - gap - 2 * halfHeight, x + width / 2, y - gap]],
  ];
}

/**
 * Returns a greedy placer that picks the side of a dot where its label overlaps no `dots` and no earlier label,
 * preferably inside `frame`. OpenLayers hides the labels that still collide.
 */
export function createLabelPlacer(dots: Dot[], frame: Extent): (dot: Dot, name: string) => Side {
  const occupied = dots.map(([x, y, radius]): Extent => {
    const paddedRadius = radius + DOT_MARGIN;

    return [x - paddedRadius, y - paddedRadius, x + paddedRadius, y + paddedRadius];
  });

  return (dot, name) => {
    const candidates = getCandidateBoxes(dot, name).filter(
      ([, box]) => !occupied.some((other) => intersects(box, other)),
    );
    const chosen = candidates.find(([, box]) => containsExtent(frame, box)) ?? candidates[0];
    if (!chosen) return "right";

    occupied.push(chosen[1]);
    return chosen[0];
  };
}

/** Returns the geometry that carries the label of `shape`: for a line its longest segment, as letters collide in bends. */
export function getLabelGeometry(shape: Geometry, resolution: number): Geometry {
  const lines = shape instanceof MultiLineString && shape.simplify(SEGMENT_TOLERANCE_PIXELS * resolution);
  if (!(lines instanceof MultiLineString)) return shape;

  const segments = lines
    .getCoordinates()
    .flatMap((line) => line.slice(1).map((_, index) => new LineString(line.slice(index, index + 2))));

  return segments.sort((a, b) => b.getLength() - a.getLength())[0] ?? shape;
}
