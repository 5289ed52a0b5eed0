<!-- @component One row of bars per category, with its label and values. The list is one tab stop; arrow keys move within it. -->
<script lang="ts">
  import type { ChartModel } from "./chart-model.ts";
  import { formatSeriesValue } from "./labels.ts";
  import { getSeriesFill } from "./series-styles.ts";
  import { getRangeEnds } from "./series.ts";

  let { chart }: { chart: ChartModel } = $props();

  const { label, points, series, stacked, ranges, patternId, formatValue, compact, onpick } = $derived(chart);

  let focusedIndex = $state(0);

  const rangeEnds = $derived(getRangeEnds(ranges));
  const axisMin = $derived(Math.min(0, ...rangeEnds));
  const axisLength = $derived(Math.max(0, ...rangeEnds) - axisMin || 1);

  /** The series indexes of each bar in a category. A stacked chart has one bar for all series. */
  const bars = $derived(stacked ? [[...ranges.keys()]] : ranges.map((_, seriesIndex) => [seriesIndex]));

  function formatTotal(values: (number | null)[], seriesIndexes: number[]): string {
    const numbers = seriesIndexes.flatMap((seriesIndex) => values[seriesIndex] ?? []);

    return numbers.length > 0 ? formatValue(numbers.reduce((sum, value) => sum + value)) : "–";
  }

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }, index: number): void {
    const nextIndex = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: points.length - 1 }[
      event.key
    ];
    if (nextIndex === undefined) return;

    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[nextIndex]?.focus();
  }
</script>

<div role="group" aria-label={label} class={["bars", { compact, clickable: onpick }]}>
  {#each points as { label, values }, index (index)}
    {const valuesText = $derived(
      series.map((name, seriesIndex) => formatSeriesValue(values[seriesIndex], name, formatValue)).join(", "),
    )}
    <button
      type="button"
      title={valuesText ? `${label}: ${valuesText}` : label}
      tabindex={index === Math.min(focusedIndex, points.length - 1) ? 0 : -1}
      onfocus={() => (focusedIndex = index)}
      onkeydown={(event) => moveFocus(event, index)}
      onclick={() => onpick?.(index)}
    >
      <span class="ellipsis" style:grid-row="span {bars.length}">{label}</span>

      {#each bars as seriesIndexes, barIndex (barIndex)}
        <svg aria-hidden="true">
          {#each seriesIndexes as seriesIndex (seriesIndex)}
            {const { from, to } = $derived(ranges[seriesIndex]?.[index] ?? { from: 0, to: 0 })}
            {#if from !== to}
              <rect
                x="{((Math.min(from, to) - axisMin) / axisLength) * 100}%"
                width="{Math.max(0.3, (Math.abs(to - from) / axisLength) * 100)}%"
                height="100%"
                rx="2"
                style:fill={getSeriesFill(patternId, seriesIndex)}
              />
            {/if}
          {/each}
        </svg>
        <span class="numeric">{formatTotal(values, seriesIndexes)}</span>
      {/each}
    </button>
  {/each}
</div>

<style>
  .bars {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: fit-content(40%) minmax(24px, 1fr) auto;
    align-content: start;
    min-height: 0;
    overflow-y: auto;
    font-size: var(--dense);
  }

  button {
    display: grid;
    grid-template-columns: subgrid;
    grid-column: 1 / -1;
    gap: 0 10px;
    align-items: center;
    min-height: calc(var(--control) - 4px);
    padding: 2px 4px;
    border: 0;
    border-radius: 4px;
    outline-offset: -2px;
    font-weight: inherit;
    text-align: left;
  }

  .compact button {
    min-height: calc(var(--control) - 8px);
  }

  button:not(:hover) {
    background: none;
  }

  .bars:not(.clickable) button {
    cursor: default;
  }

  svg {
    width: 100%;
    height: 14px;
    opacity: 0.8;
  }

  .compact svg {
    height: 10px;
  }
</style>
