import { SvelteMap } from "svelte/reactivity";
import type { CellText } from "./cell-text.ts";
import { clamp } from "./geometry.ts";
import type { GridColumn, GridRow } from "./types.ts";

const MIN_WIDTH = 72;
const MAX_WIDTH = 320;
const MAX_HEADER_WIDTH = 240;
const CELL_PADDING = 22;
const BOLD_WIDTH_FACTOR = 1.12;
const MAX_MEASURED_TEXTS = 12;

/** The font size of cells, relative to the page's. */
export const CELL_FONT_SIZE_EM = 0.93;

/** Column widths that grow to fit the rows seen so far. They never shrink, so that columns stay stable while scrolling. */
export class ContentWidths {
  readonly #cellWidths = new SvelteMap<string, number>();
  readonly #canvas = document.createElement("canvas").getContext("2d");

  constructor() {
    const { fontSize, fontFamily } = getComputedStyle(document.body);
    if (this.#canvas) this.#canvas.font = `${parseFloat(fontSize) * CELL_FONT_SIZE_EM}px ${fontFamily}`;
  }

  #measureText(text: string): number {
    // Cells use tabular figures, which a canvas does not support, so every digit is measured as 0.
    return Math.ceil(this.#canvas?.measureText(text.slice(0, 80).replace(/\d/g, "0")).width ?? 0);
  }

  /** `controlsWidth` is the width that the header needs in addition to its name. */
  getHeaderWidth({ name, unit = "" }: GridColumn, controlsWidth: number): number {
    return clamp(
      this.#measureText(`${name} ${unit}`.trim()) * BOLD_WIDTH_FACTOR + controlsWidth,
      MIN_WIDTH,
      MAX_HEADER_WIDTH,
    );
  }

  getCellWidth({ name }: GridColumn): number {
    return this.#cellWidths.get(name) ?? 0;
  }

  /** Widens `column` to fit the values at `columnIndex` in `rows`. */
  fitColumn(column: GridColumn, columnIndex: number, rows: GridRow[], formatCell: CellText): void {
    const texts = rows.map(({ values }) => formatCell(values[columnIndex], column));
    const distinctTexts = texts.filter((cell, index) => texts.indexOf(cell) === index);
    const longestTexts = distinctTexts.sort((a, b) => b.length - a.length).slice(0, MAX_MEASURED_TEXTS);
    const requiredWidth = Math.max(0, ...longestTexts.map((cell) => this.#measureText(cell) + CELL_PADDING));

    this.#cellWidths.set(column.name, clamp(requiredWidth, this.getCellWidth(column), MAX_WIDTH));
  }
}
