<!-- @component A wrapping row of buttons. `end` aligns them to the end, as below a form: put the primary button last. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { end, children }: { end?: boolean; children: Snippet } = $props();
</script>

<div class={{ end }}>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    color: var(--text);
  }

  .end {
    justify-content: end;
  }

  :global(.notice) div:has(:global(*)) {
    margin-top: 6px;
  }
</style>
