import { trackDrag } from "./gestures.ts";
import type { GridState } from "./grid-state.svelte.ts";
import { getNextCursor } from "./keyboard-navigation.ts";
import { getColumnWidth } from "./layout.ts";
import {
  extendSelection,
  HEADER_ROW,
  isSameCell,
  rangeOf,
  createSelection,
  expandToColumns,
  expandToRows,
} from "./selection.ts";
import type { GridCell, GridRange, GridSelection } from "./types.ts";

export interface GridActions {
  /** Called on Enter, a double click or a second tap on the cell at the cursor. */
  onopen?: () => void;
  /** Called on Ctrl+C with the selected `range`. */
  oncopy?: (range: GridRange) => void;
}

interface SelectionAccessor {
  get: () => GridSelection | undefined;
  set: (selection: GridSelection | undefined) => void;
}

interface GridEventHandlers {
  onkeydown: (event: KeyboardEvent) => void;
  onpointerdown: (event: PointerEvent) => void;
  onclick: (event: MouseEvent) => void;
}

const RESIZE_STEP = 16;

/** Returns the cell that contains the event's `target`. A row number cell has no `column`. */
function getEventCell({ target }: Event): { row: number; column?: number } | undefined {
  const { row, column } =
    (target instanceof Element && target.closest<HTMLElement>("[data-row]")?.dataset) || {};

  return row === undefined ? undefined : { row: Number(row), column: column ? Number(column) : undefined };
}

/** Creates the spreadsheet-style keyboard, mouse and touch handlers of `grid`. */
export function createEventHandlers(
  grid: GridState,
  actions: GridActions,
  selectionAccessor: SelectionAccessor,
): GridEventHandlers {
  const { input } = grid;
  let isTouch = false;

  function selectAll(): void {
    const lastCell = { row: input.rowCount - 1, column: input.columns.length - 1 };
    if (lastCell.row >= 0) selectionAccessor.set(createSelection(lastCell, { row: 0, column: 0 }));
  }

  function moveCursor(cursor: GridCell, extend: boolean): void {
    selectionAccessor.set(extend ? extendSelection(selectionAccessor.get(), cursor) : { cursor });
    grid.scrollToCell(cursor);
  }

  /** Returns the command bound to the key of `event`, if any. */
  function getKeyCommand(event: KeyboardEvent): (() => void) | undefined {
    const { key, altKey, shiftKey } = event;
    const hasControlKey = event.ctrlKey || event.metaKey;
    const selection = selectionAccessor.get();
    const range = rangeOf(selection);
    const cursor = selection?.cursor ?? { row: grid.topRow - 1, column: 0 };
    const name = input.columns[cursor.column]?.name ?? "";
    const nextCursor = getNextCursor(cursor, event, {
      rows: input.rowCount,
      columns: input.columns.length,
      page: grid.visibleRowCount,
    });

    if (altKey) {
      const step = { ArrowLeft: -RESIZE_STEP, ArrowRight: RESIZE_STEP }[key];
      if (step) return () => grid.resizeColumn(name, getColumnWidth(grid.layout, cursor.column) + step);

      return key === "ArrowDown" ? () => input.onfilter?.(name) : undefined;
    }

    if (nextCursor) return () => moveCursor(nextCursor, shiftKey);
    if (key === "Escape") return selection && (() => selectionAccessor.set(undefined));

    if (hasControlKey) {
      if (key.toLowerCase() === "a") return selectAll;
      if (key.toLowerCase() === "c") return range && (() => actions.oncopy?.(range));
      if (key !== " " || input.rowCount === 0) return undefined;

      return () => selectionAccessor.set(expandToColumns(selection ?? { cursor }, input.rowCount));
    }

    if (key !== "Enter" && key !== " ") return undefined;
    if (cursor.row === HEADER_ROW) return () => input.onsort?.(name, shiftKey);
    if (key === " " && shiftKey)
      return selection && (() => selectionAccessor.set(expandToRows(selection, input.columns.length)));

    return range && actions.onopen;
  }

  function selectCell({ row, column }: { row: number; column?: number }, extend: boolean): void {
    if (row === HEADER_ROW && column === undefined) return selectAll();

    const cursor = { row, column: column ?? 0 };
    const nextSelection =
      extend && row !== HEADER_ROW ? extendSelection(selectionAccessor.get(), cursor) : { cursor };

    selectionAccessor.set(
      column === undefined ? expandToRows(nextSelection, input.columns.length) : nextSelection,
    );
  }

  return {
    onkeydown(event) {
      const command = getKeyCommand(event);
      if (!command) return;

      event.preventDefault();
      command();
    },

    onpointerdown(event) {
      const target = getEventCell(event);

      // A touch may start a scroll, so it selects on click, not on pointerdown.
      isTouch = event.pointerType === "touch";
      if (!target || isTouch || event.button !== 0) return;

      selectCell(target, event.shiftKey);
      if (target.row === HEADER_ROW) return;

      trackDrag(event, (pointer) => {
        const cell = grid.dragTo(pointer);
        const isAtCursor = isSameCell(cell, selectionAccessor.get()?.cursor);

        if (!isAtCursor) selectCell(target.column === undefined ? { row: cell.row } : cell, true);
      });
    },

    onclick(event) {
      const target = getEventCell(event);
      if (!target) return;

      const { row, column = NaN } = target;
      const isAtCursor = row !== HEADER_ROW && isSameCell({ row, column }, selectionAccessor.get()?.cursor);

      if (isAtCursor && (isTouch || event.detail === 2)) actions.onopen?.();
      else if (isTouch) selectCell(target, false);
    },
  };
}
