<!-- @component A radar chart: one spoke per point, clockwise from the top, and one outline per series, on one scale. -->
<script lang="ts">
  import { pointRadial } from "d3-shape";
  import { getHost } from "../../lib/context.ts";
  import InteractivePlot from "./InteractivePlot.svelte";
  import {
    CHARACTER_WIDTH,
    formatChartValue,
    formatSeriesValue,
    formatTicks,
    truncateLabel,
  } from "./labels.ts";
  import Legend from "./Legend.svelte";
  import { createRadialScale, FULL_ANGLE, toOutlinePath } from "./polar.ts";
  import type { ChartPoint } from "./scale.ts";
  import { getSeriesStyle } from "./series-styles.ts";
  import SeriesTooltip from "./SeriesTooltip.svelte";

  interface Props {
    /** The accessible name. */
    label: string;
    /** Their values must be between zero and `max`. */
    points: ChartPoint[];
    /** The series names, in the order of each point's `values`. Omit it for a single series. */
    series?: string[];
    /** The value at the outer ring. Defaults to a round number that covers all values. */
    max?: number;
  }

  let { label, points, series = [], max }: Props = $props();

  /** With more series, the fills would obscure each other. */
  const MAX_FILLED_SERIES = 3;
  const LABEL_GAP = 10;

  const host = getHost();
  const formatValue = (value: number): string => formatChartValue(value, host.format);

  let width = $state(0);
  let height = $state(0);

  const seriesNames = $derived(series.length > 0 ? series : [label]);
  const allValues = $derived(points.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const scale = $derived(createRadialScale(allValues, max));
  const tickLabels = $derived(formatTicks(scale, host.format, formatValue));

  // The labels on both sides together take at most half of the width.
  const labelWidth = $derived(
    Math.max(...points.map(({ label }) => label.length)) * CHARACTER_WIDTH + LABEL_GAP,
  );
  const radius = $derived(Math.min(height / 2 - 25, Math.max(width / 4, width / 2 - labelWidth)));

  function getSpokePosition(index: number, distance: number): [x: number, y: number] {
    return pointRadial((FULL_ANGLE * index) / points.length, distance);
  }

  function getVertex(index: number, value: number | null = null): [x: number, y: number] | undefined {
    return value === null ? undefined : getSpokePosition(index, radius * scale.normalize(value));
  }

  function describePoint(index: number): string {
    const texts = seriesNames.map((_, seriesIndex) =>
      formatSeriesValue(points[index]?.values[seriesIndex], series[seriesIndex], formatValue),
    );

    return `${points[index]?.label}: ${texts.join(", ")}`;
  }

  function findPointIndex(x: number, y: number): number {
    const revolutions = 1 + Math.atan2(x - width / 2, height / 2 - y) / FULL_ANGLE;

    return Math.round(revolutions * points.length) % points.length;
  }
</script>

{#if series.length > 0}<Legend {series} kind="line" />{/if}

<InteractivePlot {label} pointCount={points.length} {describePoint} {findPointIndex} bind:width bind:height>
  {#snippet marks(activeIndex)}
    <g transform="translate({width / 2} {height / 2})">
      {#each scale.ticks as tick, tickIndex (tickIndex)}
        <path class="grid" d={toOutlinePath(points.map((_, index) => getVertex(index, tick)))} />
      {/each}

      {#each points as point, index (index)}
        {const [x2, y2] = $derived(getSpokePosition(index, radius))}
        {const [x, y] = $derived(getSpokePosition(index, radius + LABEL_GAP))}
        {const anchor = $derived(x > 1 ? "start" : x < -1 ? "end" : "middle")}

        <line class={["grid", { active: index === activeIndex }]} {x2} {y2} />
        <text
          class="spoke-label"
          {x}
          y={y + (anchor === "middle" ? 4 + 7 * Math.sign(y) : 4 + (3 * y) / radius)}
          text-anchor={anchor}
        >
          {truncateLabel(point.label, width / 2 - Math.abs(x))}
        </text>
      {/each}

      {#each seriesNames.keys() as seriesIndex (seriesIndex)}
        {const { color, dashArray, markerPath } = $derived(getSeriesStyle(seriesIndex))}
        {const vertices = $derived(points.map(({ values }, index) => getVertex(index, values[seriesIndex])))}

        <g style:fill={color}>
          <path
            class="outline"
            d={toOutlinePath(vertices)}
            fill-opacity={series.length <= MAX_FILLED_SERIES && !vertices.includes(undefined) ? 0.12 : 0}
            stroke-dasharray={dashArray}
            style:stroke={color}
          />
          {#each vertices as vertex, index (index)}
            {#if vertex}
              <path
                d={markerPath}
                transform="translate({vertex.join()}) scale({index === activeIndex ? 1.6 : 1})"
              />
            {/if}
          {/each}
        </g>
      {/each}

      {#each scale.ticks.slice(1) as tick, index (index)}
        <text class="tick" x="-7" y={10 - radius * scale.normalize(tick)} text-anchor="end">
          {tickLabels[index + 1]}
        </text>
      {/each}
    </g>
  {/snippet}

  {#snippet tooltip(activeIndex)}
    {const point = $derived(points[activeIndex])}
    {#if point}
      <SeriesTooltip
        series={seriesNames}
        kind="line"
        {formatValue}
        {point}
        alignRight={activeIndex > points.length / 2}
      />
    {/if}
  {/snippet}
</InteractivePlot>

<style>
  .grid {
    fill: none;
    stroke: var(--border);
  }

  .active {
    stroke: var(--text-muted);
  }

  .outline {
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .spoke-label {
    fill: var(--text);
  }

  /* A halo keeps the label readable over the lines. */
  .tick {
    paint-order: stroke;
    stroke: var(--surface);
    stroke-linejoin: round;
    stroke-width: 3;
  }
</style>
