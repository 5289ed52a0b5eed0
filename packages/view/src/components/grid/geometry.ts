/** Browsers limit an element's height to about 16 million pixels, and to less when the page is zoomed. */
const MAX_SPACER_HEIGHT = 6_000_000;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Maps `scrollTop` to the content offset. If the content exceeds `MAX_SPACER_HEIGHT`, the mapping is scaled. */
export interface ScrollTrack {
  spacerHeight: number;
  maxOffset: number;
  isScaled: boolean;
  toOffset: (scrollTop: number) => number;
  toScrollTop: (offset: number) => number;
}

export function createScrollTrack(contentHeight: number, viewportHeight: number): ScrollTrack {
  const spacerHeight = Math.min(contentHeight, MAX_SPACER_HEIGHT);
  const maxOffset = Math.max(0, contentHeight - viewportHeight);
  const maxScrollTop = Math.max(0, spacerHeight - viewportHeight);
  const scale = maxScrollTop > 0 ? maxOffset / maxScrollTop : 1;

  return {
    spacerHeight,
    maxOffset,
    isScaled: contentHeight > spacerHeight,
    // Browsers round scrollTop, so its last pixel has to count as the end.
    toOffset: (scrollTop) =>
      scrollTop >= maxScrollTop - 1 ? maxOffset : clamp(scrollTop * scale, 0, maxOffset),
    toScrollTop: (offset) => offset / scale,
  };
}

/** Returns the offset nearest to `offset` at which the interval from `start` to `end` is inside the viewport. */
export function getOffsetToReveal(offset: number, viewportSize: number, start: number, end: number): number {
  return Math.min(start, Math.max(offset, end - viewportSize));
}

/** Returns the left edge of each column, followed by the right edge of the last. */
export function computeEdges(widths: number[]): number[] {
  let edge = 0;

  return [0, ...widths.map((width) => Math.floor((edge += width)))];
}

/** Returns the indexes of the columns that overlap the interval from `left` to `right`. */
export function findColumnsBetween(edges: number[], left: number, right: number): number[] {
  return edges.flatMap((start, column) =>
    start < right && (edges[column + 1] ?? -Infinity) > left ? [column] : [],
  );
}
