import { getExtent, getSignedArea, type GeometryPart, type Path } from "./parts.ts";

/** An edge with at least this longitude difference crosses the antimeridian, regardless of the winding order. */
const MIN_CERTAIN_CROSSING_DEGREES = 270;

/** Whether the 360° edge that ends at `path[index]`, such as -180° to 180°, spans the world or has zero length. */
type SpansWorld = (path: Path, index: number) => boolean;

const isPolarEdge: SpansWorld = (path, index) =>
  Math.abs(path[index]?.[1] ?? 0) === 90 && path[index]?.[1] === path[index - 1]?.[1];

/** True if both adjacent edges are absent or follow the antimeridian, as in a world-wide rectangle. */
const isFullWidthEdge: SpansWorld = (path, index) => {
  const [before, from, to, after] = [-2, -1, 0, 1].map((step) => path[index + step]?.[0]);

  return isPolarEdge(path, index) || ((before ?? from) === from && (after ?? to) === to);
};

/** Shifts longitudes so that each edge takes the shorter direction. Returns `path` itself if nothing changes. */
function unwrapPath(path: Path, spansWorld: SpansWorld): Path {
  let unwrapped = path;
  let shift = 0;

  path.forEach(([lon, lat], index) => {
    const step = lon - (path[index - 1]?.[0] ?? lon);
    const crossesAntimeridian = Math.abs(step) > 180 && !(Math.abs(step) === 360 && spansWorld(path, index));

    if (crossesAntimeridian) shift -= Math.sign(step) * 360 * Math.round(Math.abs(step) / 360);
    if (shift === 0) return;

    if (unwrapped === path) unwrapped = [...path];
    unwrapped[index] = [lon + shift, lat];
  });

  return unwrapped;
}

/** An island can also follow the antimeridian, so 360° edges span the world only if `ring` is otherwise degenerate. */
function unwrapRing(ring: Path): Path {
  const shortRing = unwrapPath(ring, isPolarEdge);
  if (shortRing === ring || (getWindingDegrees(shortRing) === 0 && getSignedArea(shortRing) !== 0))
    return shortRing;

  const fullWidthRing = unwrapPath(ring, isFullWidthEdge);
  return getWindingDegrees(fullWidthRing) === 0 ? fullWidthRing : shortRing;
}

const shiftPath = (path: Path, offset: number): Path =>
  offset === 0 ? path : path.map(([x, y]) => [x + offset, y]);

/** Returns the net longitude change along `ring`: 0, or ±360 if it encircles a pole. */
const getWindingDegrees = (ring: Path): number =>
  360 * Math.round(((ring.at(-1)?.[0] ?? 0) - (ring[0]?.[0] ?? 0)) / 360);

/** RFC 7946 specifies straight edges and counterclockwise outer rings, so a valid wide rectangle is not unwrapped. */
function isValidWideRing(outerRing: Path): boolean {
  const crossesAntimeridian = outerRing.some(
    ([lon], index) => Math.abs(lon - (outerRing[index - 1]?.[0] ?? lon)) >= MIN_CERTAIN_CROSSING_DEGREES,
  );

  return !crossesAntimeridian && getSignedArea(outerRing) > 0;
}

/** Returns a function that shifts a hole by a multiple of 360° into `outerRing`. */
function createHoleAligner(outerRing: Path): (hole: Path) => Path {
  const [west, , east] = getExtent(outerRing);

  return (hole) => {
    const [holeWest, , holeEast] = getExtent(hole);
    return shiftPath(hole, 360 * Math.round((west + east - holeWest - holeEast) / 720));
  };
}

/** A ring around a pole encloses the nearer pole, or the band up to a hole that also encircles it. */
function createPolarParts(outerRing: Path, holes: Path[]): GeometryPart[] {
  const winding = getWindingDegrees(outerRing);
  const start = outerRing[0]?.[0] ?? 0;
  const end = start + winding;

  const areaAboveEquator = getSignedArea([...outerRing, [end, 0], [start, 0]]) * -winding;
  const pole = 90 * Math.sign(areaAboveEquator || winding);

  const polarHole = holes.find((hole) => getWindingDegrees(hole) !== 0);
  const alignHole = createHoleAligner(outerRing);
  const closingPath: Path = polarHole
    ? alignHole(getWindingDegrees(polarHole) === winding ? polarHole.toReversed() : polarHole)
    : [
        [end, pole],
        [start, pole],
      ];

  const plainHoles = holes.filter((hole) => getWindingDegrees(hole) === 0).map(alignHole);
  const edges = [outerRing, ...holes].map((ring): GeometryPart => ({ kind: "line", paths: [ring] }));

  return [
    { kind: "fill", paths: [[...outerRing, ...closingPath, ...outerRing.slice(0, 1)], ...plainHoles] },
    ...edges,
  ];
}

interface UnwrapResult {
  parts: GeometryPart[];
  /** Whether any edge was interpreted as crossing the antimeridian. */
  crossed: boolean;
}

export function unwrapLine(line: Path): UnwrapResult {
  const path = unwrapPath(line, isFullWidthEdge);
  if (path === line) return { parts: [{ kind: "line", paths: [line] }], crossed: false };

  // A track that circles the world repeatedly, such as a satellite's, is split into one part per lap.
  let lap: Path = [];
  const parts: GeometryPart[] = [{ kind: "line", paths: [lap] }];

  for (const position of path) {
    lap.push(position);
    if (Math.abs(position[0] - (lap[0]?.[0] ?? 0)) < 360 || position === path.at(-1)) continue;

    lap = [position];
    parts.push({ kind: "line", paths: [lap] });
  }

  return { parts, crossed: true };
}

/** Unwraps a polygon across the antimeridian. `rawOuterRing` and `rawHoles` must be closed. */
export function unwrapPolygon(rawOuterRing: Path, rawHoles: Path[]): UnwrapResult {
  const outerRing = unwrapRing(rawOuterRing);
  const crossed = outerRing !== rawOuterRing;
  const isPolar = getWindingDegrees(outerRing) !== 0;

  if (!crossed || (!isPolar && isValidWideRing(rawOuterRing))) {
    return { parts: [{ kind: "area", paths: [rawOuterRing, ...rawHoles] }], crossed: false };
  }

  const holes = rawHoles.map(unwrapRing);
  if (isPolar) return { parts: createPolarParts(outerRing, holes), crossed };

  return {
    parts: [{ kind: "area", paths: [outerRing, ...holes.map(createHoleAligner(outerRing))] }],
    crossed,
  };
}
