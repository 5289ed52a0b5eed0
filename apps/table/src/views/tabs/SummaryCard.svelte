<!-- @component One column's statistics, with its histogram or most frequent values. Loads once it is in the viewport. -->
<script lang="ts">
  import type { Column } from "@oriel/tabular";
  import { Chart, type Host, inSight, Loaded } from "@oriel/view";
  import ErrorNotice from "../panels/ErrorNotice.svelte";
  import type { TableState } from "../state/table-state.svelte.ts";
  import { formatStatistics, toChartPoints } from "./chart-data.ts";

  let { table, host, column }: { table: TableState; host: Host; column: Column } = $props();

  const TOP_VALUE_COUNT = 5;
  /** The statistics are laid out in two columns unless one is longer than this. */
  const MAX_TWO_COLUMN_LENGTH = 9;

  let isInViewport = $state(false);

  const summary = new Loaded((signal) => {
    const { call, datasetId } = table.source;
    if (isInViewport)
      return call.table_summary({ datasetId, column: column.name, ...table.rowFilter }, { signal });
  });

  const groups = $derived(
    summary.value?.groups.slice(0, column.type === "text" ? TOP_VALUE_COUNT : undefined) ?? [],
  );

  const statistics = $derived(summary.value ? formatStatistics(host, column, summary.value) : []);

  function selectGroup(index: number): void {
    const filter = groups[index]?.filter;
    if (filter) table.drillDown({ column: column.name, ...filter });
  }
</script>

<article
  aria-label={column.name}
  aria-busy={summary.busy}
  {@attach inSight((isVisible) => (isInViewport = isVisible))}
>
  <div class="name">
    <h2 class="ellipsis" title={column.name}>{column.name}</h2>
    <span class="muted">{summary.busy && summary.value ? "updating…" : (column.unit ?? column.type)}</span>
  </div>

  {#if summary.value}
    {#if column.type === "text" && groups.length > 1 && groups[0]?.rows === 1}
      <p class="muted">No value occurs twice.</p>
    {:else if groups.length > 0}
      <Chart
        compact
        label="Rows by {column.name}"
        points={toChartPoints(host, column, { interval: summary.value.interval, groups })}
        onpick={selectGroup}
      />
    {/if}

    <dl class={{ long: statistics.some(([, text]) => text.length > MAX_TWO_COLUMN_LENGTH) }}>
      {#each statistics as [name, text] (name)}
        <div>
          <dt class="muted">{name}</dt>
          <dd class="numeric">{text}</dd>
        </div>
      {/each}
    </dl>
  {:else if summary.error}
    <ErrorNotice message={summary.error} onretry={summary.retry} />
  {:else}
    <p class="muted">Counting…</p>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    min-height: 180px;
    --chart-height: 72px;
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .name,
  dl div {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 6px;
  }

  h2 {
    font-size: 1em;
  }

  span,
  dl {
    font-size: var(--small);
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 12px;
    margin: auto 0 0;
  }

  .long {
    grid-template-columns: 1fr;
  }

  dl div {
    white-space: nowrap;
  }

  dd {
    margin: 0;
  }
</style>
