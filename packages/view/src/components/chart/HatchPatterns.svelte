<!-- @component Defines the SVG patterns that `getSeriesFill(id, seriesIndex)` references, for `count` series. -->
<script lang="ts">
  import { getSeriesStyle } from "./series-styles.ts";

  let { id, count }: { id: string; count: number } = $props();
</script>

<!-- Some browsers do not paint a pattern that is defined under `display: none`. -->
<svg class="visually-hidden" aria-hidden="true">
  {#each { length: count }, seriesIndex (seriesIndex)}
    <pattern id="{id}-{seriesIndex}" width="8" height="8" patternUnits="userSpaceOnUse">
      <rect width="8" height="8" style:fill={getSeriesStyle(seriesIndex).color} />
      <path d={getSeriesStyle(seriesIndex).hatchPath} />
    </pattern>
  {/each}
</svg>

<style>
  path {
    fill: none;
    stroke: var(--surface);
    stroke-linecap: round;
    stroke-opacity: 0.7;
    stroke-width: 1.25;
  }
</style>
