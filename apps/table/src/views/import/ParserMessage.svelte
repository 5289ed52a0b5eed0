<!-- @component A parser note or error, with each `option` name replaced by the label of its control. -->
<script lang="ts">
  import { OPTION_LABELS } from "./parse-options.ts";

  let { text }: { text: string } = $props();

  const labels = new Map(Object.entries(OPTION_LABELS));
</script>

{#each text.split(/(`\w+`)/) as segment, index (index)}
  {const label = $derived(index % 2 === 1 && labels.get(segment.slice(1, -1)))}
  {#if label}<b>{label}</b>{:else}{segment}{/if}
{/each}

<style>
  b {
    font-weight: var(--font-weight-semibold, 600);
  }
</style>
