<!-- @component The bars, lines or areas of a `CartesianPlot`. Must be inside an `<svg>`. -->
<script lang="ts">
  import type { ChartModel } from "./chart-model.ts";
  import { getSeriesFill, getSeriesStyle } from "./series-styles.ts";
  import { splitAtGaps } from "./series.ts";

  interface Props {
    chart: ChartModel;
    /** The center of each point's band, in pixels. */
    xPositions: number[];
    bandWidth: number;
    toY: (value: number) => number;
    activeIndex: number | undefined;
  }

  let { chart, xPositions, bandWidth, toY, activeIndex }: Props = $props();

  const MAX_BAR_WIDTH = 72;
  const MAX_MARKER_COUNT = 100;

  const { kind, ranges, stacked, patternId } = $derived(chart);
  const barsPerBand = $derived(stacked ? 1 : ranges.length);
  const barWidth = $derived(Math.max(1, Math.min(MAX_BAR_WIDTH, (bandWidth * 0.86) / barsPerBand)));
  const hasMarkers = $derived(kind === "line" && xPositions.length <= MAX_MARKER_COUNT);

  const segmentsBySeries = $derived(
    ranges.map((seriesRanges) =>
      splitAtGaps(
        seriesRanges.map(
          (range, index) =>
            range && { index, x: xPositions[index] ?? 0, y0: toY(range.from), y1: toY(range.to) },
        ),
      ),
    ),
  );
</script>

{#each segmentsBySeries as segments, seriesIndex (seriesIndex)}
  {const { color, dashArray, markerPath } = $derived(getSeriesStyle(seriesIndex))}
  {const fill = $derived(getSeriesFill(patternId, seriesIndex))}

  {#each segments as segment, segmentIndex (segmentIndex)}
    {#if kind === "bar"}
      {#each segment as { index, x, y0, y1 } (index)}
        <rect
          class={{ active: index === activeIndex }}
          style:fill
          x={x + ((seriesIndex % barsPerBand) - barsPerBand / 2) * barWidth}
          y={Math.min(y0, y1)}
          width={barWidth}
          height={y0 === y1 ? 0 : Math.max(1, Math.abs(y0 - y1))}
          rx="1.5"
        />
      {/each}
    {:else}
      {const topLine = $derived(segment.map(({ x, y1 }) => `${x},${y1}`).join(" "))}

      {#if kind === "area"}
        {const baseline = $derived(segment.map(({ x, y0 }) => `${x},${y0}`).reverse())}
        <polygon points="{topLine} {baseline.join(' ')}" style:fill opacity={stacked ? 0.8 : 0.35} />
      {/if}
      <polyline
        points={topLine}
        style:stroke={color}
        stroke-dasharray={kind === "area" && stacked ? undefined : dashArray}
      />

      <!-- A segment of one point has no line, so it always gets a marker. -->
      {#each segment.filter(({ index }) => hasMarkers || index === activeIndex || segment.length === 1) as { index, x, y1 } (index)}
        <path
          d={markerPath}
          transform="translate({x} {y1}) scale({index === activeIndex ? 1.6 : 1})"
          style:fill={color}
        />
      {/each}
    {/if}
  {/each}
{/each}

<style>
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  rect:not(.active) {
    opacity: 0.8;
  }
</style>
