<!--
@component A grid of `<label>`s, each with its text above its control. `--columns` overrides `grid-template-columns`.
A child with the class `wide` spans all columns, and so does a checkbox label with the class `tick`.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: var(--columns, repeat(auto-fill, minmax(124px, 1fr)));
    align-items: end;
    gap: 8px;
    max-width: 900px;
  }

  div > :global(label:not(.tick)) {
    display: grid;
    gap: 2px;
    min-width: 0;
    color: var(--text-muted);
    font-size: var(--small);
  }

  div > :global(label:not(.tick) > :is(input, select)) {
    width: 100%;
    min-width: 0;
    height: var(--control);
    padding-inline: 8px;
    color: var(--text);
    font-size: var(--size);
  }

  div > :global(:is(.wide, .tick)) {
    grid-column: 1 / -1;
  }

  div > :global(.tick) {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 24px;
  }
</style>
