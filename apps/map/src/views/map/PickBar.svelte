<!-- @component Shows the picked point or box, with a button to clear it. -->
<script lang="ts">
  import { IconButton, ICONS } from "@oriel/view";
  import type { Snippet } from "svelte";

  let { label, onclear, children }: { label: string; onclear: () => void; children: Snippet } = $props();
</script>

<div>
  <p role="status">{@render children()}</p>
  <IconButton {label} path={ICONS.close} onclick={onclear} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding: 2px 4px 2px 12px;
    background: var(--surface-raised);
    font-size: var(--dense);
    font-variant-numeric: tabular-nums;
  }

  p {
    flex: 1;
    font-weight: var(--font-weight-medium, 500);
  }
</style>
