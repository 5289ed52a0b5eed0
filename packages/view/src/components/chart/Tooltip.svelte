<!-- @component A box in the top left or right corner of an `InteractivePlot`, on the side opposite the active point. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { alignRight, maxWidth, children }: { alignRight: boolean; maxWidth: string; children: Snippet } =
    $props();
</script>

<div class={["small", { right: alignRight }]} style:max-width={maxWidth} aria-hidden="true">
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    padding: 6px 10px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    pointer-events: none;
  }

  .right {
    right: 0;
  }
</style>
