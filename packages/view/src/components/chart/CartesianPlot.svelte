<!-- @component Vertical bars, lines or areas with their axes. -->
<script lang="ts">
  import { getHost } from "../../lib/context.ts";
  import type { ChartModel } from "./chart-model.ts";
  import InteractivePlot from "./InteractivePlot.svelte";
  import { CHARACTER_WIDTH, formatSeriesValue, formatTicks, getLabelWidth, truncateLabel } from "./labels.ts";
  import Marks from "./Marks.svelte";
  import { computeBands, createScale, findNearestIndex, selectSpacedIndexes } from "./scale.ts";
  import { getRangeEnds } from "./series.ts";
  import SeriesTooltip from "./SeriesTooltip.svelte";

  let { chart }: { chart: ChartModel } = $props();

  const { label, points, series, kind, ranges, formatValue, compact, onpick } = $derived(chart);

  const MAX_LABEL_WIDTH = 22 * CHARACTER_WIDTH;

  const host = getHost();

  let width = $state(0);
  let height = $state(0);
  let activeIndex = $state<number>();

  const rangeEnds = $derived(getRangeEnds(ranges));
  // Bars and areas encode a value as a length, so their axis includes zero. A line's need not.
  const yScale = $derived(createScale(kind === "line" ? rangeEnds : [0, ...rangeEnds], compact ? 20 : 5));
  const yLabels = $derived(formatTicks(yScale, host.format, formatValue));

  const left = $derived(compact ? 0 : getLabelWidth(yLabels));
  const [top, bottom] = $derived(compact ? [0, height] : [8, height - 22]);
  const bands = $derived(computeBands(points));
  const xPositions = $derived(bands.centers.map((center) => left + center * (width - left)));
  const toY = (value: number): number => bottom - yScale.normalize(value) * (bottom - top);

  const xLabels = $derived(points.map(({ label }) => truncateLabel(label, MAX_LABEL_WIDTH)));
  const xLabelWidth = $derived(getLabelWidth(xLabels));
  const canFitLabel = (x: number): boolean => x >= xLabelWidth / 2 - 6 && x <= width - xLabelWidth / 2 + 6;
  const xLabelPositions = $derived(xPositions.map((x) => (canFitLabel(x) ? x : NaN)));

  const activePoint = $derived(points[activeIndex ?? -1]);
  const activeX = $derived(xPositions[activeIndex ?? 0] ?? 0);

  function describePoint(index: number): string {
    const { label = "", values = [] } = points[index] ?? {};
    const texts = ranges.map((_, seriesIndex) =>
      formatSeriesValue(values[seriesIndex], series[seriesIndex], formatValue),
    );

    return `${label}: ${texts.join(", ")}`;
  }
</script>

<div class={["plot", { compact }]}>
  {#if series.length === 0}
    <p class={["caption small ellipsis", { muted: !activePoint }]} aria-hidden="true">
      {activePoint ? describePoint(activeIndex ?? 0) : compact ? "" : label}
    </p>
  {/if}

  <InteractivePlot
    {label}
    pointCount={points.length}
    {describePoint}
    {onpick}
    findPointIndex={(x) => findNearestIndex(xPositions, x)}
    bind:width
    bind:height
    bind:requestedIndex={activeIndex}
  >
    {#snippet marks()}
      {#if !compact}
        {#each yScale.ticks as tick, index (index)}
          <line
            class={["gridline", { strong: tick === 0 }]}
            x1={left}
            x2={width}
            y1={toY(tick)}
            y2={toY(tick)}
          />
          <text x={left - 6} y={toY(tick) + 4} text-anchor="end">{yLabels[index]}</text>
        {/each}

        {#each selectSpacedIndexes(xLabelPositions, xLabelWidth) as index (index)}
          <text x={xPositions[index]} y={height - 5} text-anchor="middle">{xLabels[index]}</text>
        {/each}
      {/if}

      {#if activePoint && series.length > 0}
        <line class="gridline strong" x1={activeX} x2={activeX} y1={top} y2={bottom} />
      {/if}

      <Marks {chart} {xPositions} bandWidth={bands.width * (width - left)} {toY} {activeIndex} />
    {/snippet}

    {#snippet tooltip()}
      {#if activePoint && series.length > 0}
        <SeriesTooltip {...chart} point={activePoint} alignRight={activeX < width / 2} />
      {/if}
    {/snippet}
  </InteractivePlot>
</div>

<style>
  .plot {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    height: var(--chart-height, 280px);
    min-height: 70px;
  }

  .caption {
    flex: none;
    height: 1.5em;
  }

  .plot > :global([role="slider"]) {
    flex: 1;
    height: auto;
    min-height: 0;
  }

  .compact > :global([role="slider"]) {
    border-bottom: 1px solid var(--border-strong);
    border-radius: 0;
  }
</style>
