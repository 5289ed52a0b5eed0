<!-- @component A layer's size legend: a few sample symbols at their size on the map. -->
<script lang="ts">
  import type { Format } from "@oriel/view";
  import type { SizeLegend } from "../../../schemas/style.ts";
  import { formatCompactNumber } from "../format.ts";
  import { getLineWidth, getSymbolRadius } from "../scales.ts";

  let { legend, asLines, format }: { legend: SizeLegend; asLines: boolean; format: Format } = $props();

  const largest = $derived(Math.max(-legend.min, legend.max));
  const samples = $derived(
    [...new Set([16, 4].map((divisor) => Number((largest / divisor).toPrecision(1))))]
      .filter((value) => value >= legend.min && value < largest)
      .concat(largest),
  );
</script>

<div role="group" aria-label="Size by {legend.column}">
  <span class="muted" dir="auto">{legend.column}</span>

  {#each samples as value (value)}
    {const size = $derived(100 * Math.sqrt(value / (largest || 1)))}
    {const thickness = $derived(`${asLines ? getLineWidth(size) : 2 * getSymbolRadius(size)}px`)}
    <i style:width={asLines ? "20px" : thickness} style:height={thickness}></i>
    {formatCompactNumber(value, format)}
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 5px;
    min-width: 0;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  span {
    max-width: 14em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  i {
    flex: none;
    margin-left: 7px;
    border: 1px solid var(--text-muted);
    border-radius: 99px;
    background: color-mix(in srgb, var(--text-muted) 15%, transparent);
  }
</style>
