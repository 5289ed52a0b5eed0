<!-- @component A drop target prompt inside a `FileDrop`, with a button labeled `action` that calls `onaction`. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { action, onaction, children }: { action: string; onaction: () => void; children: Snippet } = $props();
</script>

<div>
  <p class="muted">{@render children()}</p>
  <button type="button" class="primary" onclick={() => onaction()}>{action}</button>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 10px;
    padding: 24px 16px;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
