<!--
@component
A bar, line or area chart of `points`, for up to a few thousand values. Bars without a `place` are categories and are
drawn horizontally, so that their labels are readable. Fills a flex column, or else has the height `--chart-height`.
-->
<script lang="ts">
  import { getHost } from "../../lib/context.ts";
  import CartesianPlot from "./CartesianPlot.svelte";
  import type { ChartKind, ChartModel } from "./chart-model.ts";
  import HatchPatterns from "./HatchPatterns.svelte";
  import HorizontalBars from "./HorizontalBars.svelte";
  import { formatChartValue } from "./labels.ts";
  import Legend from "./Legend.svelte";
  import type { ChartPoint } from "./scale.ts";
  import { computeRanges } from "./series.ts";

  interface Props {
    /** The accessible name, such as "Sum of Charge by month". */
    label: string;
    points: ChartPoint[];
    /** The series names, in the order of each point's `values`. Omit it for a single series. */
    series?: string[];
    /** Defaults to "bar". */
    kind?: ChartKind;
    /** Stacks the series. */
    stacked?: boolean;
    /** Formats `value` for tooltips and bar labels. */
    text?: (value: number) => string;
    /** Hides the axes, for a sparkline or a small histogram. */
    compact?: boolean;
    /** Called with the `index` in `points` of a clicked point. */
    onpick?: (index: number) => void;
  }

  /** The longest label that fits under vertical bars, such as a month. */
  const MAX_SHORT_LABEL_LENGTH = 8;

  const host = getHost();
  const patternId = $props.id();

  let {
    label,
    points,
    series = [],
    kind = "bar",
    stacked = false,
    text = (value) => formatChartValue(value, host.format),
    compact = false,
    onpick,
  }: Props = $props();

  const ranges = $derived(computeRanges(points, Math.max(1, series.length), stacked));
  const chart: ChartModel = $derived({
    label,
    kind,
    points,
    series,
    stacked,
    ranges,
    patternId,
    formatValue: text,
    compact,
    onpick,
  });

  // Horizontal bars for several series make a long list, so those are vertical if the labels fit.
  const isHorizontal = $derived(
    kind === "bar" &&
      points.every(({ place }) => place === undefined) &&
      (series.length < 2 || points.some((point) => point.label.length > MAX_SHORT_LABEL_LENGTH)),
  );
</script>

{#if series.length > 0}
  <HatchPatterns id={patternId} count={series.length} />
  <Legend {series} {kind} {patternId} />
{/if}

{#if isHorizontal}<HorizontalBars {chart} />{:else}<CartesianPlot {chart} />{/if}
