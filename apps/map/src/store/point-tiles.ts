import type { Extent } from "../geometry/parts.ts";

/**
 * A node of a point quadtree on the unit square, stored as one row. A leaf lists its points. An inner node aggregates
 * its subtree on a 16 × 16 grid, so a viewport reads only a few tiles for any point count. The root's key is 1, and a
 * child's key is `4 * parentKey + quadrant`.
 */
export interface PointTile {
  leaf: boolean;
  /** Four doubles per point or group: x, y, the point count, and the feature number of one of the points. */
  entries: Float64Array;
}

const STRIDE = 4;
const MAX_LEAF_POINTS = 512;
const SUMMARY_LEVELS = 4;
const SUMMARY_SIDE = 2 ** SUMMARY_LEVELS;

/** Tiles at this depth are a few meters wide. The limit stops the recursion for coincident points. */
const MAX_DEPTH = 22;

interface QuadNode {
  key: number;
  depth: number;
  x: number;
  y: number;
  side: number;
}

const ROOT: QuadNode = { key: 1, depth: 0, x: 0, y: 0, side: 1 };

function getChildNode({ key, depth, x, y, side }: QuadNode, quadrant: number): QuadNode {
  const half = side / 2;

  return {
    key: key * 4 + quadrant,
    depth: depth + 1,
    x: x + (quadrant & 1) * half,
    y: y + (quadrant >> 1) * half,
    side: half,
  };
}

/** Partitions `entries` in place by whether x (`axis` 0) or y (`axis` 1) is below `middle`, and returns both parts. */
function partitionEntries(entries: Float64Array, axis: 0 | 1, middle: number): Float64Array[] {
  let [low, high] = [0, entries.length - STRIDE];

  for (;;) {
    while (low <= high && (entries[low + axis] ?? 0) < middle) low += STRIDE;
    while (low <= high && (entries[high + axis] ?? 0) >= middle) high -= STRIDE;
    if (low > high) return [entries.subarray(0, low), entries.subarray(low)];

    for (let field = 0; field < STRIDE; field++) {
      const swapped = entries[low + field] ?? 0;
      entries[low + field] = entries[high + field] ?? 0;
      entries[high + field] = swapped;
    }
  }
}

function summarizeEntries(parts: Float64Array[], node: QuadNode): Float64Array {
  const cells = new Float64Array(SUMMARY_SIDE * SUMMARY_SIDE * STRIDE);
  const getCellIndex = (distance: number): number =>
    Math.max(0, Math.min(SUMMARY_SIDE - 1, Math.floor((distance / node.side) * SUMMARY_SIDE)));

  for (const entries of parts) {
    for (let offset = 0; offset < entries.length; offset += STRIDE) {
      const x = entries[offset] ?? 0;
      const y = entries[offset + 1] ?? 0;
      const cell = STRIDE * (SUMMARY_SIDE * getCellIndex(y - node.y) + getCellIndex(x - node.x));

      const addedCount = entries[offset + 2] ?? 0;
      const count = (cells[cell + 2] ?? 0) + addedCount;
      const meanX = cells[cell] ?? 0;
      const meanY = cells[cell + 1] ?? 0;

      cells[cell] = meanX + (x - meanX) * (addedCount / count);
      cells[cell + 1] = meanY + (y - meanY) * (addedCount / count);
      cells[cell + 2] = count;
      cells[cell + 3] = entries[offset + 3] ?? 0;
    }
  }

  let length = 0;

  for (let cell = 0; cell < cells.length; cell += STRIDE) {
    if (cells[cell + 2] === 0) continue;

    cells.copyWithin(length, cell, cell + STRIDE);
    length += STRIDE;
  }

  return cells.subarray(0, length);
}

/** Buffers points, at 32 bytes each, and then partitions them into tiles in place. */
export class PointTileBuilder {
  #entries = new Float64Array(1024 * STRIDE);
  #length = 0;

  add(x: number, y: number, feature: number): void {
    if (this.#length === this.#entries.length) {
      const larger = new Float64Array(2 * this.#length);
      larger.set(this.#entries);
      this.#entries = larger;
    }

    this.#entries[this.#length++] = x;
    this.#entries[this.#length++] = y;
    this.#entries[this.#length++] = 1;
    this.#entries[this.#length++] = feature;
  }

  build(write: (key: number, tile: PointTile) => void): void {
    function buildTile(points: Float64Array, node: QuadNode): Float64Array {
      if (points.length === 0) return points;

      const leaf = points.length <= MAX_LEAF_POINTS * STRIDE || node.depth === MAX_DEPTH;
      const entries = leaf ? points : summarizeEntries(buildChildren(points, node), node);
      write(node.key, { leaf, entries });

      return entries;
    }

    function buildChildren(points: Float64Array, node: QuadNode): Float64Array[] {
      return partitionEntries(points, 1, node.y + node.side / 2)
        .flatMap((half) => partitionEntries(half, 0, node.x + node.side / 2))
        .map((part, quadrant) => buildTile(part, getChildNode(node, quadrant)));
    }

    buildTile(this.#entries.subarray(0, this.#length), ROOT);
  }
}

/** Return false to stop the traversal. */
export type PointVisitor = (x: number, y: number, count: number, feature: number) => boolean | void;

/** Visits the points in a box. Points within one cell no wider than `resolution` may be visited as one group. */
export function visitTiles(
  readTile: (key: number) => PointTile | undefined,
  [minX, minY, maxX, maxY]: Extent,
  resolution: number,
  visit: PointVisitor,
): void {
  function visitNode(node: QuadNode): boolean {
    const { x, y, side } = node;
    const tile = x > maxX || y > maxY || x + side < minX || y + side < minY ? undefined : readTile(node.key);
    if (!tile) return true;

    if (!tile.leaf && side / SUMMARY_SIDE > resolution) {
      return [0, 1, 2, 3].every((quadrant) => visitNode(getChildNode(node, quadrant)));
    }

    const { entries } = tile;

    for (let offset = 0; offset < entries.length; offset += STRIDE) {
      const x = entries[offset] ?? 0;
      const y = entries[offset + 1] ?? 0;
      if (x < minX || x > maxX || y < minY || y > maxY) continue;

      if (visit(x, y, entries[offset + 2] ?? 0, entries[offset + 3] ?? 0) === false) return false;
    }

    return true;
  }

  visitNode(ROOT);
}
