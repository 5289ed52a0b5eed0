<!-- @component A swatch and a name for each of `series`, followed by an optional `note`. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Swatch from "./Swatch.svelte";

  interface Props extends Omit<ComponentProps<typeof Swatch>, "seriesIndex"> {
    series: string[];
    note?: string;
  }

  let { series, note, kind, patternId }: Props = $props();
</script>

<ul class="small" aria-label="Legend">
  {#each series as name, seriesIndex (seriesIndex)}
    <li><Swatch {seriesIndex} {kind} {patternId} /><span class="ellipsis">{name}</span></li>
  {/each}
  {#if note}<li class="muted"><span class="ellipsis">{note}</span></li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 2px 16px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
</style>
