<!-- @component A sample of the style of series `seriesIndex` in a chart of this `kind`. -->
<script lang="ts">
  import type { ChartKind } from "./chart-model.ts";
  import { getSeriesFill, getSeriesStyle } from "./series-styles.ts";

  interface Props {
    seriesIndex: number;
    kind: ChartKind | "scatter";
    /** The `id` of the chart's `HatchPatterns`, for bars and areas. */
    patternId?: string;
  }

  let { seriesIndex, kind, patternId = "" }: Props = $props();

  const { color, dashArray, markerPath } = $derived(getSeriesStyle(seriesIndex));
</script>

<svg width={{ bar: 16, area: 16, line: 30, scatter: 12 }[kind]} height="12" aria-hidden="true">
  {#if kind === "scatter"}
    <path d={markerPath} transform="translate(6 6) scale(1.33)" style:fill={color} />
  {:else if kind === "line"}
    <path
      d="M1 6h28"
      style:stroke={color}
      stroke-width="2"
      stroke-linecap="round"
      stroke-dasharray={dashArray}
    />
    <path d={markerPath} transform="translate(15 6)" style:fill={color} />
  {:else}
    <rect width="16" height="12" rx="2" style:fill={getSeriesFill(patternId, seriesIndex)} />
  {/if}
</svg>

<style>
  svg {
    flex: none;
  }
</style>
