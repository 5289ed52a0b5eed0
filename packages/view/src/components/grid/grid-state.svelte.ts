import { SvelteMap } from "svelte/reactivity";
import type { Host } from "../../lib/types.ts";
import { isNumericColumn, cellText } from "./cell-text.ts";
import { ContentWidths } from "./content-widths.svelte.ts";
import { clamp, getOffsetToReveal } from "./geometry.ts";
import {
  clampColumnWidth,
  findColumnAt,
  getRenderedColumns,
  computeLayout,
  getScrollLeftToReveal,
  getColumnWidth,
} from "./layout.ts";
import { HEADER_ROW } from "./selection.ts";
import type { GridCell, GridColumn, GridHeader, GridRow } from "./types.ts";
import { Viewport } from "./viewport.svelte.ts";

export interface GridInput extends GridHeader {
  /** The columns, from left to right. */
  columns: GridColumn[];
  rowCount: number;
  /** Returns the row at index `position`, or `undefined` if it has not loaded. */
  rowAt: (position: number) => GridRow | undefined;
  /** The largest row `number`, which sets the gutter width and grid height. Defaults to `rowCount`. */
  maxRowNumber?: number;
  /** The index of the row that is initially at the top. */
  top?: number;
  /** The number of leading columns that do not scroll horizontally. */
  pinned?: number;
  /** The initial widths, as pairs of column name and pixels. Other columns fit their content. */
  widths?: [string, number][];
  /** Called with all user-set `widths` after a column is resized. */
  onresize?: (widths: [string, number][]) => void;
}

/** The position and style of a column's cells, computed once for all rows. */
export interface ColumnSlot {
  index: number;
  column: GridColumn;
  numeric: boolean;
  width: number;
  style: string;
}

/** The width of a header's padding and sort arrow: without a filter button, and with one for mouse or touch. */
const HEADER_CONTROLS_WIDTH = { plain: 28, mouse: 56, touch: 68 };

/** The rendered rows and columns of a grid, and their positions. */
export class GridState {
  // Assigned before any derived field is first read.
  readonly input!: GridInput;
  readonly #host!: Host;
  readonly viewport!: Viewport;

  readonly #contentWidths = new ContentWidths();
  readonly #userWidths: SvelteMap<string, number>;

  readonly formatCell = $derived(cellText(this.#host));
  readonly rowHeight = $derived(this.#host.touch ? 44 : 32);
  readonly gutterWidth = $derived(String(this.input.maxRowNumber ?? this.input.rowCount).length * 8 + 20);
  readonly #bodyHeight = $derived(this.viewport.height - this.rowHeight);

  readonly #headerWidths = $derived.by(() => {
    const controlsWidth =
      HEADER_CONTROLS_WIDTH[this.input.onfilter ? (this.#host.touch ? "touch" : "mouse") : "plain"];

    return this.input.columns.map((column) => this.#contentWidths.getHeaderWidth(column, controlsWidth));
  });

  readonly layout = $derived(
    computeLayout(
      this.input.columns.map((column, index) =>
        Math.max(this.#headerWidths[index] ?? 0, this.#contentWidths.getCellWidth(column)),
      ),
      this.input.columns.map(({ name }) => this.#userWidths.get(name)),
      this.input.pinned ?? 0,
      this.viewport.width - this.gutterWidth,
    ),
  );

  /** Whether columns just outside the viewport are rendered too. */
  hasOverscan = $state(false);

  readonly renderedColumns = $derived(
    getRenderedColumns(this.layout, this.viewport.scrollLeft, this.hasOverscan),
  );

  readonly #slots = $derived(
    this.input.columns.map((column, index): ColumnSlot => ({
      index,
      column,
      numeric: isNumericColumn(column),
      width: getColumnWidth(this.layout, index),
      style: `left:${this.gutterWidth + (this.layout.edges[index] ?? 0)}px;width:${getColumnWidth(this.layout, index)}px`,
    })),
  );

  readonly #renderedSlots = $derived(this.renderedColumns.flatMap((index) => this.#slots[index] ?? []));
  readonly pinnedSlots = $derived(this.#renderedSlots.slice(0, this.layout.pinnedCount));
  readonly scrollingSlots = $derived(this.#renderedSlots.slice(this.layout.pinnedCount));

  readonly #startRow = $derived(Math.floor(this.viewport.offset / this.rowHeight));
  readonly #endRow = $derived(
    Math.min(this.input.rowCount, Math.ceil((this.viewport.offset + this.#bodyHeight) / this.rowHeight)),
  );
  readonly renderedRows = $derived(
    Array.from({ length: this.#endRow - this.#startRow }, (_, index) => this.#startRow + index),
  );

  /** A row counts as visible if at least half of it is in the viewport. */
  readonly topRow = $derived(Math.round(this.viewport.offset / this.rowHeight));
  readonly visibleRowCount = $derived(
    Math.max(1, Math.round((this.viewport.offset + this.#bodyHeight) / this.rowHeight) - this.topRow),
  );

  constructor(input: GridInput, host: Host) {
    this.input = input;
    this.#host = host;
    this.#userWidths = new SvelteMap(input.widths);
    this.viewport = new Viewport(
      () => (input.rowCount + 1) * this.rowHeight,
      (input.top ?? 0) * this.rowHeight,
    );
  }

  /** Widens the rendered columns to fit `rows`. */
  fitColumns(rows: GridRow[]): void {
    for (const index of this.renderedColumns) {
      const column = this.input.columns[index];
      // Widening one column can push later ones out of the viewport.
      if (column && this.renderedColumns.includes(index))
        this.#contentWidths.fitColumn(column, index, rows, this.formatCell);
    }
  }

  /** Sets the width of column `name` in pixels. Without `width`, the column fits its content again. */
  resizeColumn(name: string, width?: number): void {
    if (width === undefined) this.#userWidths.delete(name);
    else if (this.#userWidths.get(name) === clampColumnWidth(width)) return;
    else this.#userWidths.set(name, clampColumnWidth(width));

    this.input.onresize?.([...this.#userWidths]);
  }

  scrollToCell({ row, column }: GridCell): void {
    const { viewport, rowHeight } = this;

    viewport.setScrollLeft(getScrollLeftToReveal(this.layout, viewport.scrollLeft, column));
    if (row !== HEADER_ROW)
      viewport.scrollTo(
        getOffsetToReveal(viewport.offset, this.#bodyHeight, row * rowHeight, (row + 1) * rowHeight),
      );
  }

  /** Returns the cell nearest to a dragging pointer, and scrolls towards a pointer that is outside the cells. */
  dragTo({ clientX, clientY }: PointerEvent): GridCell {
    const { viewport, layout, rowHeight } = this;
    const bounds = viewport.element?.getBoundingClientRect() ?? { left: 0, top: 0 };
    const [x, y] = [clientX - bounds.left - this.gutterWidth, clientY - bounds.top - rowHeight];
    const [clampedX, clampedY] = [clamp(x, 0, layout.viewportWidth), clamp(y, 0, this.#bodyHeight - 1)];

    viewport.setScrollLeft(viewport.scrollLeft + (x - clampedX) / 2);
    viewport.scrollBy((y - clampedY) / 2);

    return {
      row: Math.min(this.input.rowCount - 1, Math.floor((viewport.offset + clampedY) / rowHeight)),
      column: findColumnAt(layout, viewport.scrollLeft, clampedX),
    };
  }
}
