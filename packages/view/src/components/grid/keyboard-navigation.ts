import { clamp } from "./geometry.ts";
import { HEADER_ROW } from "./selection.ts";
import type { GridCell } from "./types.ts";

type KeyEvent = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey">;

/** Returns the cursor after `key`, following the ARIA grid pattern, or `undefined` if `key` is not a navigation key. */
export function getNextCursor(
  { row, column }: GridCell,
  { key, ctrlKey, metaKey }: KeyEvent,
  size: { rows: number; columns: number; page: number },
): GridCell | undefined {
  const hasControlKey = ctrlKey || metaKey;
  const step = hasControlKey ? Infinity : 1;

  const targets: Record<string, [row: number, column: number]> = {
    ArrowUp: [hasControlKey ? 0 : row - 1, column],
    ArrowDown: [row + step, column],
    ArrowLeft: [row, column - step],
    ArrowRight: [row, column + step],
    PageUp: [Math.max(0, row - size.page), column],
    PageDown: [row + size.page, column],
    Home: [hasControlKey ? 0 : row, 0],
    End: [hasControlKey ? Infinity : row, Infinity],
  };

  const target = targets[key];
  return (
    target && {
      row: clamp(target[0], HEADER_ROW, size.rows - 1),
      column: clamp(target[1], 0, size.columns - 1),
    }
  );
}
