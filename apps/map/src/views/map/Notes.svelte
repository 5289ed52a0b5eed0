<!-- @component The import's warnings: skipped features, unresolved and ambiguous names, and notes. -->
<script lang="ts">
  import type { Host } from "@oriel/view";
  import type { MapSummary } from "../../schemas/map.ts";
  import { formatWarningSummary } from "./format.ts";

  let { host, map }: { host: Host; map: MapSummary } = $props();

  const skippedCount = $derived(map.skipped);
  const unlistedCount = $derived(map.unresolvedCount - map.unresolved.length);

  const heading = $derived(formatWarningSummary(map, host.format));
</script>

{#if heading}
  <details data-tone={skippedCount > 0 ? "warning" : "neutral"} open={map.featureCount === 0}>
    <summary class="ellipsis">
      {heading}
    </summary>

    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul tabindex="0" aria-label="Notes">
      {#if map.unresolved.length > 0}
        <li>
          Not found: {map.unresolved.join("; ")}{unlistedCount > 0
            ? ` and ${host.format.number(unlistedCount)} more`
            : ""}
        </li>
      {/if}

      {#each map.ambiguous as { query, chosen, others }, index (index)}
        <li>“{query}” is shown as {chosen}, and could be {others.join("; ")}</li>
      {/each}

      {#each map.notes as note, index (index)}
        <li>{note.replaceAll("`", "")}</li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  details {
    flex: none;
    border-radius: var(--radius);
    background: var(--tone-soft);
    color: var(--tone);
    font-size: var(--dense);
  }

  summary {
    padding: calc((var(--control) - 1lh) / 2) 12px;
    cursor: pointer;
  }

  ul {
    max-height: 110px;
    margin: 0;
    padding: 0 12px 8px 28px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
</style>
