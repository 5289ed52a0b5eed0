<!--
@component
A virtualized data grid of `columns` and `rowCount` rows, which it reads through `rowAt`. It does not fetch, sort or filter.
Its height fits up to 40 rows and shrinks in a flex column. With `--grow: 1` it also grows there.
-->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { on } from "svelte/events";
  import { getHost } from "../../lib/context.ts";
  import { type GridActions, createEventHandlers } from "./event-handlers.ts";
  import { CELL_FONT_SIZE_EM } from "./content-widths.svelte.ts";
  import { clamp } from "./geometry.ts";
  import { attachTouchScroll } from "./gestures.ts";
  import { type GridInput, GridState } from "./grid-state.svelte.ts";
  import Row from "./Row.svelte";
  import { HEADER_ROW } from "./selection.ts";
  import type { GridSelection } from "./types.ts";

  interface Props extends GridInput, GridActions {
    /** The accessible name. */
    label: string;
    /** The selected cells. Bindable. */
    selection?: GridSelection;
    /** Dims the cells while replacement rows load. */
    stale?: boolean;
    /** Called with the first visible row (`top`) and the number of `visible` rows, so that they can be fetched. */
    onview?: (top: number, visible: number) => void;
    /** Rendered over the rows, such as an empty state. */
    children?: Snippet;
  }

  let { label, selection = $bindable(), stale, onview, children, ...input }: Props = $props();

  const MIN_HEIGHT_IN_ROWS = 3;
  const MAX_HEIGHT_IN_ROWS = 40;
  const BORDER_AND_SCROLLBAR_HEIGHT = 17;
  /** Keeps overscan out of the first paint. Nobody scrolls this early. */
  const OVERSCAN_DELAY_MS = 100;

  const id = $props.id();
  const grid = untrack(() => new GridState(input, getHost()));
  const { viewport } = grid;

  const handlers = createEventHandlers(
    grid,
    untrack(() => input),
    { get: () => selection, set: (next) => (selection = next) },
  );

  const width = $derived(grid.gutterWidth + grid.layout.width);
  const heightInRows = $derived(
    clamp(input.maxRowNumber ?? input.rowCount, MIN_HEIGHT_IN_ROWS, MAX_HEIGHT_IN_ROWS),
  );

  const cursorId = $derived.by(() => {
    const { row, column } = selection?.cursor ?? { row: NaN, column: NaN };
    const isRendered =
      (row === HEADER_ROW || grid.renderedRows.includes(row)) && grid.renderedColumns.includes(column);

    return isRendered ? `${id}-${row}-${column}` : undefined;
  });

  $effect(() => {
    const timer = setTimeout(() => (grid.hasOverscan = true), OVERSCAN_DELAY_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (viewport.track.spacerHeight > 0) untrack(() => viewport.syncScrollbar());
  });

  $effect(() => {
    const { topRow, visibleRowCount } = grid;
    if (viewport.height > 0) untrack(() => onview?.(topRow, visibleRowCount));
  });

  // Column widths are measured once per block of rows and set of columns, not on every scroll event.
  const blockStart = $derived(Math.floor(grid.topRow / MAX_HEIGHT_IN_ROWS) * MAX_HEIGHT_IN_ROWS);
  const renderedColumnsKey = $derived(grid.renderedColumns.join());

  // Runs before rendering. Otherwise the cells would render twice: first at the minimum width, then fitted.
  $effect.pre(() => {
    const nearbyRows = Array.from(
      { length: 2 * MAX_HEIGHT_IN_ROWS },
      (_, index) => input.rowAt(blockStart + index) ?? [],
    ).flat();
    if (renderedColumnsKey) untrack(() => grid.fitColumns(nearbyRows));
  });

  /** Focuses the grid without scrolling the page. */
  export function focus(): void {
    viewport.element?.focus({ preventScroll: true });
  }

  /** Scrolls so that the row at index `row` is at the top. */
  export function scrollTo(row: number): void {
    viewport.scrollTo(row * grid.rowHeight);
  }
</script>

<div
  class={["frame", { overflowing: viewport.scrollLeft + viewport.width < width - 1 }]}
  style:--row="{grid.rowHeight}px"
  style:--gutter="{grid.gutterWidth}px"
  style:height="{(heightInRows + 1) * grid.rowHeight +
    (width > viewport.width ? BORDER_AND_SCROLLBAR_HEIGHT : 2)}px"
>
  <!-- Focus stays on the grid, because a header button is removed from the DOM when its column scrolls out of view. -->
  <div
    role="grid"
    tabindex="0"
    class={{ scaled: viewport.track.isScaled }}
    aria-label={label}
    aria-describedby="{id}-keys"
    aria-multiselectable="true"
    aria-rowcount={input.rowCount + 1}
    aria-colcount={input.columns.length + 1}
    aria-activedescendant={cursorId}
    aria-busy={stale}
    bind:this={viewport.element}
    bind:clientWidth={viewport.width}
    bind:clientHeight={viewport.height}
    onscroll={viewport.onscroll}
    onfocusin={({ target, currentTarget }) => target !== currentTarget && focus()}
    {@attach (element) => on(element, "wheel", viewport.onwheel, { passive: false })}
    {@attach (element) => (viewport.track.isScaled ? attachTouchScroll(element, viewport) : undefined)}
    onkeydown={handlers.onkeydown}
    onpointerdown={handlers.onpointerdown}
    onclick={handlers.onclick}
  >
    <div style:height="{viewport.track.spacerHeight}px" style:width="{width}px">
      <div
        class="viewport"
        style:font-size="{CELL_FONT_SIZE_EM}em"
        style:height="{Math.min(viewport.height, viewport.track.spacerHeight)}px"
      >
        {#each [HEADER_ROW, ...grid.renderedRows] as rowIndex (rowIndex)}
          <Row {grid} gridId={id} {rowIndex} {selection} />
        {/each}
      </div>
    </div>
  </div>

  {@render children?.()}

  <p id="{id}-keys" hidden>
    Arrow keys move, and with Shift they select. Alt with Left or Right resizes the column.
    {#if input.onsort}Enter on a column's name sorts.{/if}
    {#if input.onfilter}Alt and Down filter the column.{/if}
    {#if input.onopen}Enter opens a cell.{/if}
  </p>
</div>

<style>
  .frame {
    position: relative;
    flex: var(--grow, 0) 1000 auto;
    min-height: calc(3 * var(--row));
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }

  /* Without a visible scrollbar, a number clipped by the edge would look complete. */
  .overflowing::after {
    position: absolute;
    inset: 0 0 0 auto;
    width: 14px;
    background: linear-gradient(to right, transparent, light-dark(#0001, #0006));
    content: "";
    pointer-events: none;
  }

  .frame:has([role="grid"]:focus-visible) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  [role="grid"] {
    position: absolute;
    inset: 0;
    overflow: auto;
    overflow-anchor: none;
    outline: none;
    scrollbar-color: var(--border-strong) transparent;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
  }

  /* The delay avoids a flicker when the rows arrive quickly. */
  [aria-busy="true"] :global([role="gridcell"]) {
    opacity: 0.45;
    transition: opacity 0.15s 0.2s;
  }

  .scaled {
    touch-action: pan-x pinch-zoom;
  }

  .viewport {
    position: sticky;
    top: 0;
    overflow: clip;
  }
</style>
