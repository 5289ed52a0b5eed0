<script lang="ts">
  import type { Host } from "@oriel/view";
  import type { TableState } from "../state/table-state.svelte.ts";
  import SummaryCard from "./SummaryCard.svelte";

  let { table, host }: { table: TableState; host: Host } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
<section aria-label="Summary of each column" tabindex="0">
  {#each table.visibleColumns as column (column.name)}
    <SummaryCard {table} {host} {column} />
  {/each}
</section>

<style>
  section {
    display: grid;
    flex: var(--grow, 0) 1000 auto;
    grid-template-columns: repeat(auto-fill, minmax(216px, 1fr));
    grid-auto-rows: max-content;
    gap: 8px;
    min-height: 96px;
    overflow-y: auto;
    scrollbar-color: var(--border-strong) transparent;
  }
</style>
