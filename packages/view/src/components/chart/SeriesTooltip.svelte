<!-- @component A tooltip with the value of every series at `point`. -->
<script lang="ts">
  import type { ChartModel } from "./chart-model.ts";
  import type { ChartPoint } from "./scale.ts";
  import Swatch from "./Swatch.svelte";
  import Tooltip from "./Tooltip.svelte";

  interface Props extends Pick<ChartModel, "series" | "kind" | "formatValue"> {
    patternId?: string;
    point: ChartPoint;
    alignRight: boolean;
  }

  let { series, kind, formatValue, patternId, point, alignRight }: Props = $props();
</script>

<Tooltip {alignRight} maxWidth="60%">
  <div>
    <b class="ellipsis">{point.label}</b>

    {#each series as name, seriesIndex (seriesIndex)}
      {const value = $derived(point.values[seriesIndex] ?? null)}
      <Swatch {seriesIndex} {kind} {patternId} />
      <span class="ellipsis">{name}</span>
      <span class="numeric">{value === null ? "–" : formatValue(value)}</span>
    {/each}
  </div>
</Tooltip>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px 8px;
  }

  b {
    grid-column: 1 / -1;
    font-weight: 600;
  }
</style>
