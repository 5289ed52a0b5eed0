<!-- @component The controls for the group column, the measure and the chart type. -->
<script lang="ts">
  import { FieldGrid } from "@oriel/view";
  import { MEASURE_LABELS } from "../../presenters/describe-query.ts";
  import { getIntervals, isNumeric, isTemporal, MEASURES } from "../../schemas/query-rules.ts";
  import type { Grouping } from "../../schemas/query.ts";
  import type { TableState } from "../state/table-state.svelte.ts";

  let { table, grouping }: { table: TableState; grouping: Grouping } = $props();

  const { columns } = $derived(table.source);
  const numericColumns = $derived(columns.filter(isNumeric));
  const intervals = $derived(getIntervals(table.findColumn(grouping.by) ?? { type: "text" }));

  function updateGrouping(changes: Partial<Grouping>): void {
    table.grouping = { of: numericColumns.at(-1)?.name, ...grouping, ...changes };
  }

  function groupBy(by: string): void {
    const column = table.findColumn(by);

    updateGrouping({ by, interval: undefined });
    if (table.chart !== "table") table.chart = column && isTemporal(column) ? "line" : "bar";
  }
</script>

<div>
  <FieldGrid>
    <label>
      Group by
      <select bind:value={() => grouping.by, groupBy}>
        {#each columns as { name } (name)}<option value={name}>{name}</option>{/each}
      </select>
    </label>

    {#if intervals.length > 1}
      <label>
        Per
        <select
          bind:value={
            () => grouping.interval ?? null, (interval) => updateGrouping({ interval: interval ?? undefined })
          }
        >
          <option value={null}>auto</option>
          {#each intervals as interval (interval)}<option value={interval}>{interval}</option>{/each}
        </select>
      </label>
    {/if}

    {#if numericColumns.length > 0}
      <label>
        Measure
        <select bind:value={() => grouping.measure, (measure) => updateGrouping({ measure })}>
          {#each MEASURES as measure (measure)}<option value={measure}>
              {MEASURE_LABELS[measure]}
            </option>{/each}
        </select>
      </label>
    {/if}

    {#if grouping.measure !== "count"}
      <label>
        Of
        <select bind:value={() => grouping.of, (of) => updateGrouping({ of })}>
          {#each numericColumns as { name } (name)}<option value={name}>{name}</option>{/each}
        </select>
      </label>
    {/if}

    <label>
      Show as
      <select bind:value={() => table.chart ?? "bar", (chart) => (table.chart = chart)}>
        <option value="bar">Bars</option>
        <option value="line">Line</option>
        <option value="table">Table</option>
      </select>
    </label>
  </FieldGrid>
</div>

<style>
  /* One row, to leave height for the chart on a phone. */
  div {
    --columns: none;
    flex: none;
    padding: 3px;
    margin: -3px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  div > :global(*) {
    grid-auto-columns: minmax(96px, 160px);
    grid-auto-flow: column;
  }
</style>
