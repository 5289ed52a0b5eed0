<!-- @component The toolbar, the open panel, the current tab and the footer. -->
<script lang="ts">
  import { type Host, inlineRoom } from "@oriel/view";
  import ErrorNotice from "../panels/ErrorNotice.svelte";
  import { type Snippet, untrack } from "svelte";
  import type { Filter } from "../../schemas/query.ts";
  import ColumnsPanel from "../panels/ColumnsPanel.svelte";
  import CopyPanel from "../panels/CopyPanel.svelte";
  import ExportPanel from "../panels/ExportPanel.svelte";
  import FilterPanel from "../panels/FilterPanel.svelte";
  import Panel, { type PanelName } from "../panels/Panel.svelte";
  import { ClipboardState } from "../state/clipboard.svelte.ts";
  import { syncViewState } from "../state/sync-view-state.svelte.ts";
  import type { TableState } from "../state/table-state.svelte.ts";
  import ChartTab from "../tabs/ChartTab.svelte";
  import RowsTab from "../tabs/RowsTab.svelte";
  import SummaryTab from "../tabs/SummaryTab.svelte";
  import FilterChips from "./FilterChips.svelte";
  import Footer from "./Footer.svelte";
  import Toolbar from "./Toolbar.svelte";

  let { table, host, notes, actions }: { table: TableState; host: Host; notes: Snippet; actions?: Snippet } =
    $props();

  const clipboard = untrack(() => new ClipboardState(host));
  untrack(() => syncViewState(table, host));

  let rowsTab = $state<ReturnType<typeof RowsTab>>();
  let openPanel = $state<PanelName>();
  let filterTarget = $state.raw<{ column?: string; filter?: Filter }>({});
  let previousFocus: Element | null = null;

  // Prefetch one screen of rows in each direction. The other tabs need the row count.
  $effect(() => {
    const { rows, topRow: top, visibleRowCount: visible } = table;

    rows.want(Math.max(0, top - visible), top + 2 * visible + 1);
  });

  $effect(() => () => table.rows.dispose());

  function showPanel(panel: PanelName): void {
    previousFocus = document.activeElement;
    openPanel = panel;
  }

  function closePanel(): void {
    openPanel = undefined;

    if (previousFocus instanceof HTMLElement && previousFocus.isConnected)
      previousFocus.focus({ preventScroll: true });
    else rowsTab?.focus();
  }

  function editFilter(column: string | undefined, filter?: Filter): void {
    filterTarget = { column, filter };
    showPanel("Filter");
  }

  function togglePanel(panel: PanelName): void {
    if (openPanel === panel) openPanel = undefined;
    else if (panel === "Filter")
      editFilter(table.visibleColumns[table.selection?.cursor.column ?? -1]?.name ?? filterTarget.column);
    else showPanel(panel);
  }

  /** The filter panel's fields keep their input, so it closes when a filter is removed elsewhere. */
  function handleFilterRemoved(): void {
    if (openPanel === "Filter") openPanel = undefined;
    rowsTab?.focus();
  }
</script>

<div
  class={["workspace", { fills: host.fills }]}
  style:max-height={host.fills ? undefined : `${inlineRoom(host)}px`}
>
  <Toolbar {table} {host} {openPanel} {actions} ontoggle={togglePanel} />

  {#if openPanel}
    {#key openPanel === "Filter" ? filterTarget : openPanel}
      <Panel label={openPanel} onclose={closePanel}>
        {#if openPanel === "Filter"}
          <FilterPanel {table} {host} {...filterTarget} />
        {:else if openPanel === "Columns"}
          <ColumnsPanel {table} />
        {:else if openPanel === "Export"}
          <ExportPanel {table} {host} />
        {:else}
          {@render notes()}
        {/if}
      </Panel>
    {/key}
  {/if}

  <FilterChips
    {table}
    {host}
    onedit={(filter) => editFilter(filter.column, filter)}
    onremove={handleFilterRemoved}
  />

  {#if table.rows.error}
    <ErrorNotice message={table.rows.error} onretry={() => table.rows.refresh()} />
  {/if}

  {#if table.tab === "rows"}
    <RowsTab
      bind:this={rowsTab}
      {table}
      {host}
      {clipboard}
      onfilter={editFilter}
      onshowall={handleFilterRemoved}
    />
  {:else if table.tab === "summary"}
    <SummaryTab {table} {host} />
  {:else}
    <ChartTab {table} {host} {clipboard} />
  {/if}

  <CopyPanel {clipboard} onclose={() => rowsTab?.focus()} />
  <Footer {table} {host} {clipboard} onjump={(row) => rowsTab?.jumpTo(row)} />
</div>

<style>
  .workspace {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  .fills {
    --grow: 1;
    flex: 1;
    min-height: 0;
  }
</style>
