<!-- @component A scatter chart of `points`, or a bubble chart if they have a third value. Each group has its own marker. -->
<script lang="ts">
  import { getHost } from "../../lib/context.ts";
  import InteractivePlot from "./InteractivePlot.svelte";
  import {
    formatChartValue,
    formatSeriesValue,
    formatTicks,
    getLabelWidth,
    truncateLabel,
  } from "./labels.ts";
  import Legend from "./Legend.svelte";
  import { createScale, findNearestIndex, selectSpacedIndexes } from "./scale.ts";
  import { computeDots, type ScatterPoint } from "./scatter-dots.ts";
  import { getSeriesStyle } from "./series-styles.ts";
  import Tooltip from "./Tooltip.svelte";

  interface Props {
    /** The accessible name. */
    label: string;
    points: ScatterPoint[];
    /** The names of the x value, the y value and, for bubbles, the size. */
    series: string[];
    /** The group names that each point's `group` indexes. */
    groups?: string[];
  }

  let { label, points, series, groups = [] }: Props = $props();

  const host = getHost();
  const formatValue = (value: number): string => formatChartValue(value, host.format);

  let width = $state(0);
  let height = $state(0);

  const dots = $derived(computeDots(points));
  const xValues = $derived(dots.map(({ x }) => x));
  const yValues = $derived(dots.map(({ y }) => y));
  const xScale = $derived(createScale(xValues, 6));
  const yScale = $derived(createScale(yValues, 5));
  const xLabels = $derived(formatTicks(xScale, host.format, formatValue));
  const yLabels = $derived(formatTicks(yScale, host.format, formatValue));

  // The plot area is inset by the radius of the largest marker, so that no marker covers an axis label.
  const inset = $derived(3 * Math.max(1, ...dots.map(({ markerScale }) => markerScale)));
  const left = $derived(getLabelWidth(yLabels) + inset);
  const right = $derived(width - Math.max(inset, getLabelWidth(xLabels) / 2));
  const [top, bottom] = $derived([24 + inset, height - 36 - inset]);
  const toX = (value: number): number => left + xScale.normalize(value) * (right - left);
  const toY = (value: number): number => bottom - yScale.normalize(value) * (bottom - top);

  /** Returns the label and group of the dot at `index`, then one line per value. */
  function getTooltipLines(index: number): string[] {
    const dot = dots[index];
    if (!dot) return [];

    const title = [dot.label, groups[dot.group ?? -1]].filter(Boolean).join(", ");
    return [
      title,
      ...series.map((name, seriesIndex) => formatSeriesValue(dot.values[seriesIndex], name, formatValue)),
    ];
  }

  function findPointIndex(pointerX: number, pointerY: number): number {
    const distances = dots.map(({ x, y }) => Math.hypot(toX(x) - pointerX, toY(y) - pointerY));

    return findNearestIndex(distances, 0);
  }
</script>

{#if groups.length > 0 || series.length > 2}
  <Legend series={groups} kind="scatter" note={series.length > 2 ? `Size: ${series[2]}` : undefined} />
{/if}

<InteractivePlot
  {label}
  pointCount={dots.length}
  describePoint={(index) => getTooltipLines(index).join(", ")}
  {findPointIndex}
  bind:width
  bind:height
>
  {#snippet marks(activeIndex)}
    <text class="axis-title" y="11">{truncateLabel(series[1] ?? "", width)}</text>
    <text class="axis-title" x={right} y={height - 3} text-anchor="end">
      {truncateLabel(series[0] ?? "", right)}
    </text>

    {#each yScale.ticks as tick, index (index)}
      <line class={["gridline", { strong: tick === 0 }]} x1={left} x2={right} y1={toY(tick)} y2={toY(tick)} />
      <text x={left - inset - 6} y={toY(tick) + 4} text-anchor="end">{yLabels[index]}</text>
    {/each}

    {#each xScale.ticks as tick, index (index)}
      <line class={["gridline", { strong: tick === 0 }]} x1={toX(tick)} x2={toX(tick)} y1={top} y2={bottom} />
    {/each}

    {#each selectSpacedIndexes(xScale.ticks.map(toX), getLabelWidth(xLabels)) as index (index)}
      <text x={toX(xScale.ticks[index] ?? 0)} y={height - 21} text-anchor="middle">{xLabels[index]}</text>
    {/each}

    {#each dots as { x, y, markerScale, group = 0 }, index (index)}
      {const { color, markerPath } = $derived(getSeriesStyle(group))}
      <path
        class="dot"
        d={markerPath}
        transform="translate({toX(x)} {toY(y)}) scale({markerScale})"
        style:color
      />
    {/each}

    {const activeDot = $derived(dots[activeIndex ?? -1])}
    {#if activeDot}<circle
        cx={toX(activeDot.x)}
        cy={toY(activeDot.y)}
        r={4.5 * activeDot.markerScale + 2}
      />{/if}
  {/snippet}

  {#snippet tooltip(activeIndex)}
    <Tooltip alignRight={toX(dots[activeIndex]?.x ?? 0) < width / 2} maxWidth="48%">
      {#each getTooltipLines(activeIndex) as line, index (index)}<p class="tooltip-line">{line}</p>{/each}
    </Tooltip>
  {/snippet}
</InteractivePlot>

{#if dots.length < points.length}
  <p class="small muted">Not drawn, for lack of a value: {formatValue(points.length - dots.length)}.</p>
{/if}

<style>
  .axis-title {
    fill: var(--text);
  }

  .dot {
    fill: currentColor;
    fill-opacity: 0.55;
    stroke: currentColor;
    vector-effect: non-scaling-stroke;
  }

  circle {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.5;
  }

  .tooltip-line {
    overflow-wrap: anywhere;
  }

  .tooltip-line:first-child {
    font-weight: 600;
  }
</style>
