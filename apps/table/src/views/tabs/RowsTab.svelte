<!-- @component The grid of the dataset's rows, and the panel that shows one cell in full. -->
<script lang="ts">
  import { cellText, Grid, type Host } from "@oriel/view";
  import { untrack } from "svelte";
  import CellPanel from "../panels/CellPanel.svelte";
  import Panel from "../panels/Panel.svelte";
  import { cycleSort } from "../state/query-edits.ts";
  import { readRangeCells, type ClipboardState } from "../state/clipboard.svelte.ts";
  import type { TableState } from "../state/table-state.svelte.ts";

  interface Props {
    table: TableState;
    host: Host;
    clipboard: ClipboardState;
    onfilter: (column: string) => void;
    onshowall: () => void;
  }

  let { table, host, clipboard, onfilter, onshowall }: Props = $props();

  let grid = $state<ReturnType<typeof Grid>>();
  let isCellPanelOpen = $state(false);

  const { call, datasetId, name, rowCount } = $derived(table.source);
  const pinnedCount = $derived(
    table.visibleColumns.filter((column) => table.layout.pinned.includes(column.name)).length,
  );

  const cell = $derived.by(() => {
    const { row: position = -1, column: columnIndex = 0 } = table.selection?.cursor ?? {};
    const [row, column] = [table.getRow(position), table.visibleColumns[columnIndex]];

    return (
      row &&
      column && {
        rowNumber: row.number,
        column: column.name,
        displayText: cellText(host)(row.values[columnIndex], column),
      }
    );
  });

  // Scroll to `topRow` for each new query: 0, or the saved position in a remounted view.
  $effect(() => {
    if (table.rows) untrack(() => grid?.scrollTo(table.topRow));
  });

  export function focus(): void {
    grid?.focus();
  }

  export function jumpTo(row: number): void {
    table.selection = { cursor: { row, column: table.selection?.cursor.column ?? 0 } };
    grid?.scrollTo(row);
    focus();
  }

  function clearFilters(): void {
    table.updateQuery({ filters: [], search: "" });
    onshowall();
  }

  function closeCellPanel(): void {
    isCellPanelOpen = false;
    focus();
  }
</script>

<Grid
  bind:this={grid}
  bind:selection={table.selection}
  label={name}
  columns={table.visibleColumns}
  rowCount={table.total}
  maxRowNumber={rowCount}
  rowAt={table.getRow}
  top={table.topRow}
  widths={table.widths}
  pinned={pinnedCount}
  sort={table.query.sort}
  filtered={table.query.filters.map(({ column }) => column)}
  stale={table.isPending}
  onview={(topRow, visibleRowCount) => Object.assign(table, { topRow, visibleRowCount })}
  onsort={(column, keepOthers) =>
    table.updateQuery({ sort: cycleSort(table.query.sort, column, keepOthers) })}
  onresize={(widths) => (table.widths = widths)}
  onopen={() => (isCellPanelOpen = true)}
  oncopy={(range) => clipboard.copy(readRangeCells(table, range))}
  {onfilter}
>
  {#if table.rows.total === 0}
    <div class="empty">
      <p class="muted">{rowCount === 0 ? "This table has no rows." : "No rows match."}</p>
      {#if table.isFiltered}<button type="button" onclick={clearFilters}>Show all rows</button>{/if}
    </div>
  {/if}
</Grid>

{#if isCellPanelOpen}
  <Panel label="Cell" onclose={closeCellPanel}>
    {#if cell}
      {#key `${cell.rowNumber} ${cell.column}`}
        <CellPanel {call} {datasetId} {...cell} />
      {/key}
    {:else}
      <p class="muted">Select a cell to read it here.</p>
    {/if}
  </Panel>
{/if}

<style>
  .empty {
    position: absolute;
    inset: var(--row) 0 16px;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 12px;
  }
</style>
