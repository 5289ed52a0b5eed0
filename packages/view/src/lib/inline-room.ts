import type { Host } from "./types.ts";

/** The maximum height that hosts recommend for an inline view. */
const MAX_INLINE_HEIGHT = 500;
const PAGE_PADDING = 24;

/** Returns the height in pixels that is available to the content of an inline view, given the host's `maxHeight`. */
export function inlineRoom({ maxHeight = MAX_INLINE_HEIGHT }: Host): number {
  return Math.min(maxHeight, MAX_INLINE_HEIGHT) - PAGE_PADDING;
}
