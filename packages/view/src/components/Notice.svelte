<!-- @component A message box in the color of `tone`. If `onaction` is set, a button labeled `action` calls it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Tone } from "../lib/types.ts";

  interface Props {
    tone?: Tone;
    action?: string;
    onaction?: () => void;
    children: Snippet;
  }

  let { tone = "neutral", action, onaction, children }: Props = $props();
</script>

<div class="notice" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
  <div>{@render children()}</div>
  {#if onaction}
    <button type="button" onclick={() => onaction()}>{action}</button>
  {/if}
</div>

<style>
  .notice {
    display: flex;
    flex: none;
    align-items: center;
    flex-wrap: wrap;
    gap: 6px 12px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    color: var(--tone);
  }

  .notice > div {
    flex: 1 1 190px;
    overflow-wrap: anywhere;
  }

  button {
    color: var(--text);
  }
</style>
