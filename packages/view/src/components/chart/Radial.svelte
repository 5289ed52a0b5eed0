<!-- @component A radial bar chart: one ring per part, the first outermost, beside a table of their values. -->
<script lang="ts">
  import { arc, pointRadial } from "d3-shape";
  import { getHost } from "../../lib/context.ts";
  import { CHARACTER_WIDTH, formatChartValue, formatTicks } from "./labels.ts";
  import { createRadialScale, FULL_ANGLE } from "./polar.ts";
  import RingLayout from "./RingLayout.svelte";
  import { getSeriesFill } from "./series-styles.ts";

  interface Props {
    /** The accessible name. */
    label: string;
    /** Their values must be between zero and `max`. */
    parts: { label: string; value: number | null }[];
    /** The value that fills a ring. If set, the table also shows each value as a percentage of it. */
    max?: number;
  }

  let { label, parts, max }: Props = $props();

  /** The angle of a filled ring. The remaining gap shows where the rings start. */
  const MAX_ANGLE = 0.75 * FULL_ANGLE;
  const INNER_RADIUS = 20;
  const OUTER_RADIUS = 96;
  const LABEL_RADIUS = OUTER_RADIUS + 11;
  const MAX_RING_SPACING = 26;

  const host = getHost();

  const values = $derived(parts.map(({ value }) => value ?? 0));
  const scale = $derived(createRadialScale(values, max));
  const tickLabels = $derived(formatTicks(scale, host.format, (tick) => formatChartValue(tick, host.format)));
  const width = $derived(
    2 * (LABEL_RADIUS + CHARACTER_WIDTH * (1 + Math.max(...tickLabels.map((text) => text.length)))),
  );
  const ringSpacing = $derived(Math.min(MAX_RING_SPACING, (OUTER_RADIUS - INNER_RADIUS) / parts.length));

  const rows = $derived(
    parts.map((part) => ({ ...part, fraction: max && part.value !== null ? part.value / max : undefined })),
  );

  function getRingPath(index: number, fraction: number): string | null {
    const outerRadius = OUTER_RADIUS - index * ringSpacing - 1;
    const innerRadius = outerRadius - ringSpacing + 2;

    return arc()({ innerRadius, outerRadius, startAngle: 0, endAngle: MAX_ANGLE * fraction });
  }
</script>

<RingLayout {label} parts={rows} {width} height={232}>
  {#snippet children(patternId)}
    {#each values as value, index (index)}
      <path class="track" d={getRingPath(index, 1)} />
      {#if value}
        <path
          d={getRingPath(index, Math.max(0.002, scale.normalize(value)))}
          opacity="0.85"
          style:fill={getSeriesFill(patternId, index)}
        />
      {/if}
    {/each}

    {#each scale.ticks as tick, index (index)}
      {const angle = $derived(MAX_ANGLE * scale.normalize(tick))}
      {const [x, y] = $derived(pointRadial(angle, LABEL_RADIUS))}

      <line y1={-OUTER_RADIUS} y2={-OUTER_RADIUS - 4} transform="rotate({(360 * angle) / FULL_ANGLE})" />
      <text {x} y={y + 4} text-anchor={x > 30 ? "start" : x < -30 ? "end" : "middle"}>
        {tickLabels[index]}
      </text>
    {/each}
  {/snippet}
</RingLayout>

<style>
  .track {
    fill: var(--surface-raised);
  }

  line {
    stroke: var(--border-strong);
  }

  text {
    fill: var(--text-muted);
    font-size: 11px;
  }
</style>
