<!-- @component The matching rows, grouped by a column, as bars, a line or a table. -->
<script lang="ts">
  import { type Host, Loaded, Loading } from "@oriel/view";
  import ErrorNotice from "../panels/ErrorNotice.svelte";
  import type { ClipboardState } from "../state/clipboard.svelte.ts";
  import type { TableState } from "../state/table-state.svelte.ts";
  import { getDefaultGrouping } from "./chart-data.ts";
  import GroupingFields from "./GroupingFields.svelte";
  import GroupChart from "./GroupChart.svelte";

  let { table, host, clipboard }: { table: TableState; host: Host; clipboard: ClipboardState } = $props();

  const grouping = $derived(table.grouping ?? getDefaultGrouping(table.visibleColumns));

  // Store the default grouping, so that it is reported to the model too.
  $effect(() => void (table.grouping = grouping));

  const groupsRequest = new Loaded(async (signal) => {
    const { call, datasetId } = table.source;
    const requested = grouping;

    return {
      grouping: requested,
      result: await call.table_groups({ datasetId, grouping, ...table.rowFilter }, { signal }),
    };
  });
</script>

<GroupingFields {table} {grouping} />

<section aria-label="Chart" aria-busy={groupsRequest.busy}>
  {#if groupsRequest.error}
    <ErrorNotice message={groupsRequest.error} onretry={groupsRequest.retry} />
  {:else if !groupsRequest.value}
    <Loading words="Grouping…" />
  {:else if groupsRequest.value.result.groupCount === 0}
    <p class="muted">There are no rows to group.</p>
  {:else}
    {#key groupsRequest.value}<GroupChart {table} {host} {clipboard} {...groupsRequest.value} />{/key}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: var(--grow, 0) 1000 340px;
    flex-direction: column;
    gap: 4px;
    min-height: 96px;
  }

  [aria-busy="true"] {
    opacity: 0.55;
    transition: opacity 0.15s 0.2s;
  }

  p {
    margin: auto;
  }
</style>
