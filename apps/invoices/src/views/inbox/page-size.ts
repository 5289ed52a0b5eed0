import { type Host, inlineRoom } from "@oriel/view";

const PAGE_PADDING = 24;
const TOTAL_GAP_HEIGHT = 14;
const ROW_HEIGHT = 49;
const TOTALS_HEIGHT = 30;
const TAB_WIDTH = 84;
const NARROW_TABS_HEIGHT = 44;
const FULLSCREEN_ROWS = 25;

/** Below this width the tabs keep to one row, and the totals and the page buttons each take a line of their own. */
const NARROW_WIDTH = 560;

/** How many rows fit between the header, the tabs and the totals above them, and the buttons below. */
export function getPageSize(host: Host, width: number, tabCount: number): number {
  if (host.fills) return FULLSCREEN_ROWS;

  const isNarrow = width < NARROW_WIDTH;
  const tabLines = Math.ceil((tabCount * TAB_WIDTH) / Math.max(width - PAGE_PADDING, TAB_WIDTH));
  const controlHeight = host.touch ? 44 : 32;
  const controlsHeight = isNarrow ? NARROW_TABS_HEIGHT + controlHeight * 3 : controlHeight * (tabLines + 2);

  return Math.max(
    2,
    Math.floor(
      (inlineRoom(host) - controlsHeight - TOTALS_HEIGHT * (isNarrow ? 1.6 : 1) - TOTAL_GAP_HEIGHT) /
        ROW_HEIGHT,
    ),
  );
}
