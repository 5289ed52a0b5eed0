import { clamp, findColumnsBetween, computeEdges, getOffsetToReveal } from "./geometry.ts";

const MIN_COLUMN_WIDTH = 48;
const MAX_COLUMN_WIDTH = 1200;
const OVERSCAN_WIDTH = 200;

/** Pinned columns beyond this fraction of the viewport width scroll normally, so that other columns stay visible. */
const MAX_PINNED_FRACTION = 0.65;

/** Column positions, in pixels from the right edge of the row number gutter. */
export interface ColumnLayout {
  edges: number[];
  pinnedCount: number;
  pinnedWidth: number;
  width: number;
  viewportWidth: number;
}

export function clampColumnWidth(width: number): number {
  return Math.round(clamp(width, MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH));
}

/** Distributes spare width as if `userWidths` were empty, so that resizing one column does not change the others. */
export function computeLayout(
  contentWidths: number[],
  userWidths: (number | undefined)[],
  requestedPinnedCount: number,
  viewportWidth: number,
): ColumnLayout {
  const stretchFactor = Math.max(1, viewportWidth / contentWidths.reduce((sum, width) => sum + width, 0));
  const edges = computeEdges(contentWidths.map((width, index) => userWidths[index] ?? width * stretchFactor));
  const maxPinnedCount = edges.findLastIndex((edge) => edge <= viewportWidth * MAX_PINNED_FRACTION);
  const pinnedCount = clamp(maxPinnedCount, 0, requestedPinnedCount);

  return {
    edges,
    pinnedCount,
    pinnedWidth: edges[pinnedCount] ?? 0,
    width: edges.at(-1) ?? 0,
    viewportWidth,
  };
}

export function getColumnWidth({ edges }: ColumnLayout, column: number): number {
  return (edges[column + 1] ?? 0) - (edges[column] ?? 0);
}

/** Returns the indexes of the columns to render at `scrollLeft`, pinned columns first. */
export function getRenderedColumns(
  { edges, pinnedCount, pinnedWidth, viewportWidth }: ColumnLayout,
  scrollLeft: number,
  hasOverscan = true,
): number[] {
  const margin = hasOverscan ? OVERSCAN_WIDTH : 0;
  const overlappingColumns = findColumnsBetween(
    edges,
    scrollLeft + pinnedWidth - margin,
    scrollLeft + viewportWidth + margin,
  );

  return [...Array(pinnedCount).keys(), ...overlappingColumns.filter((column) => column >= pinnedCount)];
}

/** Returns the index of the column at or nearest to viewport position `x`. */
export function findColumnAt({ edges, pinnedWidth }: ColumnLayout, scrollLeft: number, x: number): number {
  const contentX = x < pinnedWidth ? x : x + scrollLeft;

  return clamp(
    edges.findLastIndex((edge) => edge <= contentX),
    0,
    edges.length - 2,
  );
}

/** Returns the scroll position nearest to `scrollLeft` at which `column` is visible. */
export function getScrollLeftToReveal(
  { edges, pinnedCount, pinnedWidth, viewportWidth }: ColumnLayout,
  scrollLeft: number,
  column: number,
): number {
  if (column < pinnedCount) return scrollLeft;

  return (
    getOffsetToReveal(
      scrollLeft + pinnedWidth,
      viewportWidth - pinnedWidth,
      edges[column] ?? 0,
      edges[column + 1] ?? 0,
    ) - pinnedWidth
  );
}
