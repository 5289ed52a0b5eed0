<!-- @component A short status label. `tone` sets its color, so the text must convey the status by itself. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Tone } from "../lib/types.ts";

  let { tone = "neutral", children }: { tone?: Tone; children: Snippet } = $props();
</script>

<span data-tone={tone}>{@render children()}</span>

<style>
  span {
    display: inline-block;
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--tone-soft);
    color: var(--tone);
    font-size: var(--small);
    font-weight: 500;
    white-space: nowrap;
  }
</style>
