<!-- @component A column's sort button, filter button and resize handle. They are not tab stops: the grid's cursor operates them. -->
<script lang="ts">
  import { ascending, descending, filter } from "../../lib/icons.ts";
  import Icon from "../Icon.svelte";
  import { isNumericColumn } from "./cell-text.ts";
  import { trackDrag } from "./gestures.ts";
  import type { GridState } from "./grid-state.svelte.ts";
  import type { GridColumn } from "./types.ts";

  let { grid, column, width }: { grid: GridState; column: GridColumn; width: number } = $props();

  const { sort = [], filtered = [], onsort, onfilter } = $derived(grid.input);
  const { name, type, unit } = $derived(column);
  const sortIndex = $derived(sort.findIndex((key) => key.column === name));

  function startResize(start: PointerEvent): void {
    const startWidth = width;

    trackDrag(start, ({ clientX }) => grid.resizeColumn(name, startWidth + clientX - start.clientX));
  }
</script>

{#snippet title()}
  <span class="ellipsis">
    {name}{#if unit}<span class="muted">&nbsp;{unit}</span>{/if}
  </span>
  {#if sortIndex >= 0}
    <span class="sort-indicator">
      <Icon path={sort[sortIndex]?.descending ? descending : ascending} />
      {#if sort.length > 1}{sortIndex + 1}{/if}
    </span>
  {/if}
{/snippet}

<div class={["column-header", { reversed: isNumericColumn(column) }]}>
  {#if onsort}
    <button
      type="button"
      class="sort"
      tabindex="-1"
      title="{name} ({type}). Click to sort; Shift-click to add to the sort."
      onclick={(event) => onsort(name, event.shiftKey)}
    >
      {@render title()}
    </button>
  {:else}
    <span class="sort" title={name}>{@render title()}</span>
  {/if}

  {#if onfilter}
    <button
      type="button"
      class={["filter", { active: filtered.includes(name) }]}
      tabindex="-1"
      aria-label="Filter {name}"
      onclick={() => onfilter(name)}
    >
      <Icon path={filter} />
    </button>
  {/if}

  <div
    class="resize-handle"
    aria-hidden="true"
    onpointerdown={startResize}
    ondblclick={() => grid.resizeColumn(name)}
  ></div>
</div>

<style>
  .column-header,
  .sort,
  button,
  .sort-indicator {
    display: flex;
    align-items: center;
  }

  .column-header {
    height: 100%;
  }

  .reversed,
  .reversed .sort {
    flex-direction: row-reverse;
  }

  button {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
  }

  .sort {
    flex: 1;
    gap: 2px;
    min-width: 0;
    height: 100%;
    padding-inline: 10px 0;
    font-weight: var(--font-weight-semibold, 600);
  }

  .reversed .sort {
    padding-inline: 0 10px;
  }

  .sort-indicator {
    color: var(--accent);
    font-size: var(--small);
  }

  .filter {
    flex: none;
    justify-content: center;
    width: calc(var(--control) - 8px);
    height: calc(var(--control) - 8px);
    margin-inline: 2px;
    border-radius: 6px;
    color: var(--text-muted);
  }

  .filter:hover,
  .active {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .resize-handle {
    position: absolute;
    inset: 0 0 0 auto;
    width: 7px;
    background: linear-gradient(var(--border-strong) 0 0) right / 1px 45% no-repeat;
    cursor: col-resize;
    touch-action: none;
  }

  .resize-handle:hover,
  .resize-handle:active {
    background: linear-gradient(var(--accent) 0 0) right / 2px 100% no-repeat;
  }

  @media (hover: hover) {
    .column-header:not(:hover) .filter:not(.active) {
      opacity: 0;
    }
  }
</style>
