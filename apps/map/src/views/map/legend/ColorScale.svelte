<!-- @component A layer's color legend: a ramp for numeric ranges, otherwise swatches. -->
<script lang="ts">
  import type { Format } from "@oriel/view";
  import type { LayerEntry } from "../../../schemas/map.ts";
  import type { ColorLegend } from "../../../schemas/style.ts";
  import { formatBreaks } from "../format.ts";
  import { toCssColor, type Palette } from "../palette.ts";
  import { getClassColor } from "../scales.ts";

  interface Props {
    layer: LayerEntry;
    legend: ColorLegend;
    palette: Palette;
    format: Format;
  }

  let { layer, legend, palette, format }: Props = $props();

  const { classes } = $derived(legend);
  const hasRanges = $derived(classes.some(({ from, to }) => from !== to));
  const edges = $derived(
    formatBreaks([...classes.map(({ from = 0 }) => from), classes.at(-1)?.to ?? 0], format),
  );

  const getCssColor = (index: number | null): string => toCssColor(getClassColor(layer, index, palette));
</script>

{#snippet swatch(index: number | null, label: string)}
  <span class="class"><i style:background={getCssColor(index)}></i><span dir="auto">{label}</span></span>
{/snippet}

<div class="colors" role="group" aria-label="Colour by {legend.column}">
  <span class="muted column" dir="auto">{legend.column}</span>

  {#if hasRanges}
    <div class="ramp" role="img" aria-label="From {edges.join(' to ')}">
      {#each edges as edge, index (index)}
        <span style:border-color={index < classes.length ? getCssColor(index) : undefined}>
          <span>{edge}</span>
        </span>
      {/each}
    </div>
  {:else}
    {#each classes as { label, from }, index (index)}
      {@render swatch(index, from === undefined ? label : (edges[index] ?? label))}
    {/each}
  {/if}

  {#if legend.missing}{@render swatch(null, "No value")}{/if}
</div>

<style>
  .colors,
  .class {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  .colors {
    flex-wrap: wrap;
    gap: 2px 12px;
  }

  .class {
    gap: 5px;
  }

  .column,
  .class span {
    max-width: 14em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  i {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--text) 20%, transparent);
  }

  /* Each label is centered under the left edge of its step. The last step has a label but no color. */
  .ramp {
    display: grid;
    grid-auto-columns: minmax(46px, 1fr);
    grid-auto-flow: column;
    margin: 4px -24px 0 12px;
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }

  .ramp > span {
    border-top: 8px solid transparent;
  }

  .ramp span span {
    display: inline-block;
    padding: 1px 3px 0;
    translate: -50%;
    white-space: nowrap;
  }
</style>
