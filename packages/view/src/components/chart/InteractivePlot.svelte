<!-- @component An SVG plot that fills its container. The pointer or the arrow keys make one point active at a time. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type PlotMouseEvent = MouseEvent & { currentTarget: HTMLElement };

  interface Props {
    label: string;
    pointCount: number;
    /** Returns the screen reader text of the point at `index`. */
    describePoint: (index: number) => string;
    /** Returns the index of the point nearest to (`x`, `y`), in pixels from the top left. */
    findPointIndex: (x: number, y: number) => number;
    width: number;
    height: number;
    /** The index last selected by pointer or keyboard. A refresh can leave it out of range. */
    requestedIndex?: number;
    onpick?: (index: number) => void;
    /** The SVG content. It can use the classes `gridline` and `strong`. */
    marks: Snippet<[activeIndex: number | undefined]>;
    tooltip: Snippet<[activeIndex: number]>;
  }

  let {
    label,
    pointCount,
    describePoint,
    findPointIndex,
    width = $bindable(),
    height = $bindable(),
    requestedIndex = $bindable(),
    onpick,
    marks,
    tooltip,
  }: Props = $props();

  const activeIndex = $derived(
    requestedIndex !== undefined && requestedIndex < pointCount ? requestedIndex : undefined,
  );

  function activatePoint({ clientX, clientY, currentTarget }: PlotMouseEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect();

    requestedIndex = findPointIndex(clientX - left, clientY - top);
  }

  /** Touch has no hover, so the first tap activates a point and the second calls `onpick`. */
  function onclick(event: PlotMouseEvent): void {
    const previousIndex = activeIndex;

    activatePoint(event);
    if (previousIndex !== undefined && previousIndex === requestedIndex) onpick?.(previousIndex);
  }

  function onkeydown(event: KeyboardEvent): void {
    const index = activeIndex ?? -1;
    const nextIndex = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: pointCount }[event.key];

    if (nextIndex !== undefined) requestedIndex = Math.max(0, Math.min(pointCount - 1, nextIndex));
    else if (event.key === "Enter" && activeIndex !== undefined) onpick?.(activeIndex);
    else return;

    event.preventDefault();
  }
</script>

<div
  role="slider"
  tabindex="0"
  class={{ clickable: onpick }}
  aria-label={label}
  aria-valuemin={1}
  aria-valuemax={pointCount}
  aria-valuenow={(activeIndex ?? 0) + 1}
  aria-valuetext={describePoint(activeIndex ?? 0)}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={(event) => event.pointerType !== "touch" && activatePoint(event)}
  onpointerleave={(event) => event.pointerType !== "touch" && (requestedIndex = undefined)}
  onblur={() => (requestedIndex = undefined)}
  {onclick}
  {onkeydown}
>
  {#if width > 0 && height > 0}
    <svg aria-hidden="true">{@render marks(activeIndex)}</svg>
    {#if activeIndex !== undefined}{@render tooltip(activeIndex)}{/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: 1 1 auto;
    height: var(--chart-height, 280px);
    min-height: 140px;
    border-radius: 4px;
  }

  .clickable {
    cursor: pointer;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--text-muted);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }

  svg :global(.gridline) {
    stroke: var(--border);
    shape-rendering: crispEdges;
  }

  svg :global(.gridline.strong) {
    stroke: var(--border-strong);
  }
</style>
