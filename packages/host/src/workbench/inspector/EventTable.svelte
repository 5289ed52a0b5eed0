<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";
  import type { EventList } from "../state/event-log.svelte.ts";

  let { list, emptyText, row }: { list: EventList<Value>; emptyText: string; row: Snippet<[Value]> } =
    $props();
</script>

{#each list.entries.toReversed() as entry (entry)}
  <div class="entry">
    <time class="muted">{entry.time}</time>
    <div>{@render row(entry.value)}</div>
  </div>
{:else}
  <p class="muted">{emptyText}</p>
{/each}

<style>
  .entry {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 10px;
    padding: 6px 0;
    border-bottom: 1px solid var(--color-border-tertiary);
    overflow-wrap: anywhere;
  }

  time {
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }
</style>
