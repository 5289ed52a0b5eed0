<!-- @component The header row, a data row, or a placeholder for a row that has not loaded. -->
<script lang="ts">
  import ColumnHeader from "./ColumnHeader.svelte";
  import type { GridState, ColumnSlot } from "./grid-state.svelte.ts";
  import { HEADER_ROW, rangeOf } from "./selection.ts";
  import type { GridSelection } from "./types.ts";

  interface Props {
    grid: GridState;
    gridId: string;
    rowIndex: number;
    selection: GridSelection | undefined;
  }

  let { grid, gridId, rowIndex, selection }: Props = $props();

  const { layout } = $derived(grid);
  const isHeader = $derived(rowIndex === HEADER_ROW);
  const row = $derived(isHeader ? undefined : grid.input.rowAt(rowIndex));
  const y = $derived(isHeader ? 0 : Math.round((rowIndex + 1) * grid.rowHeight - grid.viewport.offset));

  const cursorColumn = $derived(selection?.cursor.row === rowIndex ? selection.cursor.column : undefined);
  const cursorId = $derived(`${gridId}-${rowIndex}-${cursorColumn}`);

  const range = $derived.by(() => {
    const selectedRange = rangeOf(selection);

    return selectedRange && rowIndex >= selectedRange.top && rowIndex <= selectedRange.bottom
      ? selectedRange
      : undefined;
  });

  function getAriaSort(name: string): "ascending" | "descending" | undefined {
    const primarySort = grid.input.sort?.[0];
    if (primarySort?.column !== name) return undefined;

    return primarySort.descending ? "descending" : "ascending";
  }
</script>

{#snippet headerCells(slots: ColumnSlot[])}
  {#each slots as { index, column, numeric, width, style } (index)}
    <div
      role="columnheader"
      id={index === cursorColumn ? cursorId : undefined}
      class={["cell", { numeric, cursor: index === cursorColumn }]}
      aria-colindex={index + 2}
      aria-sort={getAriaSort(column.name)}
      aria-selected={range && index >= range.left && index <= range.right ? true : undefined}
      data-row={rowIndex}
      data-column={index}
      {style}
    >
      <ColumnHeader {grid} {column} {width} />
    </div>
  {/each}
{/snippet}

<!-- About 100 cells are rendered at once, so they contain no Svelte block: each block would add an effect per cell. -->
{#snippet dataCells(slots: ColumnSlot[])}
  {#each slots as slot (slot.index)}
    <div
      role="gridcell"
      id={slot.index === cursorColumn ? cursorId : undefined}
      class={["cell", { numeric: slot.numeric, cursor: slot.index === cursorColumn, placeholder: !row }]}
      aria-colindex={slot.index + 2}
      aria-selected={range && slot.index >= range.left && slot.index <= range.right ? true : undefined}
      data-row={rowIndex}
      data-column={slot.index}
      style={slot.style}
    >
      {grid.formatCell(row?.values[slot.index], slot.column).replace(/[\r\n]+/g, " ↵ ")}
    </div>
  {/each}
{/snippet}

<div role="row" class={["row", { header: isHeader }]} aria-rowindex={rowIndex + 2} style:top="{y}px">
  <div
    class={["sticky", { "has-pinned": layout.pinnedCount > 0 }]}
    style:width="{grid.gutterWidth + layout.pinnedWidth}px"
  >
    <div
      role={isHeader ? "columnheader" : row ? "rowheader" : "gridcell"}
      class={["row-number numeric", { selected: range }]}
      aria-colindex={1}
      data-row={rowIndex}
    >
      {#if isHeader}<span class="visually-hidden">Row</span>{:else}{row?.number}{/if}
    </div>

    {@render (isHeader ? headerCells : dataCells)(grid.pinnedSlots)}
  </div>

  {@render (isHeader ? headerCells : dataCells)(grid.scrollingSlots)}
</div>

<style>
  .row {
    position: absolute;
    width: 100%;
    height: var(--row);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
    line-height: calc(var(--row) - 1px);
  }

  .header {
    z-index: 2;
  }

  .header,
  .row:hover {
    background: var(--surface-raised);
  }

  .sticky {
    position: sticky;
    left: 0;
    z-index: 1;
    height: 100%;
    background: inherit;
  }

  .has-pinned {
    box-shadow: 1px 0 var(--border-strong);
  }

  .row-number {
    width: var(--gutter);
    height: 100%;
    padding-right: 8px;
    border-right: 1px solid var(--border);
    color: var(--text-muted);
    font-size: 0.9em;
  }

  .cell {
    position: absolute;
    top: 0;
    height: 100%;
    padding-inline: 10px;
    overflow: hidden;
    font-variant-numeric: tabular-nums;
    text-overflow: ellipsis;
    white-space: pre;
  }

  .selected {
    color: var(--accent);
  }

  .selected,
  [aria-selected="true"] {
    background: var(--accent-soft);
  }

  .header .cell {
    padding: 0;
    white-space: nowrap;
  }

  .cursor:not(.header *),
  :global(:focus-visible) .cursor {
    border-radius: 4px;
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }

  :global([role="grid"]:focus) .row .cursor {
    outline-width: 2px;
    outline-offset: -2px;
  }

  .placeholder::after {
    position: absolute;
    inset: 36% 25% 36% 10px;
    border-radius: 4px;
    background: var(--border);
    content: "";
    opacity: 0.6;
  }

  .placeholder.numeric::after {
    inset-inline: 35% 10px;
  }
</style>
